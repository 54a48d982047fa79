import { FAMILY, parseRules, RULES, type Rules, type Variant } from 'forty-thieves';
import { attempt, isDate } from '../../store/index.js';
import { english } from '../../text/english.js';
import { gameTitle } from '../../text/names.js';
import type { Words } from '../../text/words.js';
import { parseDealNumber, plainText } from './deal-number.js';
import { hasSharedLink, saveIn } from './links.js';
import type { NewGameOptions } from './request.js';

const LONGEST_LINE = 500;
const MOVES: readonly Rules['moves'][] = ['single', 'supermove', 'runs'];
const BUILDS: readonly Variant['build'][] = ['suit', 'alternate', 'other-suit'];

const tidy = (line: string): string =>
  plainText(line)
    .replace(/[\s>]+/g, ' ')
    .toLowerCase();

/** Every table of the size that a line names, as in "9 × 5". */
function customTables(line: string): Variant[] {
  const [, columns, depth] = /(\d\d?) ?× ?(\d)/.exec(line)?.map(Number) ?? [];
  return Array.from({ length: depth ?? 0 }, (_, faceDown) =>
    BUILDS.flatMap((build) => [false, true].map((acesUp) => ({ columns, depth, faceDown, build, acesUp }))),
  ).flat();
}

/** Every set of rules that the text after a deal's number could name. */
function rulesFor(words: Words, rest: string): Rules[] {
  const passCounts = [...new Set([1, 4, 'unlimited' as const, ...(rest.match(/\d+/g)?.slice(0, 4).map(Number) ?? [])])];
  const tables = new Set([undefined, ...Object.values(FAMILY).map(({ variant }) => variant), ...customTables(rest)]);
  const mixes = [...tables].flatMap((variant) =>
    MOVES.flatMap((moves) =>
      passCounts.flatMap((passes) => attempt(() => parseRules({ moves, passes, variant })) ?? []),
    ),
  );
  return [RULES.standard, ...Object.values(FAMILY), ...Object.keys(words.titles ?? {}).map(parseRules), ...mixes];
}

/** The games that a line names. We write each title that it could hold, and see which it does. */
function gamesIn(words: Words, line: string): NewGameOptions[] {
  const dates = [...new Set(line.match(/\d{4}-\d\d-\d\d/g))].filter(isDate);
  const dailies = dates.filter(
    (date) => line.replace(/^\W+|\W+$/g, '') === date || line.includes(tidy(words.dailyOf(date))),
  );
  const deals = [...new Set(line.match(/\d+/g))].flatMap((deal) => {
    const at = line.indexOf(tidy(words.deal(deal)));
    if (at < 0 || !parseDealNumber(deal)) return [];
    const titles = rulesFor(words, line.slice(at)).map((rules) => ({
      rules,
      title: tidy(gameTitle(words, { deal, rules })),
    }));
    const [longest] = titles
      .filter(({ title }) => line.includes(title))
      .sort((a, b) => b.title.length - a.title.length);
    return longest ? { deal, rules: longest.rules } : [];
  });
  return [...dailies.map((date) => ({ deal: `daily:${date}` })), ...deals];
}

/**
 * The game that a player has typed or pasted: a deal number, a date, a shared link, an engine save, or a result line in
 * these words or in English. Undefined if it is none of those, or names more than one game.
 */
export function readPasted(words: Words, text: string): NewGameOptions | undefined {
  if (hasSharedLink(text) || text.trimStart().startsWith('{') || saveIn(text) !== undefined) return { save: text };
  if (text.trim().length > LONGEST_LINE) return undefined;
  const deal = parseDealNumber(text);
  if (deal) return { deal };
  const games = [words, english].map((language) => gamesIn(language, tidy(text))).find(({ length }) => length);
  return games?.length === 1 ? games[0] : undefined;
}
