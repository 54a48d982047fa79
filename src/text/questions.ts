// What a sighted player takes in at a glance. No answer depends on a card that is face down or in the stock.
import {
  cardsIn,
  pilesOf,
  topRun,
  variantOf,
  type Face,
  type PileId,
  type Rank,
  type State,
  type Suit,
} from 'forty-thieves';
import { canDraw, cardAt, countMoved, faceDownIn, faceUpIn, moveOf, sourcesOf, targetsFor } from './piles.js';
import type { Whereabouts } from './topics/questions.js';
import { sentences, spokenCard, spokenCards, type Context } from './names.js';

const SUITS: readonly Suit[] = ['clubs', 'diamonds', 'hearts', 'spades'];
const NEAREST_COLUMNS = 3;

/** From the top down, with a long run given by its two ends. */
export function readPile(context: Context, state: State, pile: PileId): string {
  const { words } = context;
  const names = faceUpIn(state, pile).map((card) => spokenCard(context, card));
  const { length } = names;
  if (pile === 'stock') return words.stockText(state.stock.length, words.pass(state.pass, state.rules.passes));
  if (!length) return words.isEmpty(words.pile(pile));
  const run = topRun(state, pile).length;
  // Two ends name a run only where it keeps to one suit.
  if (run > 2 && variantOf(state.rules).build === 'suit')
    names.splice(-run, run, words.span(names[length - 1], names[length - run]));
  const down = faceDownIn(state, pile);
  if (down) names.unshift(words.faceDown(down));
  return words.pileContents(words.pile(pile), length + down, names.reverse());
}

export function readTopCards(context: Context, state: State): string {
  const { words } = context;
  const lines = [...pilesOf(state).columns, 'waste' as const].map((pile) => {
    const top = cardAt(state, pile);
    return words.showsBrief(pile, top ? spokenCard(context, top) : words.empty);
  });
  return sentences(...lines);
}

/** Moves to an empty column are summed up, since every card has one. */
export function listMoves(context: Context, state: State): string[] {
  const { words } = context;
  const empty = pilesOf(state).columns.filter((pile) => !cardAt(state, pile));
  const moves = sourcesOf(state).flatMap((from) =>
    targetsFor(state, { from })
      .filter((to) => !empty.includes(to))
      .map((to) => {
        const cards = cardsIn(state, from).slice(-countMoved(state, moveOf({ from }, to)));
        return words.possibleMove(spokenCards(context, cards), words.place(from), words.place(to));
      }),
  );
  if (empty.length && state.status !== 'won') moves.push(words.anyCardTo(empty));
  return [...new Set(moves), words.movesEnd(moves.length > 0, canDraw(state))].map((line) => sentences(line));
}

/** Where the cards lie that the foundations need next, nearest first. */
export function listNeeded(context: Context, state: State): string[] {
  const { words } = context;
  const found = neededFaces(state).map((face) => ({
    name: spokenCard(context, face),
    places: placesInSight(state, face),
  }));
  const inStock = found.filter(({ places }) => !places.length).map(({ name }) => name);
  const lines = found
    .filter(({ places }) => places.length)
    .sort((a, b) => a.places[0].under - b.places[0].under)
    .map(({ name, places }) =>
      words.needed(
        name,
        places.map(({ pile, under }) => words.lies(words.place(pile), under)),
      ),
    );
  if (inStock.length) lines.push((state.faceDown?.some(Boolean) ? words.neededUnseen : words.neededInStock)(inStock));
  return lines.length ? lines.map((line) => sentences(line)) : [words.winTitle];
}

/** Both copies of a card, the nearer first. */
export function findCard({ words }: Context, state: State, face: Face): string {
  const unseen = state.faceDown?.some(Boolean) ? 'hidden' : 'stock';
  const up = topRanks(state, face.suit).filter((rank) => rank >= face.rank);
  const [first = unseen, second = unseen]: Whereabouts[] = [
    ...placesInSight(state, face),
    ...up.map(() => 'foundation' as const),
  ];
  return sentences(words.copiesOf(face, first, second));
}

export function listFoundations({ words }: Context, state: State): string[] {
  const suits = SUITS.map((suit) => words.foundationsOf(suit, topRanks(state, suit)));
  return [...suits, words.cardsUp(state.foundations.flat().length)];
}

/** The empty columns, and then those with the fewest cards to shift. A run that can always move together counts as one. */
export function listNearlyEmpty({ words }: Context, state: State): string[] {
  const { moves } = state.rules;
  const columns = pilesOf(state).columns.map((pile, index) => ({
    number: index + 1,
    cards: cardsIn(state, pile).length,
    run: moves === 'single' ? 1 : topRun(state, pile).length,
  }));
  const toShift = ({ cards, run }: (typeof columns)[number]): number => (moves === 'runs' ? cards - run + 1 : cards);
  const empty = columns.filter(({ cards }) => !cards).map(({ number }) => number);
  const nearest = columns
    .filter(({ cards }) => cards)
    .sort((a, b) => toShift(a) - toShift(b) || a.cards - b.cards)
    .slice(0, NEAREST_COLUMNS)
    .map(({ number, cards, run }) => words.shortColumn(number, cards, run));
  return empty.length ? [words.emptyColumns(empty), ...nearest] : nearest;
}

/** Where copies of a card lie face up in the columns and the waste, the least covered first. */
function placesInSight(state: State, { suit, rank }: Face): { pile: PileId; under: number }[] {
  const places = sourcesOf(state).flatMap((pile) =>
    faceUpIn(state, pile).flatMap((card, index, { length }) =>
      card.suit === suit && card.rank === rank ? { pile, under: length - 1 - index } : [],
    ),
  );
  return places.sort((a, b) => a.under - b.under);
}

/** The top ranks of a suit's foundations, the higher first. */
function topRanks({ foundations }: State, suit: Suit): Rank[] {
  const begun = foundations.filter(([ace]) => ace?.suit === suit);
  return begun.map(({ length }) => length as Rank).sort((a, b) => b - a);
}

function neededFaces(state: State): Face[] {
  return SUITS.flatMap((suit) => {
    const [first = 0, second = 0] = topRanks(state, suit);
    return [...new Set([first, second])]
      .filter((height) => height < 13)
      .map((height) => ({ suit, rank: (height + 1) as Rank }));
  });
}
