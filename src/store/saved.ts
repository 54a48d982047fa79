import type { Data } from './data.js';
import type { Choice, Kind, Line, Version } from './entries.js';
import { inProgress } from './lines.js';
import { addUp, withStarts, type Finished, type Tallies } from './records.js';

/** What is kept, as a game needs it. Each part is the same object until it changes. */
export interface Saved {
  /** The latest first. */
  readonly lines: readonly Line[];
  readonly finished: Finished;
  readonly tallies: Tallies;
  /** The ids of the unfinished games that count as played. */
  readonly started: ReadonlySet<string>;
  readonly choices: ReadonlyMap<string, Choice>;
  /** Whether a line has been won or given up at this version, or at a later one. */
  hasEnded(game: string, version: Version): boolean;
  /** The move list of a result, if it can be had without waiting. */
  list(id: string): string | undefined;
}

/** Gives the function that reads the data. It works out again only the parts whose entries have changed. */
export function readerOf(data: Data, list: Saved['list']): () => Saved {
  function cached<T>(kinds: readonly Kind[], work: () => T): () => T {
    let last: { readonly changes: number; readonly value: T } | undefined;
    return () => {
      const changes = data.changes(...kinds);
      if (last?.changes !== changes) last = { changes, value: work() };
      return last.value;
    };
  }
  const counted: Kind[] = ['result', 'fact', 'total'];
  const lines = cached(['line'], () => inProgress(data.games));
  const finished = cached(counted, () => addUp(data.all('result'), data.all('fact'), data.all('total')));
  const tallies = cached([...counted, 'start'], () => withStarts(finished(), data.all('start')));
  const started = cached(['start'], () => new Set(data.all('start').map(({ game }) => game)));
  const choices = cached(['choice'], () => new Map(data.all('choice').map((choice) => [choice.name, choice])));
  return () => ({
    lines: lines(),
    finished: finished(),
    tallies: tallies(),
    started: started(),
    choices: choices(),
    hasEnded: (game, version) => data.hasEnded(game, version),
    list,
  });
}
