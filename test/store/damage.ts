// Ways to damage stored text, and exports that are made to be costly. The benchmark uses them too.
import { readFileSync } from 'node:fs';

type Json = Record<string, unknown>;

export const fixture = (name: string): Record<string, string> =>
  JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

const VALUES = [
  ...['null', 'true', '0', '-1', '1.5', '1e308', '9007199254740991', '""', '"x"', '"__proto__"', '"2026-02-30"'],
  ...['[]', '[[]]', '[null]', '{}', '{"__proto__":1}', `"${'x'.repeat(5000)}"`, '['.repeat(5000) + ']'.repeat(5000)],
];

/** Swaps one value in some JSON for another, or cuts the text short there. Any two whole numbers choose which. */
export function damage(text: string, [where, what]: readonly number[]): string {
  const values = [...text.matchAll(/"(?:[^"\\]|\\.)*"|[\d.]+|true|false|null|\[\]|\{\}/g)];
  const { index, 0: value } = values[where % values.length];
  const other = VALUES.at(what % (VALUES.length + 1));
  return text.slice(0, index) + (other ? other + text.slice(index + value.length) : '');
}

export const saveWith = (deal: number, turns: string): string =>
  JSON.stringify({ format: 'forty-thieves', version: 1, rules: 'easy', deal, autoCollect: false, turns, undone: 0 });

/** An export in format 1, with some of its fields changed. */
const exportWith = (change: (file: Json) => Json): string => {
  const file = fixture('export-v1');
  return JSON.stringify({ ...file, ...change(file) });
};

export const unfinished = (count: number, turns: string, id = (index: number): string => `g${index}`): string =>
  exportWith(() => ({
    games: Array.from({ length: count }, (_, index) => ({
      slot: `1:spare:${index}`,
      round: { id: id(index), hints: 0, timeMs: 0, played: true, save: saveWith(index + 1, turns) },
    })),
  }));

const TALLY = { played: 1, streak: 1, bestStreak: 1, unaided: { won: 1 }, hinted: { won: 0 } };
const PAST = { id: 'a', at: 1, won: false, deal: '1', rules: 'easy', moves: 1, timeMs: 0, hints: 0, undos: 0 };

export const HOSTILE: Record<string, () => string> = {
  'a past game of 3 MB': () => exportWith(() => ({ history: { era: 0, games: [{ ...PAST, save: 'x'.repeat(3e6) }] } })),
  'a field nested 100,000 deep': () =>
    exportWith(() => ({ settings: { deep: 0 } })).replace('"deep":0', `"deep":${'['.repeat(1e5)}${']'.repeat(1e5)}`),
  'ten games of 100,000 turns': () => unfinished(10, '.'.repeat(100_000)),
  'records from 20,000 origins': () =>
    exportWith(({ ledger }) => ({
      ledger: {
        ...(ledger as Json),
        summaries: Array.from({ length: 20_000 }, (_, at) => ({ origin: `o${at}`, at, tallies: { standard: TALLY } })),
      },
    })),
  'one game in 1,000 lines': () => unfinished(1000, '.', () => 'one'),
  'one game with 5,000 writers and ends': () => {
    const writers = Array.from({ length: 5000 }, (_, index) => [`w${index}`, 1]);
    const end = writers.map((writer) => [1, 'one', Object.fromEntries([writer])]);
    const line = [[1, 'a', Object.fromEntries(writers), saveWith(1, '.'), '', '', 'one', 'easy', 1, 0, 0, 0, '1']];
    return JSON.stringify({ format: 'forty-thieves-export', version: 2, end, line, lists: {} });
  },
  '2,001 unfinished games': () => unfinished(2001, '.'),
};
