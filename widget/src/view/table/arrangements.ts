// The two ways to share the table out between the foundations, the columns, and the tray with the stock and the waste.
import { CARD_HEIGHT, clamp, grown, placeAt, type Box, type Place, type Size } from './geometry.js';

export interface Needs extends Size {
  readonly columns: number;
  readonly stockLeft: boolean;
  readonly largeIndices: boolean;
  readonly pairedFoundations: boolean;
}

export interface Arrangement {
  readonly cardWidth: number;
  /** From one column to the next. */
  readonly pitch: number;
  /** Where the first card of each column lies. */
  readonly columns: readonly Place[];
  readonly foundations: readonly Place[];
  /** A panel that sets the foundations apart, where they stand beside the columns. */
  readonly shelf?: Box;
  readonly stock: Place;
  /** The waste's top card. The others spread from it, away from the stock's side, and then in rows upwards. */
  readonly waste: Place;
  /** How far the waste may spread from its top card. */
  readonly wasteRoom: Size;
  /** Whether it spreads below the columns, and so takes from their room. */
  readonly wasteBelow: boolean;
}

const FOUNDATIONS = 8;
const LEAST_CARD_WIDTH = 8;
const LEAST_STACKED_HEIGHT = 460;
/** Beside the columns, a narrower tray could not show a deep waste. */
const LEAST_TRAY_WIDTH = 112;
/** Above the columns, for their numbers. */
const NUMBERS_HEIGHT = 13;
/** The covered cards of the longest column that a game of Forty Thieves can build. */
const MOST_COVERED = 15;
/** On a phone, the piles that have room grow towards this width, for the sake of the thumb. */
const THUMB_WIDTH = 62;

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Whichever gives the larger cards, unless the table is too low for a long column between two rows of piles. */
export function arrange(needs: Needs): Arrangement {
  const [stacked, flanked] = [stack(needs), flank(needs)];
  const low = needs.height < LEAST_STACKED_HEIGHT && needs.width > needs.height * 1.5;
  return low || flanked.cardWidth > stacked.cardWidth * 1.05 ? flanked : stacked;
}

/** Foundations above the columns, and the tray below them: for an upright phone and most desktops. */
function stack({ width, height, columns, stockLeft, largeIndices, pairedFoundations }: Needs): Arrangement {
  // A narrow table gives every pixel to the cards.
  const roomy = width > 560;
  const margin = roomy ? 10 : 3;
  const widestPitch = (width - 2 * margin) / columns;
  const byHeight = height / (largeIndices ? 8.8 : 7.9);
  const cardWidth = Math.max(
    LEAST_CARD_WIDTH,
    Math.floor(Math.min(roomy ? widestPitch * 0.9 : widestPitch - 2, byHeight)),
  );
  const pitch = Math.min(widestPitch, cardWidth * 1.42);
  const span = (columns - 1) * pitch + cardWidth;
  const left = (width - span) / 2;
  const gap = Math.max(6, cardWidth / 9);
  const grow = (wanted: number): number =>
    Math.max(cardWidth, Math.floor(Math.min(wanted, THUMB_WIDTH, byHeight * 0.8)));

  const foundationWidth = grow(span / FOUNDATIONS - 4);
  const foundationPitch = Math.min(Math.max(pitch, foundationWidth + 5), (span - foundationWidth) / (FOUNDATIONS - 1));
  const foundationsLeft = (width - (FOUNDATIONS - 1) * foundationPitch - foundationWidth) / 2;
  const closer = pairedFoundations ? (foundationPitch - foundationWidth) / 3 : 0;
  const columnsTop = gap + foundationWidth * CARD_HEIGHT + NUMBERS_HEIGHT + gap / 2;

  // However deep the waste grows, it leaves this much for the strips of a column.
  const longestSpread = MOST_COVERED * clamp(12, height / 36, 17);
  const trayWidth = grow(width / 6.4);
  const trayTop = height - gap - trayWidth * CARD_HEIGHT;
  const inTray = (fromSide: number): Place =>
    placeAt(stockLeft ? left + fromSide : left + span - trayWidth - fromSide, trayTop, trayWidth / cardWidth);

  return {
    cardWidth,
    pitch,
    columns: times(columns, (index) => placeAt(left + index * pitch, columnsTop)),
    foundations: times(FOUNDATIONS, (index) =>
      placeAt(
        foundationsLeft + index * foundationPitch + (index % 2 ? -closer : closer),
        gap,
        foundationWidth / cardWidth,
      ),
    ),
    stock: inTray(0),
    waste: inTray(trayWidth + gap),
    wasteRoom: {
      width: span - 2 * trayWidth - gap,
      height: Math.max(trayWidth * 0.8, trayTop - gap - columnsTop - cardWidth * CARD_HEIGHT - longestSpread),
    },
    wasteBelow: true,
  };
}

/** The columns have the whole height, between the foundations and the tray: for a low, wide table. */
function flank({ width, height, columns, stockLeft }: Needs): Arrangement {
  const margin = clamp(7, width / 95, 18);
  const inner = width - 2 * margin;
  // In card widths: two foundations, the columns, the tray, and air between them.
  const [foundationsShare, columnShare, trayShare, air] = [1.95, 1.08, 3.3, 0.32];
  const othersShare = foundationsShare + columns * columnShare + 2 * air;
  const byWidth = Math.min(inner / (othersShare + trayShare), (inner - LEAST_TRAY_WIDTH) / othersShare);
  const cardWidth = Math.max(LEAST_CARD_WIDTH, Math.floor(Math.min(byWidth, height / 5.6)));
  const gap = Math.max(4, cardWidth / 12);
  const top = NUMBERS_HEIGHT + gap / 2;
  const mirrored = (x: number, itemWidth: number): number => (stockLeft ? width - x - itemWidth : x);

  const foundationWidth = Math.max(1, Math.floor(Math.min(cardWidth * 0.93, (height - 7 * gap) / 4 / CARD_HEIGHT)));
  const foundationsWidth = 2 * foundationWidth + gap;
  const foundationsLeft = mirrored(margin, foundationsWidth);
  const foundationsHeight = 4 * foundationWidth * CARD_HEIGHT + 3 * gap;
  const foundationsTop = Math.min(top, (height - foundationsHeight) / 2);

  const between = inner - foundationsWidth - 2 * cardWidth * air - Math.max(LEAST_TRAY_WIDTH, cardWidth * trayShare);
  const pitch = Math.min(cardWidth * 1.3, between / columns);
  const span = (columns - 1) * pitch + cardWidth;
  const columnsFromSide = margin + foundationsWidth + cardWidth * air + (pitch - cardWidth) / 2;
  const left = mirrored(columnsFromSide, span);

  const trayWidth = Math.max(cardWidth, Math.min(44, Math.floor(cardWidth * 1.4)));
  const trayLeft = mirrored(width - margin - trayWidth, trayWidth);
  const stockTop = height - 1.5 * gap - trayWidth * CARD_HEIGHT;
  const wasteTop = stockTop - 1.5 * gap - trayWidth * CARD_HEIGHT;

  return {
    cardWidth,
    pitch,
    columns: times(columns, (index) => placeAt(left + index * pitch, top)),
    foundations: times(FOUNDATIONS, (index) =>
      placeAt(
        foundationsLeft + (index % 2) * (foundationWidth + gap),
        foundationsTop + Math.floor(index / 2) * (foundationWidth * CARD_HEIGHT + gap),
        foundationWidth / cardWidth,
      ),
    ),
    shelf: grown({ x: foundationsLeft, y: foundationsTop, width: foundationsWidth, height: foundationsHeight }, gap),
    stock: placeAt(trayLeft, stockTop, trayWidth / cardWidth),
    waste: placeAt(trayLeft, wasteTop, trayWidth / cardWidth),
    wasteRoom: {
      width: width - margin - trayWidth - columnsFromSide - span - cardWidth * air,
      height: wasteTop - gap,
    },
    wasteBelow: false,
  };
}
