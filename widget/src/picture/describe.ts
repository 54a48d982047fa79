import { cardName, type PileId, type State } from 'forty-thieves';
import type { LaidPile, Layout } from './layout.js';

const nameOf = (pile: PileId): string => pile.replace('-', ' ');
const sentence = (text: string): string => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** All that the picture shows, in English: first what it points out, then each pile from its top card down. */
export function describe(
  state: State,
  { piles }: Layout,
  marks: ReadonlySet<number>,
  arrows: readonly (readonly LaidPile[])[],
): string {
  const marked = piles.flatMap(({ pile, cards }) =>
    cards.flatMap(({ card }) => (card && marks.has(card.id) ? `${cardName(card)} in ${nameOf(pile)}` : [])),
  );

  function contents({ pile, cards }: LaidPile): string {
    const names = cards.flatMap(({ card }) => (card ? cardName(card) : [])).reverse();
    const down = pile === 'stock' ? state.stock.length : cards.length - names.length;
    return [...names, ...(down ? [`${down} face down`] : [])].join(', ') || 'empty';
  }

  return [
    ...arrows.map(([from, to]) => `an arrow goes from ${nameOf(from.pile)} to ${nameOf(to.pile)}`),
    ...(marked.length ? [`marked: ${marked.join(', ')}`] : []),
    'each pile is given from its top card down',
    ...piles.map((pile) => `${nameOf(pile.pile)}: ${contents(pile)}`),
  ]
    .map(sentence)
    .join(' ');
}
