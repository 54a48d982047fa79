import type { Game, RulesInput } from 'forty-thieves';
import type { Hint } from 'forty-thieves/solver';
import { createApp, type App } from './app.js';
import { ATTRIBUTES, attributeText, DEFAULTS } from './attributes.js';
import type { NewGameOptions } from './play/order.js';
import { adoptStyles } from './view/styles/sheet.js';

// On a server there is no HTMLElement, and importing must be harmless.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** A page that is still loading gets this long to add its listeners before the first `gamestart`. */
const PAGE_LOAD_MS = 100;

const propertyOf = (attribute: string): string =>
  attribute.replace(/-(.)/, (_, letter: string) => letter.toUpperCase());

/**
 * A game of Forty Thieves. Each property reflects its attribute: it reads as the attribute's text, and `null` removes it.
 *
 * @tagname forty-thieves
 * @fires {CustomEvent} gamestart - A game is on the table, newly dealt or resumed: `{ game }`.
 * @fires {CustomEvent} gamechange - A command was accepted: `{ changes, state }`.
 * @fires {CustomEvent} gamerefusal - A command was refused: `{ command, refusal }`.
 * @fires {CustomEvent} gamewin - The last card went up: `{ deal, rules, moves, timeMs, hints }`.
 * @fires {CustomEvent} gameerror - An attribute or an option was wrong: `{ error }`.
 */
export class FortyThievesElement extends Base {
  /** @internal */
  static readonly observedAttributes = ATTRIBUTES;

  /** A name such as `hard`, or a mix such as `runs:2`. `standard` by default. */
  declare rules: RulesInput | null;
  /** A number, `random`, `winnable` (the default) or `daily`. */
  declare deal: number | string | null;
  /** A position as text. It wins over `deal`. */
  declare position: string | null;
  /** Whether a new player starts with safe cards going up by themselves. `on` by default. */
  declare autoCollect: 'on' | 'off' | boolean | null;
  /** Keeps this widget's saves, settings and records apart from others'. `off` stores nothing. */
  declare storageKey: string | null;
  /** `auto` (the default) follows the system. */
  declare theme: 'auto' | 'light' | 'dark' | 'high-contrast' | null;
  /** `off` hides the buttons, for a page that has its own. */
  declare controls: 'on' | 'off' | boolean | null;
  /** The address of a copy of the script on the page's own origin, for the solver to run in; or `off` for no worker. */
  declare worker: string | null;

  #app: App | undefined;
  #stay: AbortController | undefined;
  #changed = new Set(ATTRIBUTES);
  #dealing: Promise<void> | undefined;

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(this.prototype, propertyOf(name), {
        configurable: true,
        get(this: Element) {
          return this.getAttribute(name) ?? DEFAULTS[name] ?? null;
        },
        set(this: Element, value: unknown) {
          if (value == null) this.removeAttribute(name);
          else this.setAttribute(name, attributeText(value));
        },
      });
    }
  }

  constructor() {
    super();
    this.attachShadow({ mode: 'open' });
  }

  /** The live game: null until the first `gamestart`, and a new one at each. What is sent to it is shown and spoken. */
  get game(): Game | null {
    return this.#app?.game ?? null;
  }

  /**
   * Deals a new game at once, without asking the player. `rules` are the attribute's unless given.
   * Rejects with a `FortyThievesError` if an option is wrong, and the game in play goes on.
   */
  async newGame(options: NewGameOptions = {}): Promise<Game> {
    await this.#update(options || {});
    await this.#dealt();
    return this.game!;
  }

  /** Shows a hint, as the Hint button does. Gives `undefined` if the game is won, or changes before the answer comes. */
  async hint(): Promise<Hint | undefined> {
    await this.#update();
    await this.#dealt();
    return this.#app!.hint();
  }

  /** @internal */
  connectedCallback(): void {
    // Properties that were set before the element was defined hide its accessors.
    const own = this as Record<string, unknown>;
    for (const name of ATTRIBUTES.map(propertyOf)) {
      if (!Object.hasOwn(own, name)) continue;
      const value = own[name];
      delete own[name];
      own[name] = value;
    }
    adoptStyles(this.shadowRoot!);
    this.#open().enter((this.#stay = new AbortController()).signal);
    // Its language, for one, depends on where it now is.
    this.#changed.add('lang');
    const page = this.ownerDocument;
    if (page.readyState !== 'loading') return this.#updateSoon();
    page.addEventListener('DOMContentLoaded', () => this.#updateSoon(), { once: true });
    setTimeout(() => this.#updateSoon(), PAGE_LOAD_MS);
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#stay?.abort();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    // Frameworks set the same value again on each render, and may spell out a default. A position has its own rules.
    const meant = (value: string | null): string | undefined =>
      value || (name === 'rules' && this.position ? undefined : DEFAULTS[name]);
    if (meant(before) === meant(after)) return;
    this.#changed.add(name);
    if (this.#dealing) this.#updateSoon();
  }

  #open(): App {
    if (!this.#app) {
      this.#app = createApp(this, (name, detail) => {
        this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
      });
      this.shadowRoot!.append(this.#app.element);
    }
    return this.#app;
  }

  /** Attributes that are set together lead to one deal. */
  #updateSoon(): void {
    queueMicrotask(() => this.isConnected && void this.#update());
  }

  #update(options?: NewGameOptions): Promise<void> | undefined {
    const app = this.#open();
    const changed = [...this.#changed];
    this.#changed.clear();
    if (!changed.length && !options) return undefined;
    const update = app.update(changed, options);
    this.#dealing = Promise.allSettled([this.#dealing, update]).then(() => {});
    return update;
  }

  /** Waits for the last of the deals that were asked for, since a later one takes the place of an earlier. */
  async #dealt(): Promise<void> {
    for (let awaited; awaited !== this.#dealing;) await (awaited = this.#dealing);
  }
}
