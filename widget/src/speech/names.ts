import { cardsIn, formatRules, type Face, type PileId, type Rules, type State } from 'forty-thieves';
import type { Context } from '../context.js';
import type { Words } from '../locales/words.js';
import { canDraw, cardAt, kindOf } from '../piles.js';
import type { Round } from '../storage/rounds.js';

/** The accessible name of a pile's button. */
export function pileLabel(words: Words, state: State, pile: PileId): string {
  const { length } = cardsIn(state, pile);
  if (pile === 'stock') return words.stockPile(length, canDraw(state));
  const top = cardAt(state, pile);
  return top ? words.filledPile(words.pile(pile), words.card(top), length) : words.emptyPile(words.pile(pile));
}

export function spokenCard({ words, settings }: Context, card: Face): string {
  return settings.brief ? words.cardBrief(card) : words.card(card);
}

/** One card, or a run by its highest card. */
export function spokenCards(context: Context, cards: readonly Face[]): string {
  const first = spokenCard(context, cards[0]);
  return cards.length > 1 ? context.words.run(first, cards.length) : first;
}

/** Places to put a card, in few words: foundations are all alike, and so are empty columns. */
export function spokenTargets({ words }: Context, state: State, targets: readonly PileId[]): string[] {
  const isEmptyColumn = (pile: PileId): boolean => kindOf(pile) === 'column' && !cardAt(state, pile);
  const empty = targets.find(isEmptyColumn);
  const names = new Set(targets.filter((pile) => !isEmptyColumn(pile)).map((pile) => words.place(pile)));
  return empty ? [...names, words.emptyColumn(empty)] : [...names];
}

export function rulesName(words: Words, rules: Rules): string {
  const { easy, standard, hardRelaxed: hard, hardClassic: classic } = words;
  const named: Partial<Record<string, string>> = { easy, standard, hard, classic };
  return named[formatRules(rules)] ?? words.customRules(rules);
}

/** As 4:07, or 1:04:07. */
export function clockTime(timeMs: number): string {
  const seconds = Math.floor(timeMs / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, '0')).join(':');
}

/** Whole sentences, as one paragraph. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts
    .filter((part): part is string => !!part)
    .map((part) => part[0].toUpperCase() + part.slice(1))
    .join(' ');
}

/** Which game this is: "Deal 24, Standard". */
export function roundTitle(words: Words, { game, date }: Pick<Round, 'game' | 'date'>): string {
  const deal = date ? words.dailyOf(date) : game.deal ? words.deal(game.deal) : words.setPosition;
  return words.title(deal, rulesName(words, game.state.rules));
}
