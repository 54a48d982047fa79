import type { PileId, State, Suit } from 'forty-thieves';
import { arrange, type Needs } from './arrangements.js';
import { foundationOrder } from './foundation-order.js';
import { cardBox, grown, type Box, type Place, type Size } from './geometry.js';
import { wasteGrid, type WasteGrid } from './waste.js';

/** The player's settings that the table follows. */
export type TableSettings = Partial<Pick<Needs, 'stockLeft' | 'largeIndices' | 'pairedFoundations'>>;

/** What of a position decides where its piles lie. */
export type Shape = Pick<State, 'columns' | 'foundations' | 'waste'>;

/** A pile's place on the table. */
export interface Spot {
  readonly pile: PileId;
  readonly kind: 'stock' | 'waste' | 'foundation' | 'column';
  /** Where its first card lies; for the waste, its top card. */
  readonly home: Place;
  /** The box of its button. */
  readonly area: Box;
  /** A column's number. */
  readonly number?: number;
  /** The suit that a paired foundation is kept for. */
  readonly suit?: Suit;
}

export interface Layout extends Size {
  readonly cardWidth: number;
  /** Whether faces are a bold index rather than pips and courts. */
  readonly bold: boolean;
  /** The size of a rank that has all the room that it wants. */
  readonly index: number;
  /** In the order that the arrow keys go, which does not depend on the table's size. */
  readonly spots: readonly Spot[];
  readonly stock: Spot;
  readonly waste: WasteGrid;
  readonly shelf: Box | undefined;
}

/** Below this, pips are too small to count. */
const LEAST_WIDTH_FOR_PIPS = 60;

/** The size of the ranks on a card of this width. Large indices are larger than the usual ones at every width. */
function indexSize(cardWidth: number, bold: boolean, large: boolean): number {
  if (large) return Math.round(Math.min(cardWidth * 0.64, Math.max(29, cardWidth * 0.4)));
  return Math.round(bold ? Math.min(cardWidth * 0.53, Math.max(22, cardWidth * 0.37)) : cardWidth * 0.235);
}

export function layOut({ width, height }: Size, shape: Shape, settings: TableSettings): Layout {
  const { stockLeft = false, largeIndices = false, pairedFoundations = false } = settings;
  const longest = Math.max(...shape.columns.map(({ length }) => length));
  const plan = arrange({
    width,
    height,
    columns: shape.columns.length,
    longest,
    stockLeft,
    largeIndices,
    pairedFoundations,
  });
  const { cardWidth, pitch } = plan;
  const bold = largeIndices || cardWidth < LEAST_WIDTH_FOR_PIPS;
  const index = indexSize(cardWidth, bold, largeIndices);
  const wanted = Math.max(20, cardWidth * 0.28, height / 29) * (largeIndices ? 1.25 : 1);
  const grid = wasteGrid(Math.max(0, shape.waste.length - 1), plan.wasteRoom, { wanted, cardWidth, stockLeft });

  const single = (pile: PileId, kind: Spot['kind'], home: Place): Spot => ({
    pile,
    kind,
    home,
    area: grown(cardBox(home, cardWidth), 2),
  });
  const stock = single('stock', 'stock', plan.stock);
  const waste = single('waste', 'waste', plan.waste);
  const foundations = foundationOrder(shape.foundations, pairedFoundations).map(({ pile, suit }, place) => ({
    ...single(pile, 'foundation', plan.foundations[place]),
    suit,
  }));

  const floor = plan.wasteRoom.beside ? Math.min(plan.waste.y, grid.first.y) - 3 : height - 1;
  const columns = plan.columns.map((home, place): Spot => {
    const span = Math.min(pitch, cardWidth + 12);
    const area = { x: home.x - (span - cardWidth) / 2, y: home.y - 3, width: span, height: floor - home.y + 3 };
    return { pile: `column-${place + 1}`, kind: 'column', home, area, number: place + 1 };
  });

  const spots = stockLeft ? [stock, waste, ...foundations, ...columns] : [...foundations, waste, stock, ...columns];
  return { width, height, cardWidth, bold, index, spots, stock, waste: grid, shelf: plan.shelf };
}

/** Whether two layouts for one size and one choice of settings differ in nothing but the waste's covered cards. */
export function sameSpots(a: Layout, b: Layout): boolean {
  const same = ({ pile, area }: Spot, at: number): boolean =>
    pile === b.spots[at].pile && area.height === b.spots[at].area.height;
  return a.spots.length === b.spots.length && a.spots.every(same);
}
