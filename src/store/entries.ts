// All that is kept is a set of entries. Of two with one name the greater stands, so sets can be merged in any order and
// any number of times.
import type { Cards } from './ids.js';

/** How many commands each writer has added to a line of play: a version vector. */
export type Version = Readonly<Record<string, number>>;

export type Grade = 1 | 2 | 3;

interface Timed {
  /** In milliseconds since 1970, and later than any entry that its writer had seen. */
  readonly at: number;
}

/** What a reset of the records erases. */
interface Counted extends Timed {
  /** When it began to count, if that is later, as for one that an import brought back after a reset. */
  readonly since?: number;
}

/** What a game in progress and a finished one both have. */
export interface GameFacts extends Cards {
  /** The game's id. */
  readonly game: string;
  /** As `formatRules` writes them. */
  readonly rules: string;
  readonly date?: string;
  readonly grade?: Grade;
  readonly moves: number;
  readonly timeMs: number;
  readonly hints: number;
  readonly undos: number;
  readonly aided?: boolean;
}

/** A game in progress, as one writer has it. A game that has gone two ways has two lines. */
export interface Line extends GameFacts, Timed {
  readonly kind: 'line';
  readonly id: string;
  readonly version: Version;
  readonly save: string;
  /** The page that it was last played on, and that page's seat and rules. */
  readonly page: string;
  readonly table: string;
  /** Whether a move has ever been made. */
  readonly played?: boolean;
  /** Whether it is among the games in progress even with no move made. */
  readonly listed?: boolean;
  readonly practice?: boolean;
  /** Its writer will not write it again, so others may delete its key. */
  readonly closed?: boolean;
  /** Unless it is the player's own: the digest of the link or save that it came from, or that a page named it. */
  readonly source?: string;
  /** The solver's ways to win. */
  readonly plan?: string;
}

/** A line was won or given up at this version. Older copies of it must not come back, even after a reset. */
export interface End extends Timed {
  readonly kind: 'end';
  readonly game: string;
  readonly version: Version;
}

/** A game counts as played. Its result takes this entry's place. */
export interface Start extends Counted {
  readonly kind: 'start';
  readonly game: string;
  readonly name: string;
  readonly rules: string;
}

/** A game that was won or given up. Its move list is stored apart, under the result's `id`. */
export interface Result extends GameFacts, Counted {
  readonly kind: 'result';
  readonly id: string;
  readonly won: boolean;
  /** The chance of a win that the player's choices gave away, once a review has judged them. */
  readonly cost?: number;
}

/** A setting, or a small note such as the rules of a page's last win. */
export interface Choice extends Timed {
  readonly kind: 'choice';
  readonly name: string;
  readonly value: string | number | boolean;
}

export interface Reset extends Timed {
  readonly kind: 'reset';
}

/** One thing that the records count. Only those of storage format 1 are stored: the rest follow from results. */
export interface Fact extends Counted {
  readonly kind: 'fact';
  readonly name: string;
  readonly what: 'played' | 'won' | 'left';
  readonly rules: string;
  /** The records that it was first counted in. It is '' if all that is known is that some total includes it. */
  readonly origin?: string;
  readonly aided?: boolean;
  readonly timeMs?: number;
  readonly moves?: number;
}

/** Wins of one kind, with the best among them. */
export interface Wins {
  readonly won: number;
  readonly timeMs?: number;
  readonly moves?: number;
}

/** The records of one rule set. */
export interface Tally {
  readonly played: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly unaided: Wins;
  /** With a hint, the indicator or a review. */
  readonly hinted: Wins;
}

/** The sum of all the facts of one origin up to a time, which is all that storage format 1 kept of older games. */
export interface Total extends Tally, Counted {
  readonly kind: 'total';
  readonly origin: string;
  readonly rules: string;
}

export type Entry = Line | End | Start | Result | Choice | Reset | Fact | Total;
export type Kind = Entry['kind'];
export type EntryOf<K extends Kind> = Extract<Entry, { kind: K }>;

/** Entries, with the move lists of results among them, by the results' ids. */
export interface Contents {
  readonly entries: readonly Entry[];
  readonly lists: ReadonlyMap<string, string>;
}

export const isCounted = (entry: Entry): entry is Start | Result | Fact | Total =>
  entry.kind === 'start' || entry.kind === 'result' || entry.kind === 'fact' || entry.kind === 'total';

/** The time that a reset is compared with. */
export const timeOf = (entry: Entry): number => (isCounted(entry) ? Math.max(entry.since ?? 0, entry.at) : entry.at);

/** Its name among the entries of its kind. */
export function nameOf(entry: Entry): string {
  switch (entry.kind) {
    case 'line':
    case 'result':
      return entry.id;
    case 'end':
      return `${entry.game} ${Object.entries(entry.version).sort().join()}`;
    case 'start':
      return entry.game;
    case 'choice':
      return entry.name;
    case 'reset':
      return '';
    case 'fact':
      return `${entry.what} ${entry.name}`;
    case 'total':
      return `${entry.rules} ${entry.origin}`;
  }
}

/** What decides between two entries of one name, the weightiest first. */
export function rankOf(entry: Entry): number[] {
  const time = timeOf(entry);
  if (entry.kind === 'result') return [entry.cost === undefined ? 0 : 1, time];
  if (entry.kind === 'total') return [entry.played + entry.unaided.won + entry.hinted.won, time];
  return entry.kind === 'fact' ? [entry.origin ? 1 : 0, time] : [time];
}
