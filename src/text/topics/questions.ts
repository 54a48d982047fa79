import { cardName, type Face, type PileId, type Rank, type Suit } from 'forty-thieves';
import { and, cards, count, numberOf, or, placeName, rankName, SUITS } from './grammar.js';

/** Where one copy of a card is. `hidden` is in the stock or face down in a column: the player cannot know which. */
export type Whereabouts = { readonly pile: PileId; readonly under: number } | 'foundation' | 'stock' | 'hidden';

/** Answers to the questions of a player who goes by ear, and Table as text. */
export interface QuestionWords {
  // Answers
  isEmpty(pile: string): string;
  /** `cards` run from the top down. */
  pileContents(pile: string, count: number, cards: readonly string[]): string;
  possibleMove(card: string, from: string, to: string): string;
  anyCardTo(emptyColumns: readonly PileId[]): string;
  movesEnd(anyMove: boolean, canDraw: boolean): string;
  lies(place: string, under: number): string;
  needed(card: string, places: readonly string[]): string;
  neededInStock(cards: readonly string[]): string;
  neededUnseen(cards: readonly string[]): string;
  /** Names one after another, with the language's own comma. */
  series(names: readonly string[]): string;
  stockText(count: number, pass: string): string;
  /** The top ranks of a suit's foundations, the higher first: none, one or two. */
  foundationsOf(suit: Suit, ranks: readonly Rank[]): string;
  /** How many of the 104 cards are on the foundations. */
  cardsUp(count: number): string;
  stockAndWaste(stock: number, waste: number): string;
  /** `passes` is undefined where they are unlimited. */
  passAndMoves(pass: number, passes: number | undefined, moves: number): string;
  timePlayed(hours: number, minutes: number, seconds: number): string;
  /** Makes a sentence of a label, such as a game's title, so that the voice pauses after it. */
  asSentence(label: string): string;
  /** The nearer copy comes first. */
  copiesOf(card: Face, first: Whereabouts, second: Whereabouts): string;
  emptyColumns(columns: readonly number[]): string;
  /** The top `run` of its cards move together: 1 if there is no such run. */
  shortColumn(column: number, count: number, run: number): string;
  /** A message that is no longer on show. */
  earlierMessage(message: string): string;
  noMessage: string;
  textHeadings: readonly [pile: string, cards: string, moves: string, needed: string];
  /** The headings of these answers in Table as text. */
  answerHeadings: Readonly<Record<'foundations' | 'nearlyEmpty' | 'progress' | 'message' | 'copies', string>>;

  // Questions that take more than one key. The letters are the same in every language.
  whichRank: string;
  whichSuit: string;
  whichPile: string;
  questionDropped: string;

  // Where the focus is
  /** `label` is that of the button that has the focus. */
  enterPresses(label: string): string;
  /** A dialog has closed, and the pile or button with this label has the focus. */
  backAt(label: string): string;
}

function whereabouts(copy: Whereabouts): string {
  if (typeof copy === 'object')
    return copy.under ? `${placeName(copy.pile)} under ${copy.under}` : `top of ${placeName(copy.pile)}`;
  return { foundation: 'on a foundation', stock: 'in the stock', hidden: 'not in sight' }[copy];
}

export const questions: QuestionWords = {
  isEmpty: (pile) => `${pile} is empty.`,
  pileContents: (pile, length, names) => `${pile}, ${cards(length)}, from the top: ${names.join(', ')}.`,
  possibleMove: (card, from, to) => `${card}, ${from} to ${to}.`,
  anyCardTo: (piles) => `Any top card to empty column ${or(piles.map(numberOf))}.`,
  movesEnd: (anyMove, canDraw) =>
    canDraw ? (anyMove ? 'Or draw.' : 'You can only draw.') : anyMove ? 'Nothing to draw.' : 'There is no move.',
  lies: (at, under) => (under ? `${at} under ${under}` : `top of ${at}`),
  needed: (card, places) => `${card}: ${and(places)}.`,
  neededInStock: (names) => `In the stock: ${and(names)}.`,
  neededUnseen: (names) => `Face down or in the stock: ${names.join(', ')}.`,
  series: (names) => names.join(', '),
  stockText: (length, pass) => `${cards(length)} face down. ${pass}.`,
  foundationsOf: (suit, [higher, lower]) =>
    `${SUITS[suit]}: ${!higher ? 'none' : higher === lower ? `both at ${rankName(higher)}` : `${rankName(higher)} and ${lower ? rankName(lower) : 'none'}`}.`,
  cardsUp: (length) => `${cards(length)} up, ${104 - length} to go.`,
  stockAndWaste: (stock, waste) => `${cards(stock)} in the stock, ${waste} in the waste.`,
  passAndMoves: (pass, passes, moves) => `Pass ${pass}${passes ? ` of ${passes}` : ''}, after ${count(moves, 'move')}.`,
  timePlayed: (hours, minutes, seconds) =>
    `Time: ${[hours && count(hours, 'hour'), minutes && count(minutes, 'minute'), count(seconds, 'second')].filter(Boolean).join(' ')}.`,
  asSentence: (label) => (/[.!?…]$/.test(label) ? label : `${label}.`),
  copiesOf: (card, first, second) =>
    `${cardName(card)}: ${first === second ? `both ${whereabouts(first)}` : `${whereabouts(first)}, and ${whereabouts(second)}`}.`,
  emptyColumns: (columns) =>
    columns.length > 1 ? `Columns ${and(columns.map(String))} are empty.` : `Column ${columns[0]} is empty.`,
  shortColumn: (column, length, run) =>
    `Column ${column} has ${cards(length)}${run < 2 ? '' : run === length ? ', all one run' : `, with a run of ${run}`}.`,
  earlierMessage: (message) => `Earlier: ${message}`,
  noMessage: 'There has been no message.',
  textHeadings: ['Pile', 'Cards, from the top', 'Moves', 'Needed next'],
  answerHeadings: {
    foundations: 'Foundations',
    nearlyEmpty: 'Nearest to empty',
    progress: 'This game',
    message: 'Last message',
    copies: 'Where each card lies',
  },

  whichRank: 'Which card? Type its rank: A, 2 to 9, 0 for ten, J, Q or K.',
  whichSuit: 'Which suit? C for clubs, D for diamonds, H for hearts, S for spades.',
  whichPile: 'Which pile? Press a column’s key, or W for the waste.',
  questionDropped: 'Cancelled.',

  enterPresses: (label) => `Enter presses ${label}.`,
  backAt: (label) => `Back at ${label}.`,
};
