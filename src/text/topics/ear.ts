import { cardName, type Face, type PileId, type Rank, type Suit } from 'forty-thieves';
import { and, cards, count, or } from './grammar.js';

/** One card, or a run by its highest card. */
export interface NamedCards {
  readonly card: Face;
  /** How many cards lie on it, and move with it. */
  readonly above: number;
}

/** Where cards can go. Columns are given by their numbers. */
export interface Places {
  readonly foundation: boolean;
  /** Those that have a card to build on. */
  readonly columns: readonly number[];
  /** The first empty column, since all are alike. */
  readonly empty: number | undefined;
}

/** Where one copy of a card is. `hidden` is in the stock or face down in a column: the player cannot know which. */
export type Whereabouts = { readonly pile: PileId; readonly under: number } | 'foundation' | 'stock' | 'hidden';

type Key = readonly [keys: string, action: string];

/**
 * Messages for playing by keys and by ear. Those of a turn are heard hundreds of times in a game, so every word counts.
 * A message whose name ends in `Brief` is for brief speech. A message need not use all its arguments.
 */
export interface EarWords {
  // A turn
  /** Follows a draw. There is at least one place. */
  drawnFits(places: Places, card: Face): string;
  drawnFitsBrief(places: Places, card: Face): string;
  /** Follows a draw: that card went to a foundation by itself. */
  drawnWentUp(card: Face): string;
  drawnWentUpBrief(card: Face): string;
  /** There may be no place at all. */
  pickedUp(cards: NamedCards, places: Places): string;
  pickedUpBrief(cards: NamedCards, places: Places): string;
  /** Follows `pickedUp`: where only a part of the held run can go. */
  partFits(cards: NamedCards, places: Places): string;
  /** The held cards were put down. They have just been named, so this need not name them again. */
  putDown(to: PileId, cards: NamedCards): string;
  putDownBrief(to: PileId, cards: NamedCards): string;
  /** The card that now shows on the pile that was played from. */
  uncovered(card: Face, pile: PileId): string;
  uncoveredBrief(card: Face, pile: PileId): string;
  emptiedBrief(pile: PileId): string;
  wentUpBrief(cards: readonly Face[]): string;
  manyWentUpBrief(count: number): string;
  /** Follows a refusal: the held cards are no longer held. */
  returned(cards: NamedCards, from: PileId): string;

  // Answers to questions
  suits: Readonly<Record<Suit, string>>;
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
  /** The headings of these answers in Table as text. */
  answerHeadings: Readonly<Record<'foundations' | 'nearlyEmpty' | 'progress' | 'message' | 'copies', string>>;

  // Questions that take more than one key. The letters are the same in every language.
  whichRank: string;
  whichSuit: string;
  whichPile: string;
  questionDropped: string;

  // Keys. These lists follow `keyList`.
  moreKeys: readonly Key[];
  /** Listed in a game of more than ten columns. */
  wideKeys: readonly Key[];
  reviewKeys: readonly Key[];
  /** One line of the list of keys, as it is spoken. */
  keyLine(keys: string, action: string): string;
  /** Spoken after `greeting`. */
  focusModeTip: string;
  /** Follows the list of keys. */
  focusModeText: string;

  // Dialogs
  /** `label` is that of the button that has the focus. */
  enterPresses(label: string): string;
  /** A dialog has closed, and the pile or button with this label has the focus. */
  backAt(label: string): string;
}

const SUITS = { clubs: 'Clubs', diamonds: 'Diamonds', hearts: 'Hearts', spades: 'Spades' };
const RANKS: Partial<Record<number, string>> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

const rankName = (rank: Rank): string => RANKS[rank] ?? `${rank}`;
const brief = ({ rank, suit }: Face): string => `${rankName(rank)} ${suit}`;
const named = ({ card, above }: NamedCards): string => (above ? `run from ${cardName(card)}` : cardName(card));
const place = (pile: PileId): string => (pile.startsWith('foundation') ? 'foundation' : pile.replace('-', ' '));
const number = (pile: PileId): string => pile.replace('column-', '');

function listed({ foundation, columns, empty }: Places): string {
  const built = columns.map((column, index) => (index ? `${column}` : `column ${column}`));
  return or([...(foundation ? ['foundation'] : []), ...built, ...(empty ? [`empty ${empty}`] : [])]);
}

function listedBriefly({ foundation, columns, empty }: Places, up = 'up'): string {
  return [...(foundation ? [up] : []), ...columns].join(', ') || (empty ? `empty ${empty}` : '');
}

function whereabouts(copy: Whereabouts): string {
  if (typeof copy === 'object')
    return copy.under ? `${place(copy.pile)} under ${copy.under}` : `top of ${place(copy.pile)}`;
  return { foundation: 'on a foundation', stock: 'in the stock', hidden: 'not in sight' }[copy];
}

export const ear: EarWords = {
  drawnFits: (places) => `Fits ${listed(places)}.`,
  drawnFitsBrief: (places) => `Fits ${listedBriefly(places, 'foundation')}.`,
  drawnWentUp: () => 'It went up.',
  drawnWentUpBrief: () => 'Up.',
  pickedUp: (held, places) =>
    `Picked up ${named(held)}. ${listed(places) ? `Fits ${listed(places)}.` : 'It has no place to go.'}`,
  pickedUpBrief: ({ card, above }, places) =>
    `${brief(card)}${above ? ' run' : ''}: ${listedBriefly(places) || 'no place'}.`,
  partFits: (part, places) => `${named(part)} fits ${listed(places)}.`,
  putDown: (to) => `To ${place(to)}.`,
  putDownBrief: (to) => (to.startsWith('foundation') ? 'Up.' : `To ${number(to)}.`),
  uncovered: (card) => `Uncovers ${cardName(card)}.`,
  uncoveredBrief: (card) => `${brief(card)}.`,
  emptiedBrief: (pile) => `${number(pile)} empty.`,
  wentUpBrief: (faces) => `${faces.map(brief).join(', ')} up.`,
  manyWentUpBrief: (length) => `${cards(length)} up.`,
  returned: (held, from) => `Put back ${named(held)} on ${from === 'waste' ? 'the waste' : place(from)}.`,

  suits: SUITS,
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

  moreKeys: [
    ['O', 'Read the foundations'],
    ['S', 'Say the stock, pass, moves and time'],
    ['E', 'Say which columns are nearest to empty'],
    ['B, then a rank and a suit', 'Say where both copies of a card lie: B Q S for the queen of spades'],
    ['P, then a digit or W', 'Read a column, or the waste, without Shift'],
    ['N', 'Say the last message again, such as a hint'],
  ],
  wideKeys: [['The two keys after 0, and Backspace', 'As the digits, for columns 11, 12 and 13']],
  reviewKeys: [['Page Up, Page Down', 'In a review, step back and forward']],
  keyLine: (keys, action) => `${keys}: ${action}.`,
  focusModeTip: 'Your screen reader must be in focus mode for the keys to work.',
  focusModeText:
    'A screen reader in browse mode keeps most letters and digits for itself. Tab into the table, or turn on focus mode: Insert+A in Orca, Insert+Space in NVDA. Buttons work in either mode, and Table as text answers every question.',

  enterPresses: (label) => `Enter presses ${label}.`,
  backAt: (label) => `Back at ${label}.`,
};
