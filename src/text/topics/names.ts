import { cardName, type Face, type FamilyName, type PileId, type Rules, type Suit, type Variant } from 'forty-thieves';
import { briefName, passesOf, pileName, placeName, SUITS } from './grammar.js';

/** Cards, piles and games, as other messages take them. */
export interface NamesWords {
  // Cards and piles
  /** What a card's corner shows. */
  index(rank: number): string;
  card(card: Face): string;
  cardBrief(card: Face): string;
  /** `count` cards, of which `card` is the highest. */
  run(card: string, count: number): string;
  /** A run, from its top card to its highest. */
  span(top: string, highest: string): string;
  /** A pile at the start of a label: "Foundation 3". */
  pile(pile: PileId): string;
  /** A pile inside a sentence, where foundations need no number. */
  place(pile: PileId): string;
  emptyColumn(pile: PileId): string;
  empty: string;
  suits: Readonly<Record<Suit, string>>;
  faceDown(count: number): string;
  faceDownCard: string;
  /** `date` is YYYY-MM-DD. */
  date(date: string, options: Intl.DateTimeFormatOptions): string;

  // Games
  /** A number that is too long for a `number` comes as its digits. */
  deal(deal: number | string): string;
  dailyOf(date: string): string;
  setPosition: string;
  /** A game: its deal, then its rules. */
  title(deal: string, rules: string): string;
  /** The title of a game that counts for no record. */
  practiceTitle(title: string): string;
  easy: string;
  standard: string;
  hard: string;
  custom: string;
  hardRelaxed: string;
  hardClassic: string;
  customRules(rules: Rules): string;
  games: Readonly<Record<FamilyName | 'forty-thieves', string>>;
  /** The name of a table that is none of those games. No two tables share one, so that a pasted result can be read. */
  customTable(variant: Variant): string;
  /** A game with other moves or passes than its own. */
  gameWithRules(game: string, rules: Rules): string;
  grades: Readonly<Record<'gentle' | 'medium' | 'tough', string>>;
}

export const names: NamesWords = {
  index: (rank) => ({ 1: 'A', 11: 'J', 12: 'Q', 13: 'K' })[rank] ?? `${rank}`,
  card: cardName,
  cardBrief: briefName,
  run: (card) => `run from ${card}`,
  span: (top, highest) => `a run from ${top} to ${highest}`,
  pile: pileName,
  place: placeName,
  emptyColumn: (pile) => `empty ${placeName(pile)}`,
  empty: 'empty',
  suits: SUITS,
  faceDown: (length) => `${length} face down`,
  faceDownCard: 'face-down card',
  date: (date, options) => new Date(date).toLocaleDateString('en', { ...options, timeZone: 'UTC' }),

  deal: (deal) => `Deal ${deal}`,
  dailyOf: (date) => `Daily Deal ${date}`,
  setPosition: 'Set position',
  title: (deal, rules) => `${deal}, ${rules}`,
  practiceTitle: (title) => `Practice: ${title}`,
  easy: 'Easy',
  standard: 'Standard',
  hard: 'Hard',
  custom: 'Custom',
  hardRelaxed: 'Hard (Relaxed)',
  hardClassic: 'Hard (Classic)',
  customRules: ({ moves, passes }) =>
    `Custom (${{ runs: 'runs', supermove: 'Relaxed', single: 'Classic' }[moves]}, ${passes} ${passes === 1 ? 'pass' : 'passes'})`,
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
  customTable: ({ columns, depth, faceDown, build, acesUp }) =>
    [
      `Custom ${columns} × ${depth}`,
      faceDown && `${faceDown} face down`,
      { suit: '', alternate: 'alternate colours', 'other-suit': 'any other suit' }[build],
      acesUp && 'aces up',
    ]
      .filter(Boolean)
      .join(', '),
  gameWithRules: (game, rules) =>
    `${game} (${{ runs: 'runs', supermove: 'Relaxed', single: 'Classic' }[rules.moves]}, ${passesOf(rules)})`,
  grades: { gentle: 'Gentle', medium: 'Medium', tough: 'Tough' },
};
