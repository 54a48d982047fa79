import {
  isCounted,
  nameOf,
  rankOf,
  timeOf,
  type End,
  type Entry,
  type EntryOf,
  type Kind,
  type Line,
  type Version,
} from './entries.js';
import { KINDS, rowOf } from './format.js';
import { includes, supersedes } from './lines.js';

/** Above 0 if `one` is the greater, and 0 only if the two are the same. */
function compare(one: Entry, other: Entry): number {
  const rank = rankOf(other);
  const difference = rankOf(one)
    .map((part, index) => part - rank[index])
    .find(Boolean);
  if (difference) return difference;
  const [first, second] = [one, other].map((entry) => JSON.stringify(rowOf(entry)));
  return first === second ? 0 : first > second ? 1 : -1;
}

/** The merge of every entry that has been read or made. It keeps only those that no other makes needless. */
export class Data {
  /** The time of the latest entry. */
  latest = 0;
  readonly #entries = new Set<Entry>();
  readonly #named = Object.fromEntries(KINDS.map((kind) => [kind, new Map()])) as Record<Kind, Map<string, Entry>>;
  readonly #changes = Object.fromEntries(KINDS.map((kind) => [kind, 0])) as Record<Kind, number>;
  readonly #closed = new Set<string>();
  // These three are by game.
  readonly #lines = new Map<string, Line[]>();
  readonly #ends = new Map<string, End[]>();
  readonly #finished = new Map<string, number>();

  get entries(): ReadonlySet<Entry> {
    return this.#entries;
  }

  /** The lines of each game that has some. */
  get games(): Iterable<readonly Line[]> {
    return this.#lines.values();
  }

  all<K extends Kind>(kind: K): EntryOf<K>[] {
    return [...this.#named[kind].values()] as EntryOf<K>[];
  }

  get<K extends Kind>(kind: K, name: string): EntryOf<K> | undefined {
    return this.#named[kind].get(name) as EntryOf<K> | undefined;
  }

  /** A number that grows whenever entries of these kinds change. */
  changes(...kinds: readonly Kind[]): number {
    return kinds.reduce((sum, kind) => sum + this.#changes[kind], 0);
  }

  isClosed(line: Line): boolean {
    return this.#closed.has(line.id);
  }

  hasEnded(game: string, version: Version): boolean {
    return !!this.#ends.get(game)?.some((end) => includes(end.version, version));
  }

  hasResult(game: string): boolean {
    return this.#finished.has(game);
  }

  isErased(entry: Entry): boolean {
    return isCounted(entry) && timeOf(entry) <= (this.get('reset', '')?.at ?? -1);
  }

  /** Gives the entry, or the same one if that is here already, so that entries can be told apart by `===`. */
  add(entry: Entry): Entry {
    this.latest = Math.max(this.latest, timeOf(entry));
    if (entry.kind === 'line' && entry.closed) this.#closed.add(entry.id);
    if (this.isErased(entry)) return entry;
    const name = nameOf(entry);
    const before = this.#named[entry.kind].get(name);
    if (before) {
      const order = compare(entry, before);
      if (order <= 0) return order ? entry : before;
      this.remove(before);
    }
    if (this.#isNeedless(entry)) return entry;
    this.#entries.add(entry);
    this.#named[entry.kind].set(name, entry);
    this.#changes[entry.kind]++;
    for (const other of this.#madeNeedless(entry)) this.remove(other);
    this.#index(entry);
    return entry;
  }

  remove(entry: Entry): void {
    if (!this.#entries.delete(entry)) return;
    this.#named[entry.kind].delete(nameOf(entry));
    this.#changes[entry.kind]++;
    if (entry.kind === 'line') drop(this.#lines, entry);
    if (entry.kind === 'end') drop(this.#ends, entry);
  }

  #isNeedless(entry: Entry): boolean {
    if (entry.kind === 'start') return timeOf(entry) <= (this.#finished.get(entry.game) ?? -1);
    if (entry.kind === 'end') return this.hasEnded(entry.game, entry.version);
    if (entry.kind !== 'line') return false;
    const { game, version } = entry;
    return this.hasEnded(game, version) || !!this.#lines.get(game)?.some((other) => supersedes(other, entry));
  }

  #madeNeedless(entry: Entry): Entry[] {
    if (entry.kind === 'reset') return [...this.#entries].filter((other) => this.isErased(other));
    if (entry.kind === 'result') {
      const start = this.get('start', entry.game);
      return start && timeOf(start) <= timeOf(entry) ? [start] : [];
    }
    if (entry.kind === 'line') return this.#lines.get(entry.game)?.filter((line) => supersedes(entry, line)) ?? [];
    if (entry.kind !== 'end') return [];
    const others = [...(this.#lines.get(entry.game) ?? []), ...(this.#ends.get(entry.game) ?? [])];
    return others.filter(({ version }) => includes(entry.version, version));
  }

  #index(entry: Entry): void {
    if (entry.kind === 'line') append(this.#lines, entry);
    if (entry.kind === 'end') append(this.#ends, entry);
    if (entry.kind === 'result') {
      this.#finished.set(entry.game, Math.max(this.#finished.get(entry.game) ?? 0, timeOf(entry)));
    }
    if (entry.kind === 'reset')
      for (const [game, at] of this.#finished) if (at <= entry.at) this.#finished.delete(game);
  }
}

function append<T extends Line | End>(byGame: Map<string, T[]>, entry: T): void {
  const entries = byGame.get(entry.game);
  if (entries) entries.push(entry);
  else byGame.set(entry.game, [entry]);
}

function drop<T extends Line | End>(byGame: Map<string, T[]>, entry: T): void {
  const others = byGame.get(entry.game)?.filter((other) => other !== entry) ?? [];
  if (others.length) byGame.set(entry.game, others);
  else byGame.delete(entry.game);
}
