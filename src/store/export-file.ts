// All of a player's games, records and settings as one text, for a file.
import { FortyThievesError } from 'forty-thieves';
import { check, isFields, isText } from './checks.js';
import type { Contents } from './entries.js';
import { checkedSave, checkLines, parseFields, readEntries, writeEntries } from './format.js';
import { migrateExport } from './migrate.js';

const FORMAT = 'forty-thieves-export';

/** Over ten games a day for twenty years, with all their moves. */
export const MOST_GAMES = 100_000;
/** The most characters that an export may have, if it is to be imported. */
export const LONGEST_EXPORT = 128_000_000;

export function writeExport({ entries, lists }: Contents): string {
  return JSON.stringify({ format: FORMAT, ...writeEntries(entries), lists: Object.fromEntries(lists) });
}

export function checkGameCount(count: number): void {
  if (count > MOST_GAMES) throw new FortyThievesError('too-large', 'There are too many games: the limit is 100,000.');
}

/** @throws {FortyThievesError} `too-large`, `save-too-new`, `bad-save` */
export function readExport(text: string): Contents & { readonly isOld: boolean } {
  if (isText(text) && text.length > LONGEST_EXPORT) {
    throw new FortyThievesError('too-large', 'The export is too large: the limit is 128 MB.');
  }
  try {
    const { format, lists, ...fields } = parseFields(text.trim());
    check(format === FORMAT);
    if (fields.version === 1) {
      const { history, games } = fields;
      for (const list of [games, isFields(history) && history.games])
        if (Array.isArray(list)) checkGameCount(list.length);
      const contents = migrateExport(fields);
      checkLines(contents.entries);
      return { ...contents, isOld: true };
    }
    for (const rows of [fields.line, fields.result]) if (Array.isArray(rows)) checkGameCount(rows.length);
    const entries = readEntries(fields);
    check(isFields(lists));
    const saves = Object.entries(lists).map(([id, save]) => [id, checkedSave(save)] as const);
    return { entries, lists: new Map(saves), isOld: false };
  } catch (error) {
    if (error instanceof FortyThievesError && ['save-too-new', 'too-large'].includes(error.code)) throw error;
    throw new FortyThievesError('bad-save', 'The text is damaged, or is not an export from Forty Thieves.');
  }
}
