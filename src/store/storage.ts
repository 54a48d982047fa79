import { attempt, check, isFields, type Fields } from './checks.js';

/** A browser's own storage, such as `localStorage`. */
export interface WebStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** A site's own storage, for one reader. Each method is plain or returns a promise, and throws or rejects if it fails. */
export interface SiteStorage {
  /** Whose games these are. */
  readonly id: string | number;
  /** `{ key: value }` for every key that begins with the prefix. */
  getItems(prefix: string): Readonly<Record<string, string>> | PromiseLike<Readonly<Record<string, string>>>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

/** Where games are kept. */
export type StoragePort = WebStorage | SiteStorage;

/** A storage that takes longer than this is taken to have failed. */
const ANSWER_MS = 15_000;

const has = (value: unknown, ...methods: string[]): value is Fields =>
  isFields(value) && methods.every((name) => typeof value[name] === 'function');

export const isSiteStorage = (value: unknown): value is SiteStorage =>
  has(value, 'getItems', 'setItem', 'removeItem') &&
  (typeof value.id === 'number' || (typeof value.id === 'string' && value.id !== ''));

/** One that the browser blocks throws even for its length. */
export const isWebStorage = (value: unknown): value is WebStorage =>
  has(value, 'key', 'getItem', 'setItem', 'removeItem') &&
  'length' in value &&
  attempt(() => typeof value.length) !== 'function';

export const isOutOfRoom = (error: unknown): boolean => /quota/i.test(String(error));

/** One storage key's share of a storage of either kind. */
export class Area {
  /** Keys that begin with this are read on opening, and those of move lists only when they are asked for. */
  readonly prefix: string;
  readonly listPrefix: string;
  /** While it is shut, a site's storage is asked nothing. */
  isShut = false;
  #storage: StoragePort;
  readonly #id: SiteStorage['id'] | undefined;
  /** Whether it is the local copy of a site's storage. */
  readonly isCopy: boolean;

  /** A local copy names its `owner`, which no other reader's keys begin with. */
  constructor(storage: StoragePort, key: string, owner?: SiteStorage['id']) {
    const reader = owner === undefined ? '' : `@${encodeURIComponent(owner)}`;
    const name = `forty-thieves${reader}${key && `/${encodeURIComponent(key)}`}`;
    this.prefix = `${name}:`;
    this.listPrefix = `${name},moves:`;
    this.isCopy = owner !== undefined;
    this.#storage = storage;
    this.#id = isSiteStorage(storage) ? storage.id : undefined;
  }

  /** The storage, if it is a browser's own. That answers at once, and a write that throws has not been made. */
  get local(): WebStorage | undefined {
    return this.#id === undefined ? (this.#storage as WebStorage) : undefined;
  }

  /** The values of the keys that begin with `prefix`, by the rest of their keys. */
  async read(prefix: string): Promise<Map<string, unknown>> {
    const { local } = this;
    const items = local ? itemsIn(local, prefix) : await this.#ask((site) => site.getItems(prefix));
    // PHP writes an empty object as [].
    check(isFields(items) || (Array.isArray(items) && !items.length));
    const wanted = (items instanceof Map ? [...items] : Object.entries(items)).filter(
      ([key, value]) => key.startsWith(prefix) && value !== null,
    );
    return new Map(wanted.map(([key, value]) => [key.slice(prefix.length), value]));
  }

  async write(key: string, value: string): Promise<void> {
    await (this.local ? this.local.setItem(key, value) : this.#ask((site) => site.setItem(key, value)));
  }

  async remove(key: string): Promise<void> {
    await (this.local ? this.local.removeItem(key) : this.#ask((site) => site.removeItem(key)));
  }

  use(storage: SiteStorage): void {
    this.#storage = storage;
  }

  #ask(request: (site: SiteStorage) => unknown): Promise<unknown> {
    const site = this.#storage as SiteStorage;
    let timer: ReturnType<typeof setTimeout>;
    return new Promise((resolve, reject) => {
      if (this.isShut || site.id !== this.#id) throw new Error('The storage is now another reader’s.');
      timer = setTimeout(() => reject(new Error('The storage did not answer.')), ANSWER_MS);
      Promise.resolve(request(site)).then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }
}

function itemsIn(storage: WebStorage, prefix: string): Fields {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
  return Object.fromEntries(keys.filter((key) => key.startsWith(prefix)).map((key) => [key, storage.getItem(key)]));
}
