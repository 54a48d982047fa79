// What an import adds to the data.
import type { Data } from './data.js';
import { isCounted, type Entry, type Line } from './entries.js';
import { checkGameCount } from './export-file.js';

interface Source {
  readonly entries: readonly Entry[];
  /** An export in format 1, which does not say which versions of a game its result has ended. */
  readonly isOld?: boolean;
}

/** A line that came from format 1, and has not been played since. */
const isMigrated = ({ id, version }: Line): boolean => id in version;

/**
 * `mayBeReset` is true while the storage is unread, and so may hold a reset that is not in the data.
 * @throws {FortyThievesError} `too-large`
 */
export function entriesToAdd({ entries, isOld }: Source, data: Data, now: number, mayBeReset: boolean): Entry[] {
  const gamesIn = (all: Iterable<Entry>, kind: 'line' | 'result'): string[] =>
    [...all].flatMap((entry) => (entry.kind === kind ? entry.game : []));
  const all = [...data.entries, ...entries];
  checkGameCount(new Set([...gamesIn(all, 'line'), ...gamesIn(all, 'result')]).size);

  const added = entries.flatMap((entry): Entry | [] => {
    if (entry.kind === 'reset') return [];
    if (entry.kind === 'line') return isOld && data.hasResult(entry.game) ? [] : entry;
    if (entry.kind === 'choice') return data.get('choice', entry.name) ? [] : { ...entry, at: 0 };
    // An import brings back what a reset erased.
    return isCounted(entry) && (mayBeReset || data.isErased(entry)) ? { ...entry, since: now } : entry;
  });
  const [finished, goingOn] = [new Set(gamesIn(entries, 'result')), new Set(gamesIn(entries, 'line'))];
  const ended = data
    .all('line')
    .filter((line) => isOld && isMigrated(line) && finished.has(line.game) && !goingOn.has(line.game));
  return [...added, ...ended.map(({ game, version }): Entry => ({ kind: 'end', at: now, game, version }))];
}
