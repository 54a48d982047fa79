import type { Pile, PileId, Play } from 'forty-thieves';
import type { Spot } from './layout.js';

/** The top `count` cards of a pile. */
export interface Cards {
  readonly from: PileId;
  readonly count: number;
}

/** What the table shows besides the position. */
export interface Marks {
  readonly held?: Cards;
  /** Every place where the held cards can go. */
  readonly targets?: readonly PileId[];
  /** The card that the arrow keys have walked to. */
  readonly cursor?: { readonly from: PileId; readonly count?: number };
  readonly hint?: Play;
  /** The id of the held card's twin. */
  readonly twin?: number;
}

interface MarkedPile {
  readonly spot: Spot;
  readonly cards: Pile;
}

/** The part names that the card at `index` has besides `card` and its suit. */
export function statesOf({ held, cursor, hint, twin }: Marks, { spot, cards }: MarkedPile, index: number): string {
  const depth = cards.length - index;
  const states = [
    spot.kind === 'stock' && 'down',
    depth > 1 && (spot.kind === 'stock' || spot.kind === 'foundation') && 'under',
    held?.from === spot.pile && depth <= held.count && 'held',
    cursor?.from === spot.pile && depth === (cursor.count ?? 1) && 'cursor',
    hint?.type === 'move' && hint.from === spot.pile && depth <= (hint.count ?? 1) && 'suggested',
    cards[index].id === twin && 'twin',
  ];
  return states.filter(Boolean).join(' ');
}

/** Differs whenever the marks on a pile, or on its cards, do. */
export function marksOn({ held, targets, cursor, hint, twin }: Marks, { spot: { pile }, cards }: MarkedPile): string {
  const counts = [held, cursor, hint?.type === 'move' ? hint : undefined].map(
    (mark) => mark?.from === pile && (mark.count ?? 1),
  );
  const twinAt = twin === undefined || pile === 'stock' ? -1 : cards.findIndex(({ id }) => id === twin);
  return `${counts} ${twinAt} ${!!targets?.includes(pile)} ${hintedPile(hint) === pile}`;
}

/** Where a hint's cards go, or the stock. */
export const hintedPile = (hint?: Play): string | undefined => (hint?.type === 'move' ? hint.to : hint && 'stock');
