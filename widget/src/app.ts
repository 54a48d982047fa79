import type { Change, Game } from 'forty-thieves';
import type { Hint } from 'forty-thieves/solver';
import { readAttributes, readChoice } from './attributes.js';
import type { Context } from './context.js';
import { createMenus } from './view/dialogs/menus.js';
import { hasFocus } from './dom/nodes.js';
import type { Emit } from './events.js';
import { listenToPlayer } from './input/listen.js';
import { en } from './locales/en.js';
import { wordsFor } from './locales/language.js';
import { SHARED_CHANGE } from './locales/registry.js';
import { createDealer, type Arrival } from './play/dealer.js';
import { createKeeper } from './play/keeper.js';
import { readOptions, type NewGameOptions, type Order } from './play/order.js';
import { createSession } from './play/session.js';
import { createSolver } from './solver/client.js';
import { createSound } from './output/sound.js';
import { roundTitle } from './speech/names.js';
import { inProgress, type Round } from './storage/rounds.js';
import { takeSeat } from './storage/seats.js';
import { DEFAULT_SETTINGS, readSettings, writeSettings, type Settings } from './storage/settings.js';
import { createStore, type Store } from './storage/store.js';
import type { Control } from './view/bars/controls.js';
import { fullScreenSwitch } from './view/bars/full-screen.js';
import { welcomePanel } from './view/bars/welcome.js';
import { createView } from './view/view.js';
import { watchPage } from './watch-page.js';

/** The widget's parts, wired together. */
export interface App {
  readonly element: HTMLElement;
  readonly game: Game | undefined;
  /** Comes to life in the host's document, until the signal aborts. */
  enter(signal: AbortSignal): void;
  /** Follows the attributes that have changed. With `options`, deals those and not what the attributes ask for. */
  update(changed: readonly string[], options?: NewGameOptions): Promise<void>;
  hint(): Promise<Hint | undefined>;
}

/** Long enough for the win to be heard, and for the cards to set off, before a dialog covers both. */
const WIN_DIALOG_MS = 1200;

export function createApp(host: HTMLElement, emit: Emit): App {
  const context: Context = { words: en, settings: DEFAULT_SETTINGS };
  const attribute = (name: string): string => host.getAttribute(name) ?? '';
  let store: Store;
  let storageKey: string | undefined;
  let seat = 1;
  let page: Order = {};
  let seated: AbortController | undefined;
  let opened = false;
  let present = false;
  let visible = true;
  let winTimer: ReturnType<typeof setTimeout> | undefined;

  const view = createView(context, press, () => keeper.checkClock());
  const { voice, dialog } = view;
  const sound = createSound(context);
  const solver = createSolver(() => attribute('worker'));
  const dealer = createDealer(context, solver, arrive, () => voice.begin(undefined, context.words.dealing));
  const menus = createMenus({ context, dialog, dealer, store: () => store, changeSettings });
  const startWinnable = (): void => menus.deal({ rules: dealer.round!.game.state.rules });
  const session = createSession({ context, view, solver, sound, emit, keep, startWinnable });
  const keeper = createKeeper({
    context,
    dealer,
    store: () => store,
    attending: () => present && visible && !host.ownerDocument.hidden && !dialog.element.open && !view.covered,
    tick: session.showStatus,
  });

  listenToPlayer(context, view, session, () => dealer.round?.game.state, menus.keys);
  // After the keys, which keep Escape for themselves while a card is held.
  const toggleFullScreen = fullScreenSwitch(view.element, view.controls.showFullScreen);
  view.table.element.addEventListener('focusin', ({ target }) => {
    if (context.settings.greeted || !context.settings.shortcuts || (target as Element).matches(':active')) return;
    voice.warn(context.words.greeting);
    changeSettings({ greeted: true });
  });

  function press(control: Control): void {
    if (control === 'undo' || control === 'redo' || control === 'collect') session.send({ type: control });
    else if (control === 'hint') void session.hint();
    else if (control === 'fullScreen') toggleFullScreen();
    else if (control !== 'sound') menus[control]();
    else {
      changeSettings({ sound: !context.settings.sound });
      voice.add(context.words.sound(context.settings.sound));
      sound.chime();
    }
  }

  function keep(round: Round, changes?: readonly Change[]): void {
    view.cover();
    const bests = keeper.keep(round, changes);
    if (!changes) return;
    clearTimeout(winTimer);
    dialog.positionChanged();
    // A player who is busy elsewhere on the page keeps the focus there.
    const modal = (): boolean =>
      visible && (hasFocus(view.element) || host.ownerDocument.activeElement === host.ownerDocument.body);
    if (bests && present) winTimer = setTimeout(() => dialog.element.open || menus.win(bests, modal()), WIN_DIALOG_MS);
  }

  function arrive(round: Round, how: Arrival): void {
    clearTimeout(winTimer);
    dialog.close();
    round.game.setAutoCollect(context.settings.autoCollect);
    session.begin(round, how);
    welcome(how === 'found' && inProgress(round));
    keeper.checkClock();
    emit('gamestart', { game: round.game });
  }

  function welcome(shown: boolean): void {
    const { words } = context;
    const title = shown ? roundTitle(words, dealer.round!) : '';
    const resume = (): void => {
      view.table.focus();
      keep(dealer.round!);
      voice.say(words.resumed(title));
    };
    view.cover(shown ? welcomePanel(words, title, resume, menus.newGame) : undefined);
  }

  function changeSettings(change: Partial<Settings>): void {
    writeSettings(store, change);
    // Every widget on the page hears this and refreshes, this one too.
    dispatchEvent(new Event(SHARED_CHANGE));
  }

  /** Takes in the language, the settings and the looks as they now are. */
  function refresh(): void {
    const before = { ...context };
    const [words, language] = wordsFor(host);
    const autoCollect = readChoice(host, 'auto-collect') === 'on';
    context.words = words;
    const settings = (context.settings = { ...DEFAULT_SETTINGS, autoCollect, ...readSettings(store) });
    view.dress(readChoice(host, 'theme'), language, readChoice(host, 'controls') === 'on');
    view.controls.show(dealer.round?.game);
    if (view.covered && words.continue !== before.words.continue) welcome(true);
    if (settings.autoCollect !== before.settings.autoCollect) dealer.round?.game.setAutoCollect(settings.autoCollect);
    if (settings.indicator !== before.settings.indicator) session.updateOutlook();
    keeper.checkClock();
  }

  function sitDown(wanted?: number): void {
    seated?.abort();
    seated = new AbortController();
    seat = takeSeat(storageKey!, seated.signal, wanted);
  }

  function openStore(): void {
    if (storageKey === attribute('storage-key').trim()) return;
    storageKey = attribute('storage-key').trim();
    store = createStore(storageKey, (trouble) => voice.warn(context.words[trouble]));
    if (present) sitDown();
  }

  return {
    element: view.element,
    get game() {
      return dealer.round?.game;
    },
    enter(signal) {
      openStore();
      present = true;
      sitDown(seat);
      dealer.moveTo({ store, seat, page });
      view.table.watchSize(signal, (nowVisible) => {
        visible = nowVisible;
        // A hidden modal dialog would leave the whole page inert, with no way out.
        if (!visible) dialog.close();
        keeper.checkClock();
      });
      watchPage(host, signal, refresh, keeper.saveTime);
      signal.addEventListener('abort', () => {
        present = false;
        seated!.abort();
        clearTimeout(winTimer);
        dialog.close();
        keeper.checkClock();
        session.rest();
        solver.rest();
        sound.rest();
      });
      session.updateOutlook();
    },
    async update(changed, options) {
      openStore();
      refresh();
      const asked = readAttributes(host, changed, (error, name) => {
        voice.warn(context.words.badAttribute(name, error));
        emit('gameerror', { error });
      });
      // The first time, even wrong attributes must lead to a game.
      const reopen = asked.reopen || !opened;
      opened = true;
      if (reopen) page = asked.page;
      if (reopen || options) voice.say('');
      dealer.moveTo({ store, seat, page });
      const order = options && readOptions(options, page);
      if (order instanceof Error) emit('gameerror', { error: order });
      else if (order) return dealer.deal(order, true);
      if (reopen) await dealer.open();
      if (order) throw order;
    },
    hint: session.hint,
  };
}
