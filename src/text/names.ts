import {
  cardsIn,
  FAMILY,
  formatRules,
  pilesOf,
  type Face,
  type FamilyName,
  type PileId,
  type Rules,
  type State,
} from 'forty-thieves';
import { canDraw, cardAt, faceDownIn, kindOf } from './piles.js';
import type { NamedCards, Places } from './topics/turns.js';
import type { Words } from './words.js';

/** What decides how a thing is said. A snapshot is one. */
export interface Context {
  readonly words: Words;
  readonly settings: { readonly brief: boolean; readonly clock: boolean };
}

/** Only speech is ever brief. */
export const onScreen = <Given extends Context>(context: Given): Given =>
  context.settings.brief ? { ...context, settings: { ...context.settings, brief: false } } : context;

/** What it takes to name a game. */
export interface GameName {
  /** The digits of its number. A game from a position has none. */
  readonly deal?: string;
  /** For a daily deal, its date. */
  readonly date?: string;
  readonly rules: Rules;
  /** 1 is gentle, 2 medium and 3 tough. */
  readonly grade?: 1 | 2 | 3;
  readonly practice?: boolean;
}

/** The accessible name of a pile's button. */
export function pileLabel(words: Words, state: State, pile: PileId): string {
  const { length } = cardsIn(state, pile);
  if (pile === 'stock') return words.stockPile(length, canDraw(state));
  const top = cardAt(state, pile);
  if (!top) return words.emptyPile(words.pile(pile));
  const label = words.filledPile(words.pile(pile), words.card(top), length);
  const down = faceDownIn(state, pile);
  return down ? words.withFaceDown(label, down) : label;
}

export function spokenCard({ words, settings }: Context, card: Face): string {
  return settings.brief ? words.cardBrief(card) : words.card(card);
}

/** One card, or a run by its highest card. */
export function spokenCards(context: Context, cards: readonly Face[]): string {
  const first = spokenCard(context, cards[0]);
  return cards.length > 1 ? context.words.run(first, cards.length) : first;
}

export const namedCards = (cards: readonly Face[]): NamedCards => ({ card: cards[0], above: cards.length - 1 });

export function placesOf(state: State, targets: readonly PileId[]): Places {
  const columns = pilesOf(state).columns.flatMap((pile, index) => (targets.includes(pile) ? index + 1 : []));
  const isEmpty = (column: number): boolean => !state.columns[column - 1].length;
  return {
    foundation: targets.some((pile) => kindOf(pile) === 'foundation'),
    columns: columns.filter((column) => !isEmpty(column)),
    empty: columns.find(isEmpty),
  };
}

/** Places to put a card, in few words: foundations are all alike, and so are empty columns. */
export function spokenTargets({ words }: Context, state: State, targets: readonly PileId[]): string[] {
  const isEmptyColumn = (pile: PileId): boolean => kindOf(pile) === 'column' && !cardAt(state, pile);
  const empty = targets.find(isEmptyColumn);
  const names = new Set(targets.filter((pile) => !isEmptyColumn(pile)).map((pile) => words.place(pile)));
  return empty ? [...names, words.emptyColumn(empty)] : [...names];
}

const GAMES_BY_RULES = new Map((Object.keys(FAMILY) as FamilyName[]).map((name) => [formatRules(FAMILY[name]), name]));

/** The name of a set of rules, such as "Standard" or "Streets (Relaxed, 2 passes)". */
export function rulesName(words: Words, rules: Rules): string {
  const names = Object.keys(FAMILY) as FamilyName[];
  const own = words.titles?.[formatRules(rules)];
  if (own) return own;
  const exact = GAMES_BY_RULES.get(formatRules(rules));
  if (exact) return words.games[exact];
  if (rules.variant) {
    const sameTable = names.filter(
      (name) => formatRules({ ...rules, variant: FAMILY[name].variant }) === formatRules(rules),
    );
    const name = sameTable.find((name) => (FAMILY[name].moves === 'runs') === (rules.moves === 'runs')) ?? sameTable[0];
    return words.gameWithRules(name ? words.games[name] : words.customTable(rules.variant), rules);
  }
  const { easy, standard, hardRelaxed: hard, hardClassic: classic } = words;
  const named: Partial<Record<string, string>> = { easy, standard, hard, classic };
  return named[formatRules(rules)] ?? words.customRules(rules);
}

/** A time as on a clock: 4:07 or 1:04:07. */
export function clockTime(timeMs: number): string {
  const seconds = Math.floor(timeMs / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, '0')).join(':');
}

/** A chance as a percentage. Only what is certain is called 0% or 100%. */
export function chanceText(words: Words, chance: number): string {
  if (chance <= 0 || chance >= 1) return words.percent(chance > 0 ? 1 : 0);
  const near = Math.min(Math.max(chance, 0.01), 0.99);
  return (chance < 0.005 ? '<' : chance >= 0.995 ? '>' : '') + words.percent(near);
}

/** Whole sentences, as one paragraph. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts
    .filter((part): part is string => !!part)
    .map((part) => part[0].toUpperCase() + part.slice(1))
    .join(' ');
}

const GRADES = { 1: 'gentle', 2: 'medium', 3: 'tough' } as const;

/** Which game this is: "Deal 24, Standard". */
export function gameTitle(words: Words, { deal, date, rules, grade, practice }: GameName): string {
  const numbered = deal && words.deal(Number.isSafeInteger(+deal) ? +deal : deal);
  const title = words.title(date ? words.dailyOf(date) : numbered || words.setPosition, rulesName(words, rules));
  const graded = grade ? words.title(title, words.grades[GRADES[grade]]) : title;
  return practice ? words.practiceTitle(graded) : graded;
}
