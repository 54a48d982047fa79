import type { Controller, News, Snapshot } from 'forty-thieves/controller';
import { hasFocus } from '../../dom/nodes.js';
import { textPage, wastePage } from './cards.js';
import { dailyPage } from './daily.js';
import { Dialog, type DialogOwner, type ShowOptions } from './dialog.js';
import { helpPage, keysPage } from './help.js';
import type { DialogName, SiteChoices } from './names.js';
import { newGamePage } from './new-game.js';
import type { Page, PageBuilder } from './page.js';
import { questionPage, searchPage } from './question.js';
import { recordsPage } from './records.js';
import { resultPage } from './result.js';
import { settingsPage } from './settings.js';
import { sharePage } from './share.js';

export interface DialogsOwner extends Omit<DialogOwner, 'dismissed'> {
  site(): SiteChoices;
  /** Whether the widget is laid out at all. */
  visible(): boolean;
}

const PAGES: Record<Exclude<DialogName, 'review'> | 'keys', () => PageBuilder> = {
  'new-game': () => newGamePage,
  daily: dailyPage,
  records: recordsPage,
  settings: () => settingsPage,
  help: () => helpPage,
  keys: () => keysPage,
  'see-waste': () => wastePage,
  'table-as-text': () => textPage,
  share: sharePage,
  result: () => resultPage,
};

/** Long enough for the win to be heard, and for the cards to set off, before a dialog covers both. */
const RESULT_MS = 1200;
/** Most deals are found before this, and need no word of the search. */
const SEARCH_MS = 400;

/** Shows pages in the dialog, and keeps the one on show in step with the snapshot. */
export class Dialogs {
  readonly #controller: Controller;
  readonly #owner: DialogsOwner;
  readonly #dialog: Dialog;
  /** The pages that led to the one on show, which is the last. Each has the control that was left for the next. */
  #trail: { readonly build: PageBuilder; page?: Page; focusAt?: number }[] = [];
  #modal = true;
  #searchTimer: ReturnType<typeof setTimeout> | undefined;
  #resultTimer: ReturnType<typeof setTimeout> | undefined;
  /** The result waits for the end of a pause, or for the widget to be back on the page. */
  #resultWaits = false;

  constructor(controller: Controller, owner: DialogsOwner) {
    this.#controller = controller;
    this.#owner = owner;
    this.#dialog = new Dialog({
      ...owner,
      toggled: () => this.#toggled(),
      dismissed: () => controller.snapshot.searching && controller.cancelDeal(),
    });
  }

  get element(): HTMLDialogElement {
    return this.#dialog.element;
  }

  open(name: DialogName | 'keys', modal = true): void {
    const { phase, paused } = this.#controller.snapshot;
    if (phase === 'dealing' || !this.element.isConnected || (modal && !this.#owner.visible())) return;
    if (name === 'result' && phase !== 'won') return;
    if (name === 'share' && !this.#owner.site().shareAddress) return;
    // While the game is paused, nothing may show the cards.
    if (paused && ['see-waste', 'table-as-text', 'share', 'review', 'result'].includes(name)) {
      this.#resultWaits ||= name === 'result';
    } else if (name === 'review') {
      // A review is no dialog, since it needs the table.
      this.close();
      this.#controller.review();
    } else this.#begin(PAGES[name](), modal);
  }

  close(): void {
    this.#dialog.close();
  }

  /** The widget is leaving the page. */
  leave(): void {
    this.close();
    clearTimeout(this.#searchTimer);
    this.#resultWaits ||= !!this.#resultTimer;
    this.#cancelResult();
  }

  place(): void {
    this.#dialog.place();
  }

  /** Opens, closes or redraws the dialog as a new snapshot calls for. */
  follow(snapshot: Snapshot, before: Snapshot | undefined, news: News | undefined): void {
    const happened = (type: string): boolean => !!news?.happenings.some((happening) => happening.type === type);
    const { question, words, paused, review, searching } = snapshot;
    const [first, page] = [0, -1].map((index) => this.#trail.at(index)?.page);
    const pauses = paused && !before?.paused;
    const reviews = review && !before?.review;
    if (pauses && first?.look === 'result') this.#resultWaits = true;

    if (question && page?.about !== 'question') {
      if (page) this.#go(questionPage(question));
      else this.#begin(questionPage(question), true);
    } else if (
      pauses ||
      reviews ||
      // The dialog would hide why its deal did not come.
      (happened('error') && snapshot.message?.offers.some(({ kind }) => kind === 'try-again')) ||
      (happened('start') && !page?.outlastsGame) ||
      (page?.about === 'position' && snapshot.state !== before?.state) ||
      (page?.about === 'question' && happened('change'))
    ) {
      this.close();
    } else if ((page?.about === 'question' && !question) || (page?.about === 'search' && !searching)) {
      this.#back();
    } else if (page && before) {
      const watched = page.watches?.(before);
      const stale = page.watches?.(snapshot).some((part, index) => part !== watched?.[index]);
      if (stale || words !== before.words) this.#show({ focusAt: this.#dialog.focusAt, quiet: words === before.words });
      else page.update?.(snapshot);
    }

    if (searching !== before?.searching) clearTimeout(this.#searchTimer);
    if (searching && !before?.searching) {
      this.#searchTimer = setTimeout(() => this.element.open && this.#go(searchPage), SEARCH_MS);
    }

    if (happened('change') || happened('start') || reviews) {
      this.#cancelResult();
      this.#resultWaits = false;
    }
    if (happened('win')) this.#resultTimer = setTimeout(() => this.#offerResult(), RESULT_MS);
    if (this.#resultWaits && !paused && this.element.isConnected) this.#offerResult();
  }

  #cancelResult(): void {
    clearTimeout(this.#resultTimer);
    this.#resultTimer = undefined;
  }

  #offerResult(): void {
    const { frame } = this.#owner;
    const page = frame.ownerDocument;
    this.#cancelResult();
    this.#resultWaits = false;
    // A player who is busy elsewhere on the page keeps the focus there.
    const modal = this.#owner.visible() && (hasFocus(frame) || page.activeElement === page.body);
    if (!this.element.open) this.open('result', modal);
  }

  /** Shows a page in place of all that the dialog had. */
  #begin(build: PageBuilder, modal: boolean): void {
    // A dialog cannot become modal while it is open.
    if (modal !== this.#modal) this.close();
    // A player who has seen the result, or gone past it, is not shown it again.
    this.#cancelResult();
    this.#modal = modal;
    this.#trail = [{ build }];
    this.#show();
  }

  #go(build: PageBuilder): void {
    this.#trail.at(-1)!.focusAt = this.#dialog.focusAt;
    this.#trail.push({ build });
    // In a dialog that is not modal, the focus would be lost with the control that had it.
    this.#show({ focusAt: this.#modal || !hasFocus(this.element) ? undefined : 0 });
  }

  #back(): void {
    if (this.#trail.length < 2) return this.close();
    this.#trail.pop();
    this.#show({ focusAt: this.#trail.at(-1)!.focusAt });
  }

  #show(options?: Pick<ShowOptions, 'focusAt' | 'quiet'>): void {
    const controller = this.#controller;
    const { snapshot } = controller;
    const step = this.#trail.at(-1)!;
    const back = (): void => this.#back();
    step.page = step.build({
      snapshot,
      controller,
      site: this.#owner.site(),
      go: (next) => this.#go(next),
      back,
      close: () => this.close(),
    });
    if (step.page.isEmpty) return this.#back();
    const leadsBack = this.#trail.length > 1 && step.page.look !== 'asks';
    this.#dialog.show(step.page, {
      words: snapshot.words,
      modal: this.#modal,
      back: leadsBack ? back : undefined,
      ...options,
    });
  }

  #toggled(): void {
    if (!this.element.open) this.#trail = [];
    // A question that is no longer on show has been cancelled.
    if (this.#trail.at(-1)?.page?.about !== 'question' && this.#controller.snapshot.question) this.#controller.answer();
    this.#owner.toggled();
  }
}
