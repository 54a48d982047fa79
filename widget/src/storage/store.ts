/** A kind of stored entry. `parse` throws if the fields are not what this version wrote. */
export interface Format<T> {
  readonly version: number;
  parse(fields: Fields): T;
}

export type Fields = Record<string, unknown>;
export type Trouble = 'cannotSave' | 'damaged' | 'tooNew';

/** Versioned entries in `localStorage`. It never throws, and never overwrites what it cannot read. */
export interface Store {
  read<T>(name: string, format: Format<T>): T | undefined;
  /** With no `fields`, removes the entry. */
  write(name: string, format: Format<unknown>, fields?: object): void;
}

export function check(condition: unknown): asserts condition {
  if (!condition) throw new TypeError();
}

export const isAmount = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0;
export const isText = (value: unknown): value is string => typeof value === 'string';

/** With the key `off`, entries last only as long as the store. Each kind of trouble is told once. */
export function createStore(storageKey: string, tell: (trouble: Trouble) => void): Store {
  const persistent = storageKey !== 'off';
  const prefix = storageKey ? `forty-thieves/${encodeURIComponent(storageKey)}:` : 'forty-thieves:';
  /** What could not be stored, so that play goes on as if it had been. */
  const unsaved = new Map<string, string | null>();
  /** Our last write, which need not be checked again. */
  const written = new Map<string, string | null>();
  const told = new Set<Trouble>();

  function report(trouble: Trouble): void {
    if (!told.has(trouble)) tell(trouble);
    told.add(trouble);
  }

  function textAt(key: string): string | null {
    try {
      return unsaved.has(key) || !persistent ? (unsaved.get(key) ?? null) : localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** An unreadable entry is set aside by leaving it where it is: ours then goes under the same key with a `~` added. */
  function find<T>(key: string, format: Format<T>, skipped?: Trouble): [key: string, value?: T] {
    const text = textAt(key);
    if (text === null) {
      if (skipped) report(skipped);
      return [key];
    }
    let trouble: Trouble = 'damaged';
    try {
      const fields: Fields = JSON.parse(text);
      if ((fields.version as number) > format.version) trouble = 'tooNew';
      check(fields.version === format.version);
      return [key, format.parse(fields)];
    } catch (error) {
      return find(`${key}~`, format, (error as Fields).code === 'save-too-new' ? 'tooNew' : trouble);
    }
  }

  return {
    read: (name, format) => find(prefix + name, format)[1],
    write(name, format, fields) {
      const usual = prefix + name;
      const [key] = written.get(usual) === textAt(usual) ? [usual] : find(usual, format);
      const text = fields ? JSON.stringify({ version: format.version, ...fields }) : null;
      written.set(key, text);
      unsaved.set(key, text);
      if (!persistent) return;
      try {
        if (text) localStorage.setItem(key, text);
        else localStorage.removeItem(key);
        unsaved.delete(key);
      } catch {
        report('cannotSave');
      }
    },
  };
}
