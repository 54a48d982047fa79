import { cardsIn, pilesOf, type Card, type PileId, type State } from 'forty-thieves';

export const CARD = { width: 100, height: 140 };
const GAP = 12;
const MARGIN = 20;
/** Between rows of piles. The columns' numbers stand in it. */
const AISLE = 38;
/** How much shows of a covered card. */
const STRIP = { faceUp: 44, faceDown: 14, waste: 44 };
/** The height of a row of the waste that another row lies on. */
const WASTE_ROW = 84;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What shows of a face: all of it, its top edge, or its left edge. */
export type Showing = 'face' | 'top' | 'left';

/** A card that has not been seen is only a place, so that nothing drawn from the layout can give it away. */
export type Placed = Point & ({ readonly card?: undefined } | { readonly card: Card; readonly shows: Showing });

export interface LaidPile {
  readonly pile: PileId;
  readonly home: Point;
  /** Those that show, from the lowest. */
  readonly cards: readonly Placed[];
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly piles: readonly LaidPile[];
}

const lowestEdge = (piles: readonly LaidPile[]): number =>
  Math.max(...piles.map(({ home, cards }) => (cards.at(-1) ?? home).y)) + CARD.height;

/** As in the game: the foundations above the columns, and the stock and the whole waste below them. */
export function layOut(state: State): Layout {
  const names = pilesOf(state);
  const left = (place: number): number => MARGIN + place * (CARD.width + GAP);
  const width = left(names.columns.length) - GAP + MARGIN;

  const foundations = names.foundations.map((pile, index): LaidPile => {
    const home = { x: left(index + (names.columns.length - names.foundations.length) / 2), y: MARGIN };
    const top = cardsIn(state, pile).slice(-1);
    return { pile, home, cards: top.map((card) => ({ ...home, card, shows: 'face' })) };
  });

  const columns = names.columns.map((pile, index): LaidPile => {
    const home = { x: left(index), y: MARGIN + CARD.height + AISLE };
    const down = state.faceDown?.[index] ?? 0;
    const cards = cardsIn(state, pile).map((card, at, all): Placed => {
      const place = {
        x: home.x,
        y: home.y + Math.min(at, down) * STRIP.faceDown + Math.max(0, at - down) * STRIP.faceUp,
      };
      return at < down ? place : { ...place, card, shows: at === all.length - 1 ? 'face' : 'top' };
    });
    return { pile, home, cards };
  });

  const y = lowestEdge(columns) + AISLE;
  const stock: LaidPile = {
    pile: 'stock',
    home: { x: left(0), y },
    cards: state.stock.length ? [{ x: left(0), y }] : [],
  };
  const perRow = 1 + Math.floor((width - MARGIN - CARD.width - left(1)) / STRIP.waste);
  const waste: LaidPile = {
    pile: 'waste',
    home: { x: left(1), y },
    cards: state.waste.map((card, at, all) => ({
      x: left(1) + (at % perRow) * STRIP.waste,
      y: y + Math.floor(at / perRow) * WASTE_ROW,
      card,
      shows: at === all.length - 1 ? 'face' : 'left',
    })),
  };
  return { width, height: lowestEdge([waste]) + MARGIN, piles: [...foundations, ...columns, stock, waste] };
}
