import { FortyThievesError, type Game, type RulesInput } from 'forty-thieves';
import type { Controller, Daily, NewGameOptions, StoragePort } from 'forty-thieves/controller';
import type { Hint } from 'forty-thieves/solver';
import { renderedProps, watchHydration } from './adapters/frameworks.js';
import { aliasOf, attributeOf, attributeText, DEFAULTS, meansPaused, TEXT_ATTRIBUTES } from './attributes.js';
import { rulesNamed } from './own-games.js';
import { DIALOG_NAMES, type DialogName } from './view/dialogs/names.js';
import { measureAbove } from './view/room.js';
import { adoptStyles } from './view/styles/sheet.js';
import { DeckSheet, type Deck } from './view/table/deck.js';
import { createShell, type Shell } from './view/view.js';
import { Widget } from './widget.js';

// On a server there is no HTMLElement, and importing must be harmless.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** A page that is still loading gets this long to set properties and add listeners before the first `gamestart`. */
const PAGE_LOAD_MS = 100;

const propertyOf = (attribute: string): string =>
  attribute.replace(/-(.)/, (_, letter: string) => letter.toUpperCase());

/** The properties that no attribute could hold. */
const OBJECTS = ['storage', 'deck', 'daily'] as const;

/** Deferred scripts and modules run after the page is parsed, and before this is false. */
function isLoading(page: Document): boolean {
  const [visit] = page.defaultView?.performance.getEntriesByType('navigation') ?? [];
  const announced = (visit as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart !== 0;
  return page.readyState === 'loading' || (page.readyState === 'interactive' && !announced);
}

/**
 * A game of Forty Thieves. A property with an attribute reflects it: it reads as the attribute's text, and `null`
 * removes it.
 *
 * @tagname forty-thieves
 * @slot paused - Shown in place of the cards while the game is paused, such as an advert.
 * @slot result - Shown in the result of a win.
 * @slot controls - Shown in the bar of buttons.
 * @slot help - Shown in Help.
 * @fires {CustomEvent} gamestart - A game is on the table, newly dealt or resumed: `{ game, id, date, resumed }`.
 * @fires {CustomEvent} gamefirstmove - The first move of a game was made: `{ id, date }`.
 * @fires {CustomEvent} gamechange - A command was accepted: `{ changes, state }`.
 * @fires {CustomEvent} gamerefusal - A command was refused: `{ command, refusal }`.
 * @fires {CustomEvent} gamewin - The last card went up: `{ id, deal, date, rules, moves, timeMs, hints, undos }`.
 * @fires {CustomEvent} gameend - A game was won for the first time, or was given up: `{ id, won }`.
 * @fires {CustomEvent} gamehint - The player was given a hint: `{ hint }`.
 * @fires {CustomEvent} gameshare - The player shared or copied a link or a result: `{ id, what, text, url }`.
 * @fires {CustomEvent} gameerror - An attribute or an option was wrong: `{ error }`.
 */
export class FortyThievesElement extends Base {
  /** @internal */
  static readonly observedAttributes = [...new Set([...TEXT_ATTRIBUTES, ...TEXT_ATTRIBUTES.map(aliasOf), 'paused'])];

  /** A name such as `hard` or `streets`, or a mix such as `runs:2`. `standard` by default. */
  declare rules: RulesInput | null;
  /** A number, `random`, `winnable` (the default), `daily`, or a date's deal such as `daily:2026-12-24`. */
  declare deal: number | string | null;
  /** A position as text. It wins over `deal`. */
  declare position: string | null;
  /** The games that New game offers, such as `forty-thieves lucas`. All of them by default. */
  declare games: string | readonly string[] | null;
  /** Whether a new player starts with safe cards going up by themselves. `on` by default. */
  declare autoCollect: 'on' | 'off' | boolean | null;
  /** `off` allows no hint, indicator or way back, and no review until the game is over. */
  declare assists: 'on' | 'off' | boolean | null;
  /** `off` allows no undo, redo, restart or way back. */
  declare undo: 'on' | 'off' | boolean | null;
  /** Keeps this widget's saves, settings and records apart from others'. `off` stores nothing. */
  declare storageKey: string | null;
  /** The address that shared links begin with. The page's own by default; `off` offers no link. */
  declare shareUrl: string | null;
  /** `auto` (the default) follows the system. */
  declare theme: 'auto' | 'light' | 'dark' | 'high-contrast' | null;
  /** `off` hides the buttons, for a page that has its own. */
  declare controls: 'on' | 'off' | boolean | null;
  /** The address of a copy of the script on the page's own origin, for the solver to run in; or `off` for no worker. */
  declare worker: string | null;

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #changed = new Set(TEXT_ATTRIBUTES);
  #shell: Shell | undefined;
  #widget: Widget | undefined;
  #storage: StoragePort | null = null;
  #deck: Deck | null = null;
  #daily: Daily | null = null;
  readonly #pictures = new DeckSheet();
  #stale = true;
  /** Lasts until a framework's props have been taken, or the element leaves the page. */
  #awaitingProps: AbortController | undefined;
  #loadTimer: ReturnType<typeof setTimeout> | undefined;

  static {
    for (const name of TEXT_ATTRIBUTES) {
      Object.defineProperty(this.prototype, propertyOf(name), {
        configurable: true,
        get(this: Element) {
          return attributeOf(this, name) ?? DEFAULTS[name] ?? null;
        },
        set(this: Element, value: unknown) {
          if (value == null) for (const spelling of [name, aliasOf(name)]) this.removeAttribute(spelling);
          else this.setAttribute(name, attributeText(value));
        },
      });
    }
  }

  /** While true, the clock and the player's input are stopped, and the cards are covered. */
  get paused(): boolean {
    return meansPaused(this.getAttribute('paused'));
  }

  set paused(paused: boolean) {
    if (!meansPaused(paused)) this.removeAttribute('paused');
    else if (!this.paused) this.setAttribute('paused', '');
  }

  /** Where games, records and settings are kept: `localStorage` by default. Setting it opens the game stored there. */
  get storage(): StoragePort | null {
    try {
      return this.#storage ?? localStorage;
    } catch {
      return null;
    }
  }

  set storage(storage: StoragePort | null) {
    if (storage != null && [storage.setItem, storage.removeItem].some((act) => typeof act !== 'function')) {
      throw new FortyThievesError('bad-options', '"storage" must have an id, getItems, setItem and removeItem.');
    }
    this.#storage = storage ?? null;
    this.#invalidate();
  }

  /** The site's own daily deal: whose midnight counts, the calendar's first day, and each date's deal and rules. */
  get daily(): Daily | null {
    return this.#daily;
  }

  set daily(daily: Daily | null) {
    this.#daily = daily ?? null;
    this.#invalidate();
  }

  /** Gives the address of a picture for each face, as `({ rank, suit }) => address`. */
  get deck(): Deck | null {
    return this.#deck;
  }

  set deck(deck: Deck | null) {
    if (deck != null && typeof deck !== 'function') {
      throw new FortyThievesError(
        'bad-options',
        '"deck" must be a function from a card to the address of its picture.',
      );
    }
    this.#deck = deck ?? null;
    if (this.isConnected) this.#pictures.show(this.#root, this.#deck);
  }

  /** The live game: null until the first `gamestart`, and a new one at each. What is sent to it is shown and spoken. */
  get game(): Game | null {
    return this.#widget?.controller.game ?? null;
  }

  /** The controller that this element shows. Its options follow the element's attributes. */
  get controller(): Controller {
    return this.#update().controller;
  }

  /**
   * Deals a new game at once, without asking the player. `rules` are the attribute's unless given.
   * Rejects with a `FortyThievesError` if an option is wrong, and the game in play goes on.
   */
  newGame(options: NewGameOptions = {}): Promise<Game> {
    return this.controller.newGame(options?.rules ? { ...options, rules: rulesNamed(options.rules) } : options || {});
  }

  /** Shows a hint, as the Hint button does. Gives `undefined` if the game is won, or changes before the answer comes. */
  hint(): Promise<Hint | undefined> {
    return this.controller.hint();
  }

  /**
   * Opens a dialog, as its button does, once there is a game.
   * @throws {FortyThievesError} `bad-options`, for a name that is no dialog's
   */
  open(name: DialogName): void {
    if (!DIALOG_NAMES.includes(name)) {
      throw new FortyThievesError('bad-options', `The dialog must be one of ${DIALOG_NAMES.join(', ')}.`);
    }
    const { controller, view } = this.#update();
    if (controller.game) view.dialogs.open(name);
    else void controller.ready.then(() => view.dialogs.open(name));
  }

  /** Focuses the table. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.#update().view.focus(options);
  }

  /** @internal */
  connectedCallback(): void {
    // Properties that were set before the element was defined hide its accessors.
    const own = this as Record<string, unknown>;
    for (const name of [...TEXT_ATTRIBUTES.map(propertyOf), 'paused', ...OBJECTS]) {
      if (!Object.hasOwn(own, name)) continue;
      const value = own[name];
      delete own[name];
      own[name] = value;
    }
    const page = this.ownerDocument;
    if (!page.defaultView) return;
    adoptStyles(this.#root);
    this.#pictures.show(this.#root, this.#deck);
    measureAbove(this.#openShell().box);
    this.#stale = true;
    if (!this.#widget)
      watchHydration(this, (this.#awaitingProps = new AbortController()).signal, () => this.#takeProps());
    if (this.#widget || !isLoading(page)) return this.#updateSoon();
    page.addEventListener('DOMContentLoaded', () => this.#updateSoon(), { once: true });
    this.#loadTimer = setTimeout(() => this.#updateSoon(), PAGE_LOAD_MS);
  }

  /** @internal */
  connectedMoveCallback(): void {
    const window = this.ownerDocument.defaultView;
    if (window) this.#widget?.moved(window);
  }

  /** @internal */
  disconnectedCallback(): void {
    clearTimeout(this.#loadTimer);
    this.#awaitingProps?.abort();
    this.#widget?.leave();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    this.#changed.add(TEXT_ATTRIBUTES.find((known) => aliasOf(known) === name) ?? name);
    this.#invalidate();
    // An advert is in front of the player at once.
    if (name === 'paused') this.#widget?.controller.configure({ paused: this.paused });
  }

  /** Sets the properties that a framework was given and could not pass on, unless the page has set them since. */
  #takeProps(): void {
    const props = this.#awaitingProps?.signal.aborted === false && renderedProps(this);
    if (!props) return;
    this.#awaitingProps?.abort();
    const own = this as Record<string, unknown>;
    for (const name of TEXT_ATTRIBUTES) {
      const value = props[propertyOf(name)] ?? props[name];
      const written = attributeOf(this, name);
      const lost =
        value === false ? written === null : typeof value === 'object' && (written ?? `${value}`) === `${value}`;
      if (lost) own[propertyOf(name)] = value;
    }
    if (props.storage && !this.#storage) own.storage = props.storage;
    if (props.deck && !this.#deck) own.deck = props.deck;
    if (props.daily && !this.#daily) own.daily = props.daily;
  }

  #openShell(): Shell {
    if (!this.#shell) this.#root.append((this.#shell = createShell()).box);
    return this.#shell;
  }

  #invalidate(): void {
    this.#stale = true;
    if (this.#widget) this.#updateSoon();
  }

  /** Attributes that are set together lead to one deal. */
  #updateSoon(): void {
    queueMicrotask(() => this.isConnected && this.ownerDocument.defaultView && this.#update());
  }

  #update(): Widget {
    this.#takeProps();
    if (this.#widget && !this.#stale) return this.#widget;
    const changed = [...this.#changed];
    const widget = (this.#widget ??= new Widget(this, this.#openShell()));
    const window = this.isConnected && this.ownerDocument.defaultView;
    this.#stale = false;
    this.#changed.clear();
    widget.follow(changed);
    if (window) widget.enter(window);
    return widget;
  }
}
