import { FortyThievesError, parseRules, type Rules, type RulesInput } from 'forty-thieves';
import type { Daily } from 'forty-thieves/controller';
import { LOCALES_CHANGE } from './locales/registry.js';

/** A table of the site's own. */
export interface OwnGame {
  readonly name: string;
  readonly rules: Rules;
  readonly title: string;
}

let games: readonly OwnGame[] = [];

/** The same list until another game is registered. */
export const ownGames = (): readonly OwnGame[] => games;

const plain = (name: string): string => name.trim().toLowerCase();

/** The rules that a registered name stands for. Anything else is left for the engine to read. */
export function rulesNamed<Given>(rules: Given): Given | Rules {
  return (typeof rules === 'string' && games.find(({ name }) => name === plain(rules))?.rules) || rules;
}

const named = new WeakMap<Daily, Daily>();

/** The same daily deal, whose games may have registered names as their rules. It is one object for each that is given. */
export function withNames(daily: Daily | null): Daily | null {
  if (typeof daily?.game !== 'function') return daily;
  const game: Daily['game'] = async (date) => {
    const found = await daily.game!(date);
    return found && { deal: found.deal, rules: rulesNamed(found.rules) };
  };
  if (!named.has(daily)) named.set(daily, { timeZone: daily.timeZone, first: daily.first, game });
  return named.get(daily) ?? daily;
}

function isBuiltIn(name: string): boolean {
  try {
    return name === 'forty-thieves' || !!parseRules(name);
  } catch {
    return false;
  }
}

/**
 * Gives a table of your own a name, which then works wherever the element takes rules, and a title for the player.
 * Widgets on the page change at once. Games and records are stored by their rules, so both may be changed later.
 * @throws {FortyThievesError} `bad-options`, `bad-rules`
 */
export function registerGame(name: string, game: { readonly rules: RulesInput; readonly title: string }): void {
  function refuse(message: string): never {
    throw new FortyThievesError('bad-options', message);
  }
  // The attribute `games` is a list with spaces or commas, and a colon begins a mix.
  if (typeof name !== 'string' || !/^[^\s,:]+$/.test(plain(name))) refuse('A game’s name must be one word.');
  if (isBuiltIn(plain(name))) refuse(`"${name}" already names some rules.`);
  if (typeof game?.title !== 'string' || !game.title.trim()) refuse(`The game "${name}" needs a "title".`);
  const added = { name: plain(name), rules: parseRules(rulesNamed(game.rules)), title: game.title };
  games = [...games.filter((other) => other.name !== added.name), added];
  globalThis.dispatchEvent?.(new Event(LOCALES_CHANGE));
}
