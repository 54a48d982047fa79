import { cardsIn, topRun, type PileId, type State } from 'forty-thieves';
import { COLUMNS, FOUNDATIONS, kindOf } from '../../piles.js';
import type { Settings } from '../../storage/settings.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** Whether faces are a bold index rather than pips and courts. */
  readonly bold: boolean;
  /** Where the first card of each pile lies, in reading order. */
  readonly homes: ReadonlyMap<PileId, Point>;
  /** The area that answers for each pile. */
  readonly areas: ReadonlyMap<PileId, Box>;
  /** How many cards of the waste show beside its top one, and how far apart; negative if they spread leftwards. */
  readonly fanned: number;
  readonly fanStep: number;
}

// All in card widths.
const CARD_HEIGHT = 1.4;
const LEAST_TABLE_HEIGHT = 5.6;
/** A low table has bold faces, which need more of each card to show. */
const LEAST_LOW_TABLE_HEIGHT = 7;
const WIDEST_PITCH = 1.4;

/** In pixels. Below this, pips are too small to count. */
const LEAST_WIDTH_FOR_PIPS = 58;

export function layOut(width: number, height: number, { stockLeft, largeIndices }: Settings): Layout {
  // A narrow table gives every pixel to the cards; a wide one has room for air, and for the waste to fan.
  const roomy = width > 560;
  const widestPitch = width / (roomy ? 10.2 : 10.1);
  const byHeight = height / (height < 350 ? LEAST_LOW_TABLE_HEIGHT : LEAST_TABLE_HEIGHT);
  const cardWidth = Math.max(8, Math.floor(Math.min(widestPitch * (roomy ? 0.84 : 0.95), byHeight)));
  const cardHeight = cardWidth * CARD_HEIGHT;
  const pitch = Math.min(widestPitch, cardWidth * WIDEST_PITCH);
  const left = (width - 9 * pitch - cardWidth) / 2;
  const top = 4 + cardWidth / 16;
  const bold = largeIndices || cardWidth < LEAST_WIDTH_FOR_PIPS;

  const topPitch = Math.min(pitch, Math.max(cardWidth * 1.06, 24));
  const fanStep = cardWidth * (bold ? 0.75 : 0.23);
  const fanned = Math.min(4, Math.floor((9 * (pitch - topPitch)) / fanStep));

  const homes = new Map<PileId, Point>();
  const areas = new Map<PileId, Box>();
  const put = (pile: PileId, x: number, y: number, span: number, areaHeight: number): void => {
    const fan = pile === 'waste' ? fanned * fanStep : 0;
    const areaLeft = x - (span - cardWidth) / 2 - (stockLeft ? 0 : fan);
    homes.set(pile, { x, y });
    areas.set(pile, { x: areaLeft, y: y - 3, width: span + fan, height: areaHeight });
  };

  const topRow: PileId[] = stockLeft ? ['stock', 'waste', ...FOUNDATIONS] : [...FOUNDATIONS, 'waste', 'stock'];
  topRow.forEach((pile, place) => {
    const fromLeft = place < (stockLeft ? 2 : FOUNDATIONS.length);
    const x = left + (fromLeft ? place * topPitch : 9 * pitch - (9 - place) * topPitch);
    put(pile, x, top, topPitch, cardHeight + 6);
  });
  const columnsTop = top + cardHeight + 8 + cardWidth / 8;
  COLUMNS.forEach((pile, place) => put(pile, left + place * pitch, columnsTop, pitch, height - columnsTop));

  return { width, height, cardWidth, cardHeight, bold, homes, areas, fanned, fanStep: stockLeft ? fanStep : -fanStep };
}

/** Where each card of a pile lies, bottom card first. */
export function spread(layout: Layout, state: State, pile: PileId): Point[] {
  const { x, y } = layout.homes.get(pile)!;
  const cards = cardsIn(state, pile);
  if (kindOf(pile) === 'column') return columnOffsets(layout, state, pile).map((down) => ({ x, y: y + down }));

  const { fanStep } = layout;
  const fanned = pile === 'waste' ? Math.min(layout.fanned, cards.length - 1) : 0;
  return cards.map((_, index) => {
    const depth = Math.min(fanned, cards.length - 1 - index);
    // Whichever way the fan spreads, its top card is on the right, so that the others show their index.
    return { x: x + fanStep * (fanStep < 0 ? depth : fanned - depth), y };
  });
}

/** A long column closes up: first inside its run, whose cards follow from the first one, and then all over. */
function columnOffsets(layout: Layout, state: State, pile: PileId): number[] {
  const { cardWidth, cardHeight, bold, areas } = layout;
  const cards = cardsIn(state, pile);
  const room = Math.max(1, areas.get(pile)!.height - cardHeight - 6);
  const readable = cardWidth * (bold ? 0.5 : 0.27);
  const comfortable = cardWidth * (bold ? 0.72 : 0.33);
  const inner = Math.max(0, topRun(state, pile).length - 2);
  const outer = cards.length - 1 - inner;

  const even = Math.min(comfortable, room / (inner + outer));
  const innerStep = Math.min(even, Math.max(even * 0.6, (room - outer * readable) / (inner || 1)));
  const outerStep = Math.min(comfortable, (room - inner * innerStep) / (outer || 1));
  return cards.map((_, index) => Math.min(index, outer) * outerStep + Math.max(0, index - outer) * innerStep);
}
