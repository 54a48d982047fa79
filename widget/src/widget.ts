import { formatRules, FortyThievesError } from 'forty-thieves';
import {
  createController,
  type Controller,
  type ControllerOptions,
  type Daily,
  type News,
  type StoragePort,
} from 'forty-thieves/controller';
import { addressOf, takeSharedLink } from './adapters/address.js';
import { languageOf, localeOf, type Language } from './adapters/language.js';
import { askToPersist, LOCAL_STORAGE } from './adapters/local-storage.js';
import * as neighbours from './adapters/neighbours.js';
import { isShown, isWithinReach, watchPage } from './adapters/page.js';
import { startWorker } from './adapters/start-worker.js';
import { DEFAULTS, errorIn, readChoice, readGames, readRules, shareAddress, textOf } from './attributes.js';
import { emit } from './events.js';
import { listenToPlayer } from './input/listen.js';
import { Sound } from './output/sound.js';
import { ownGames, rulesNamed, withNames } from './own-games.js';
import { troubleWith } from './view/dialogs/problems.js';
import { View, type Shell } from './view/view.js';

/** What a widget reads from its element. */
export type Host = HTMLElement & {
  readonly storage: StoragePort | null;
  readonly daily: Daily | null;
  readonly paused: boolean;
};

/** Joins one element to a controller: attributes and the page go in as options, and news comes out to the view. */
export class Widget implements neighbours.Neighbour {
  readonly host: Host;
  readonly controller: Controller;
  readonly view: View;
  readonly #sound = new Sound();
  #language: Language;
  #worker: { readonly file: string; readonly start: ControllerOptions['worker'] } | undefined;
  #seat: number | undefined;
  #stay: AbortController | undefined;
  /** Whether another tab has stored something since the game on the table was last compared with storage. */
  #behind = false;
  #wasAttended = false;

  constructor(host: Host, shell: Shell) {
    this.host = host;
    this.#language = languageOf(host);
    this.controller = createController(this.#options());
    this.view = new View(shell, this.controller, {
      attentionChanged: () => this.#checkAttention(),
      chime: () => this.#sound.chime(),
    });
    listenToPlayer(this.view, this.controller);
    for (const type of ['pointerover', 'pointerdown', 'focusin', 'keydown']) {
      shell.box.addEventListener(type, () => this.#approached(type !== 'pointerover'), { capture: true });
    }
    this.#followNews();
  }

  get storageKey(): string {
    return textOf(this.host, 'storage-key');
  }

  get asksFor(): string {
    const { deal, rules, position } = this.#game();
    // Any deal is as good as another to a widget that names none.
    const named = deal?.replace(/^(random|winnable)$/i, '');
    return [named, rules ?? DEFAULTS.rules, position].join('\n').toLowerCase();
  }

  /** Comes to life in the host's window. */
  enter(window: Window): void {
    if (this.#stay) return;
    const { controller } = this;
    const { signal } = (this.#stay = new AbortController());
    controller.reopen();
    this.view.watchSize(signal);
    watchPage(this.host, window, signal, {
      changed: () => this.follow([]),
      returned: () => {
        this.#checkAttention();
        this.#catchUp();
      },
      leaving: () => {
        controller.configure({ attended: (this.#wasAttended = false) });
        void controller.flush();
      },
      storedElsewhere: () => {
        this.#behind = true;
        // Each move in another tab changes a site's local copy, which is no reason to ask the site.
        if (!('getItems' in (this.host.storage ?? {}))) void controller.refresh({ game: false });
      },
      addressChanged: () => this.#openLink(window),
    });
    this.#checkAttention();
    this.#openLink(window);
    if (controller.game) this.#catchUp();
  }

  /** The host has other ancestors, and never left the page. */
  moved(window: Window): void {
    this.#stay?.abort();
    this.#stay = undefined;
    this.enter(window);
    this.follow([]);
  }

  leave(): void {
    this.#stay?.abort();
    this.#stay = undefined;
    this.view.leave();
    this.controller.close();
    this.#sound.release();
    neighbours.leaveSeat(this);
    // The widget that takes this one's place may have read storage before our last write.
    void this.controller.flush().then(() => neighbours.tellNeighbours(this));
  }

  /** Takes in the attributes and the page as they now are. Wrong ones among those `changed` are reported. */
  follow(changed: readonly string[]): void {
    const { host, controller, view } = this;
    this.#language = languageOf(host, this.#language);
    const address = textOf(host, 'share-url');
    const games = readGames(host);
    view.setLooks({
      theme: readChoice(host, 'theme'),
      language: this.#language.tag,
      rightToLeft: this.#language.rightToLeft,
      locale: localeOf(host),
      controls: readChoice(host, 'controls') === 'on',
      games,
      ownGames: ownGames().flatMap(({ name, rules }) => (games.includes(name) ? rules : [])),
      hasOwnDaily: !!host.daily?.game,
      pageRules: readRules(host),
      shared: (share) => emit(host, 'share', share),
      shareAddress: this.#sharesLinks ? () => (address && shareAddress(host, address)) || addressOf(host) : undefined,
    });
    controller.configure(this.#options());
    this.#checkAttention();
    for (const name of changed) {
      const error = errorIn(host, name);
      if (!error) continue;
      controller.notify((words) => words.badAttribute(name, error));
      emit(host, 'error', { error });
    }
  }

  storedNextDoor(): void {
    void this.controller.refresh();
  }

  neighboursChanged(): void {
    if (!this.#stay) return;
    this.controller.configure({ seat: this.#takeSeat() });
    this.#checkAttention();
  }

  get #sharesLinks(): boolean {
    return textOf(this.host, 'share-url').toLowerCase() !== 'off';
  }

  get #attended(): boolean {
    // Styles matter only once the clock can run, and asking for them would slow the first visit.
    const isSeen = !this.controller.snapshot.begun || isShown(this.host);
    return (
      !!this.#stay && this.view.showsTable && isSeen && isWithinReach(this.host) && !neighbours.isLeftForAnother(this)
    );
  }

  #game(): { deal?: string; rules?: string; position?: string } {
    const [deal, rules, position] = ['deal', 'rules', 'position'].map((name) => textOf(this.host, name) || undefined);
    const named = rulesNamed(rules);
    return { deal, rules: typeof named === 'object' ? formatRules(named) : named, position };
  }

  #takeSeat(): number {
    return (this.#seat = neighbours.seatOf(this, this.#seat));
  }

  #options(): ControllerOptions {
    const { host } = this;
    const file = textOf(host, 'worker');
    if (this.#worker?.file !== file) {
      this.#worker = { file, start: () => (host.isConnected ? startWorker(file) : undefined) };
    }
    return {
      ...this.#game(),
      seat: this.#takeSeat(),
      storage: host.storage ?? LOCAL_STORAGE,
      localCopy: LOCAL_STORAGE,
      storageKey: this.storageKey,
      autoCollect: readChoice(host, 'auto-collect') === 'on',
      assists: readChoice(host, 'assists') === 'on',
      undo: readChoice(host, 'undo') === 'on',
      daily: withNames(host.daily),
      titles: ownGames(),
      paused: host.paused,
      words: this.#language.catalogues,
      worker: this.#worker.start,
    };
  }

  #followNews(): void {
    const { controller, view, host } = this;
    let shared = controller.snapshot;
    controller.subscribe((news: News) => {
      const { snapshot } = controller;
      view.draw(snapshot, news);
      this.#sound.hear(news, snapshot.settings.sound);
      if (news.happenings.some(({ type }) => type === 'change')) this.#played();
      if (news.happenings.some(({ type }) => type === 'firstmove') && this.storageKey !== 'off') askToPersist();
      // No event says that a page has hidden the widget by its styles, so each tick of the clock looks.
      if (!news.happenings.length && snapshot.timeMs !== shared.timeMs) this.#checkAttention();
      const stored = snapshot.settings !== shared.settings || snapshot.records !== shared.records;
      shared = snapshot;
      if (stored && neighbours.hasNeighbours(this)) void controller.flush().then(() => neighbours.tellNeighbours(this));
      // Last, so that the page's listeners find the table as the event describes it.
      for (const { type, detail } of news.happenings) emit(host, type, detail);
    });
  }

  #checkAttention(): void {
    this.#wasAttended = this.#attended;
    this.controller.configure({ attended: this.#wasAttended });
  }

  /** Two windows may stand side by side, and then nothing but the player's hand says which they have returned to. */
  #approached(toPlay: boolean): void {
    if (toPlay) this.#played();
    if (this.#behind) this.#catchUp();
  }

  /** Play shows that the widget may be within reach again, whatever the page has or has not said. */
  #played(): void {
    neighbours.turnTo(this);
    if (this.#stay && !this.#wasAttended) this.#checkAttention();
  }

  #catchUp(): void {
    this.#behind = false;
    void this.controller.refresh();
  }

  #openLink(window: Window): void {
    const save = this.#sharesLinks && takeSharedLink(this.host, window);
    if (!save) return;
    this.controller.newGame({ save }).catch((error: unknown) => {
      if (!(error instanceof FortyThievesError)) throw error;
      this.controller.notify((words) => words.badShared[troubleWith(error)]);
    });
  }
}
