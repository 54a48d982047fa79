import type { Controller, News, PastGame, Question, Snapshot } from 'forty-thieves/controller';
import { hasFocus } from '../../dom/nodes.js';
import { onShow } from '../review/on-show.js';
import { choicesPage, textPage, wastePage } from './cards.js';
import { dailyPage } from './daily.js';
import { Dialog, type DialogOwner } from './dialog.js';
import { helpPage, keysPage } from './help.js';
import type { DialogName, SiteChoices } from './names.js';
import { newGameForm, newGamePage, type NewGameActions } from './new-game.js';
import { confirmPage, type Page } from './parts.js';
import { recordsPage } from './records.js';
import { settingsPage } from './settings.js';
import { sharePage } from './share.js';
import { winPage } from './win.js';

export interface DialogsOwner extends DialogOwner {
  site(): SiteChoices;
  /** Whether the widget is laid out at all. */
  visible(): boolean;
}

/** A dialog that is open. Its page is built anew when the language changes. */
interface Shown {
  build(snapshot: Snapshot): Page;
  /** What it is about. It closes when that changes. */
  readonly about?: 'position' | 'question';
  /** The part of a snapshot that it shows, if that may change while it is open. */
  watches?(snapshot: Snapshot): unknown;
  /** Whether it stays when another game comes to the table, as one may from a file or from another tab. */
  readonly outlastsGame?: boolean;
  readonly aside?: boolean;
}

/** Long enough for the win to be heard, and for the cards to set off, before a dialog covers both. */
const WIN_DIALOG_MS = 1200;

/** Opens each dialog on the latest snapshot, and passes what is chosen in it to the controller. */
export class Dialogs {
  readonly #controller: Controller;
  readonly #owner: DialogsOwner;
  readonly #dialog: Dialog;
  #shown: Shown | undefined;
  #winTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(controller: Controller, owner: DialogsOwner) {
    this.#controller = controller;
    this.#owner = owner;
    this.#dialog = new Dialog({ ...owner, toggled: () => this.#toggled() });
  }

  get element(): HTMLDialogElement {
    return this.#dialog.element;
  }

  open(name: DialogName | 'keys' | 'result'): void {
    const { phase, paused } = this.#controller.snapshot;
    if (phase === 'dealing' || !this.element.isConnected || !this.#owner.visible()) return;
    if (name === 'review') return this.#review();
    const shown = this.#named(name);
    // While the game is paused, no dialog may show the cards.
    if (shown && !(paused && shown.about)) this.#show(shown);
  }

  close(): void {
    clearTimeout(this.#winTimer);
    this.#dialog.close();
  }

  place(): void {
    this.#dialog.place();
  }

  /** Opens, closes or redraws the dialog as a new snapshot calls for. */
  follow(snapshot: Snapshot, before: Snapshot | undefined, news: News | undefined): void {
    const happened = (type: string): boolean => !!news?.happenings.some((happening) => happening.type === type);
    const { question, words, paused } = snapshot;
    const shown = this.#shown;
    if (happened('change')) clearTimeout(this.#winTimer);
    if (question && shown?.about !== 'question') this.#ask(question);
    else if (
      (happened('start') && !shown?.outlastsGame) ||
      (paused && !before?.paused) ||
      (snapshot.review && !before?.review) ||
      (shown?.about === 'position' && snapshot.state !== before?.state) ||
      (shown?.about === 'question' && !question)
    ) {
      this.close();
    } else if (shown && before && (words !== before.words || shown.watches?.(snapshot) !== shown.watches?.(before))) {
      this.#show(shown);
    }
    if (happened('win') && this.element.isConnected) this.#winTimer = setTimeout(() => this.#showWin(), WIN_DIALOG_MS);
  }

  #named(name: Exclude<DialogName, 'review'> | 'keys' | 'result'): Shown | undefined {
    const controller = this.#controller;
    const site = this.#owner.site();
    switch (name) {
      case 'new-game': {
        const form = newGameForm(controller.snapshot.state.rules, site.games);
        const actions = this.#gameActions();
        return { build: (snapshot) => newGamePage(snapshot, form, site.games, actions) };
      }
      case 'daily': {
        const calendar = { month: undefined };
        const play = (date?: string): unknown => controller.requestGame({ deal: date ? `daily:${date}` : 'daily' });
        return {
          build: (snapshot) => dailyPage(snapshot, calendar, this.#owner.site().locale, play),
          watches: ({ today }) => today,
        };
      }
      case 'records':
        return this.#records();
      case 'settings':
        return { build: (snapshot) => settingsPage(snapshot, controller.changeSettings) };
      case 'help':
        return { build: ({ words, state }) => helpPage(words, state.rules) };
      case 'keys':
        return { build: ({ words, state }) => keysPage(words, state.rules) };
      case 'see-waste':
        return { build: (snapshot) => wastePage(snapshot.words, onShow(snapshot).state), about: 'position' };
      case 'table-as-text':
        return { build: (snapshot) => textPage(onShow(snapshot), controller.describe), about: 'position' };
      case 'share':
        return this.#share();
      case 'result':
        return controller.snapshot.phase === 'won' ? this.#result() : undefined;
    }
  }

  /** A review is no dialog, since it needs the table. */
  #review(past?: PastGame): void {
    if (this.#controller.snapshot.paused) return;
    this.close();
    this.#controller.review(past);
  }

  /** The dialog stays until the game is there, so that Cancel on a question can lead back to it. */
  #gameActions(): NewGameActions {
    const controller = this.#controller;
    return {
      deal: controller.requestGame,
      continueGame: controller.continueGame,
      restart: () => (controller.snapshot.can.undo ? controller.requestRestart() : this.close()),
      setWinnableOnly: (winnableOnly) => controller.changeSettings({ winnableOnly }),
      showDaily: () => this.open('daily'),
    };
  }

  #records(): Shown {
    const controller = this.#controller;
    const { exportGames, importGames } = controller;
    const form = { outcome: undefined };
    const share = (past: PastGame): void => {
      const shown = this.#share(past);
      if (shown) this.#show(shown);
    };
    const tryAgain = async (past: PastGame): Promise<void> => {
      await controller.tryAgain(past).catch(() => controller.notify((words) => words.damaged));
      if (!controller.snapshot.question) this.close();
    };
    const past = {
      review: (game: PastGame) => this.#review(game),
      tryAgain,
      share: this.#owner.site().shareAddress && share,
    };
    const records: Shown = {
      build: (snapshot) =>
        recordsPage(snapshot, form, { askToReset, exportGames, importGames, past, redraw: () => this.#show(records) }),
      watches: ({ records }) => records,
      outlastsGame: true,
    };
    const reset = (): void => {
      controller.resetRecords();
      this.#show(records);
    };
    const askToReset = (): void =>
      this.#show({
        build: ({ words }) =>
          confirmPage(words, {
            title: words.reset,
            text: words.resetText,
            label: words.reset,
            yes: reset,
            no: () => this.#show(records),
          }),
      });
    // Another tab may have won a game since.
    void controller.refresh({ game: false });
    return records;
  }

  #share(past?: PastGame): Shown | undefined {
    const address = this.#owner.site().shareAddress?.();
    if (address === undefined) return undefined;
    return {
      build: ({ words }) => sharePage(words, this.#controller.share(address, past)),
      about: past ? undefined : 'position',
    };
  }

  #result(): Shown {
    const share = this.#owner.site().shareAddress && (() => this.open('share'));
    const actions = { newGame: () => this.open('new-game'), review: () => this.#review(), share };
    return {
      build: (snapshot) => winPage(snapshot, this.#controller.share('')?.text ?? '', actions),
      about: 'position',
    };
  }

  #showWin(): void {
    const { frame } = this.#owner;
    const page = frame.ownerDocument;
    // A player who is busy elsewhere on the page keeps the focus there.
    const modal = this.#owner.visible() && (hasFocus(frame) || page.activeElement === page.body);
    if (!this.element.open && !this.#controller.snapshot.paused) this.#show({ ...this.#result(), aside: !modal });
  }

  #ask(asked: Question): void {
    const controller = this.#controller;
    const back = this.#shown;
    const cancel = (): void => (back ? this.#show(back) : this.close());
    this.#show({
      about: 'question',
      build({ words, question = asked }) {
        const { kind, title, text, choices } = question;
        if (kind === 'count') return choicesPage(title, choices, controller.answer);
        return confirmPage(words, { title, text, label: choices[0], yes: () => controller.answer(0), no: cancel });
      },
    });
  }

  #show(shown: Shown): void {
    const { snapshot } = this.#controller;
    this.#shown = shown;
    this.#dialog.show(shown.build(snapshot), { words: snapshot.words, modal: !shown.aside });
  }

  #toggled(): void {
    if (!this.element.open) this.#shown = undefined;
    // A question that is no longer on show has been cancelled.
    if (this.#shown?.about !== 'question' && this.#controller.snapshot.question) this.#controller.answer();
    this.#owner.toggled();
  }
}
