import { FAMILY, parseRules, RULES, type Rules } from 'forty-thieves';
import { isDate } from '../game/dates.js';
import { parseDealNumber, plainText } from '../game/deal-number.js';
import { hasSharedLink } from '../game/links.js';
import type { NewGameOptions } from '../game/request.js';
import { english } from '../../text/english.js';
import type { Words } from '../../text/words.js';
import { gameTitle } from './names.js';

const LONGEST_LINE = 500;
const MOVES: readonly Rules['moves'][] = ['single', 'supermove', 'runs'];

/** Every set of rules that a line with these numbers in it could name. */
function rulesFor(numbers: readonly string[]): Rules[] {
  const counts = numbers.map(Number).filter((count) => count > 0 && Number.isSafeInteger(count));
  const passCounts = [...new Set([1, 4, 'unlimited' as const, ...counts])];
  return [RULES.standard, ...Object.values(FAMILY)].flatMap((game) => [
    game,
    ...MOVES.flatMap((moves) => passCounts.map((passes) => parseRules({ ...game, moves, passes }))),
  ]);
}

/** The game that a result line names. We write each title that it could hold, and see which it does. */
function readResultLine(words: Words, text: string): NewGameOptions | undefined {
  const tidy = (line: string): string => plainText(line).replace(/\s+/g, ' ').toLowerCase();
  const line = tidy(text);
  const date = line.match(/\d{4}-\d\d-\d\d/g)?.find(isDate);
  if (date) return { deal: `daily:${date}` };
  const numbers = line.match(/\d+/g)?.slice(0, 5) ?? [];
  const deal = parseDealNumber(numbers[0] ?? '');
  if (!deal) return undefined;
  const titles = [words, english].flatMap((language) =>
    rulesFor(numbers).map((rules) => ({ rules, title: tidy(gameTitle(language, { deal, rules })) })),
  );
  const [longest] = titles.filter(({ title }) => line.includes(title)).sort((a, b) => b.title.length - a.title.length);
  return longest && { deal, rules: longest.rules };
}

/**
 * The game that a player has typed or pasted: a deal number, a shared link, an engine save, or a result line in these
 * words or in English. Undefined if it is none of those.
 */
export function readPasted(words: Words, text: string): NewGameOptions | undefined {
  if (hasSharedLink(text) || text.trimStart().startsWith('{')) return { save: text };
  if (text.trim().length > LONGEST_LINE) return undefined;
  const deal = parseDealNumber(text);
  return deal ? { deal } : readResultLine(words, text);
}
