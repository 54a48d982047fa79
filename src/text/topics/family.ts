import { cardName, type Face, type FamilyName, type PileId, type Rules, type Variant } from 'forty-thieves';
import { count } from './grammar.js';

type OtherBuild = Exclude<Variant['build'], 'suit'>;

/** Messages about the other games of the family. */
export interface FamilyWords {
  games: Readonly<Record<FamilyName | 'forty-thieves', string>>;
  /** The name of a table that is none of those games. */
  customTable(variant: Variant): string;
  /** A game with other moves or passes than its own. */
  gameWithRules(game: string, rules: Rules): string;
  game: string;
  otherGames: string;
  /** A game's rules in a line. */
  gameLine(variant: Variant, rules: Rules): string;
  difficulty: readonly [easy: string, medium: string, hard: string];
  /** The paragraphs of Help that differ from game to game. */
  howToPlayVariant(variant: Variant): readonly [table: string, building: string];
  /** The paragraph of Help on moving runs, where they need not keep to one suit. */
  howRunsMove(moves: Rules['moves']): string;
  /** The rest of Help, each section a heading and its paragraphs. */
  variantHelpSections: readonly (readonly [heading: string, ...paragraphs: string[]])[];
  faceDown(count: number): string;
  faceDownCard: string;
  /** A column's name, with how many of its cards lie face down. */
  withFaceDown(label: string, count: number): string;
  turnedUp(pile: PileId, card: string): string;
  neededUnseen(cards: readonly string[]): string;
  faceDownRefusal: string;
  wrongBuild(onto: Face, build: OtherBuild): string;
  coveredInBuild(card: Face, build: OtherBuild): string;
  nothingSafeInBuild: string;
}

const BUILDS = { suit: 'in suit', alternate: 'in alternate colours', 'other-suit': 'in any other suit' };
const RANKS: Partial<Record<number, string>> = { 1: 'ace', 11: 'jack', 12: 'queen' };
const isRed = ({ suit }: Face): boolean => suit === 'hearts' || suit === 'diamonds';
const passesOf = ({ passes }: Rules): string =>
  passes === 'unlimited' ? 'unlimited passes' : count(passes, 'pass', 'passes');

export const family: FamilyWords = {
  games: {
    'forty-thieves': 'Forty Thieves',
    josephine: 'Josephine',
    lucas: 'Lucas',
    limited: 'Limited',
    'forty-and-eight': 'Forty and Eight',
    'napoleons-square': 'Napoleon’s Square',
    'busy-aces': 'Busy Aces',
    streets: 'Streets',
    maria: 'Maria',
    'number-ten': 'Number Ten',
    'rank-and-file': 'Rank and File',
    emperor: 'Emperor',
    indian: 'Indian',
  },
  customTable: ({ columns, depth }) => `Custom ${columns} × ${depth}`,
  gameWithRules: (game, rules) =>
    `${game} (${{ runs: 'runs', supermove: 'Relaxed', single: 'Classic' }[rules.moves]}, ${passesOf(rules)})`,
  game: 'Game',
  otherGames: 'Other games',
  gameLine: ({ columns, depth, faceDown, build, acesUp }, rules) =>
    [
      `${columns} columns of ${depth}${faceDown ? `, ${faceDown} face down` : ''}${acesUp ? ', aces up' : ''}.`,
      `Build ${BUILDS[build]}.`,
      rules.moves === 'runs' ? 'Runs move together.' : 'One card at a time.',
      ...(rules.passes === 1 ? [] : [`With ${passesOf(rules)}.`]),
    ].join(' '),
  difficulty: ['Easy to win.', 'Fairly hard.', 'Very hard.'],
  howToPlayVariant: ({ columns, depth, faceDown, build, acesUp }) => [
    [
      `Build all eight foundations in suit, from ace to king${acesUp ? '. The aces begin there' : ''}.`,
      `Two packs are dealt: ${columns} columns of ${count(depth, 'card')}, and the rest in the stock.`,
      ...(faceDown
        ? [`Each column has ${count(faceDown, 'card')} face down. A card turns up when it is uncovered.`]
        : []),
    ].join(' '),
    `A column takes only the next lower card ${
      { suit: 'of the same suit', alternate: 'of the other colour', 'other-suit': 'of any other suit' }[build]
    }. An empty column takes any card. Cards never leave a foundation.`,
  ],
  howRunsMove: (moves) =>
    ({
      runs: 'A run (face-up cards that build on each other) moves together, at any length.',
      supermove:
        'A run (face-up cards that build on each other) moves in one go if empty columns could carry it: 2 cards with one, 4 with two, and so on. An empty column that the run moves to does not count.',
      single: 'Cards move strictly one at a time.',
    })[moves],
  variantHelpSections: [
    [
      'Controls',
      'Tap a card or a run, then tap a dotted frame. Or drag it. Or double-tap it to send it to its best place. Tap the stock to draw.',
      'Collect sends up every safe card: one that no other card can still need to build on. Safe cards also go up automatically after each move, unless you turn that off in Settings.',
    ],
    [
      'What does “winnable” mean?',
      'The solver, which sees every card, has found a win from the deal, under your rules. You can still lose it.',
    ],
  ],
  faceDown: (length) => `${length} face down`,
  faceDownCard: 'face-down card',
  withFaceDown: (label, length) => `${label}, ${length} face down`,
  turnedUp: (pile, card) => `${pile.replace('column-', 'Column ')} turns up ${card}.`,
  neededUnseen: (names) => `Face down or in the stock: ${names.join(', ')}.`,
  faceDownRefusal: 'A face-down card cannot move. It turns up when it is uncovered.',
  wrongBuild(onto, build) {
    const rank = RANKS[onto.rank - 1] ?? onto.rank - 1;
    const needed =
      build === 'alternate'
        ? `a ${isRed(onto) ? 'black' : 'red'} ${rank}`
        : `${rank === 'ace' || rank === 8 ? 'an' : 'a'} ${rank} of another suit`;
    return `Only ${needed} can go on the ${cardName(onto)}.`;
  },
  coveredInBuild: (card, build) =>
    `The ${cardName(card)} is covered. Cards move together only as a run: in descending order, ${
      build === 'alternate' ? 'and in alternate colours' : 'each on another suit'
    }.`,
  nothingSafeInBuild: 'No card is safe to collect: a card stays while another may still need to build on it.',
};
