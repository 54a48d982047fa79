import { variantOf, type Change } from 'forty-thieves';
import type { Controller, News, OfferKind, Snapshot } from 'forty-thieves/controller';
import { fill, hasFocus, html, setAttribute, setParts } from '../dom/nodes.js';
import { createAnnouncer } from '../output/announcer.js';
import { addWhereFocusIs, sayWhereFocusIs } from '../output/whereabouts.js';
import { createControls, type Control, type Controls } from './bars/controls.js';
import { fullScreenSwitch } from './bars/full-screen.js';
import { createNotice, type Notice } from './bars/notice.js';
import { pausedPanel, welcomePanel } from './bars/panels.js';
import { createStatus, type Status } from './bars/status.js';
import type { Context } from './common/context.js';
import { Dialogs } from './dialogs/dialogs.js';
import type { SiteChoices } from './dialogs/names.js';
import { onShow } from './review/on-show.js';
import { createReviewPanel, type ReviewPanel } from './review/panel.js';
import { holdStillUnderPointer, watchAbove } from './room.js';
import { createTable, type Table } from './table/table.js';

/** The widget's outermost elements. Empty, they keep its place, so that a page that is loading does not jump. */
export interface Shell {
  readonly box: HTMLElement;
  readonly frame: HTMLElement;
}

/** What the page has chosen about the view. */
export interface Looks extends SiteChoices {
  readonly theme: string;
  readonly language: string;
  readonly rightToLeft?: boolean;
  readonly controls: boolean;
}

export interface ViewOwner {
  /** `showsTable` may have changed. */
  attentionChanged(): void;
  chime(): void;
}

export function createShell(): Shell {
  const frame = html('div', 'frame');
  return { box: html('div', 'box', frame), frame };
}

/** Draws snapshots. Its own state is only the focus, a drag, the cards' motion and the open dialog. */
export class View {
  readonly frame: HTMLElement;
  readonly table: Table;
  readonly dialogs: Dialogs;
  readonly announcer = createAnnouncer();
  readonly #box: HTMLElement;
  readonly #controller: Controller;
  readonly #owner: ViewOwner;
  readonly #context: Context;
  readonly #status: Status;
  readonly #controls: Controls;
  readonly #notice: Notice;
  readonly #review: ReviewPanel;
  readonly #layout = html('div', 'layout');
  readonly #cover = html('div', 'cover');
  readonly #toggleFullScreen: () => void;
  #looks: Looks = {
    theme: 'auto',
    language: 'en',
    locale: 'en',
    controls: true,
    games: [],
    ownGames: [],
    shareAddress: undefined,
    shared() {},
  };
  #drawn: Snapshot | undefined;
  #visible = true;

  constructor({ box, frame }: Shell, controller: Controller, owner: ViewOwner) {
    const { words, settings } = controller.snapshot;
    const refocus = (): void => this.focus();
    this.frame = frame;
    this.#box = box;
    this.#controller = controller;
    this.#owner = owner;
    this.#context = { words, settings };
    this.table = createTable(this.#context);
    this.#status = createStatus();
    this.#controls = createControls((control) => this.#press(control));
    this.#notice = createNotice((offer) => this.#accept(offer), refocus);
    this.#review = createReviewPanel(controller, () => this.dialogs.open('table-as-text'), refocus);
    this.#toggleFullScreen = fullScreenSwitch(box, this.#controls.showFullScreen);
    this.dialogs = new Dialogs(controller, {
      frame,
      site: () => this.#looks,
      visible: () => this.#visible,
      toggled: () => this.#dialogToggled(),
      refocus,
    });
    const voice = html('div', 'voice', this.#notice.element, this.announcer.element);
    const parts = [this.#status.element, this.#cover, this.table.element, voice, this.#controls.element];
    fill(this.#layout, ...parts, this.#review.element);
    fill(frame, this.#layout, this.dialogs.element);
  }

  /** Whether the table is on show, with no dialog over it. */
  get showsTable(): boolean {
    return this.#visible && !this.dialogs.element.open;
  }

  focus(options?: FocusOptions): void {
    if (this.#drawn?.paused) this.#cover.querySelector<HTMLElement>('[tabindex]')?.focus(options);
    else this.table.focus(undefined, options);
  }

  /** Follows the table's size, and whether it has any, until the signal aborts. */
  watchSize(signal: AbortSignal): void {
    watchAbove(this.#box, signal);
    holdStillUnderPointer(this.#layout, this.table.element, signal);
    this.#controls.watchSize(this.frame, signal);
    this.table.watchSize(signal, (visible) => {
      this.#visible = visible;
      // A hidden modal dialog would leave the whole page inert, with no way out.
      if (visible) this.dialogs.place();
      else this.dialogs.close();
      this.#owner.attentionChanged();
    });
  }

  /** Closes the dialog, and stops all that was about to be shown or said. */
  leave(): void {
    this.dialogs.leave();
    this.table.leave();
    this.announcer.forget();
  }

  setLooks(looks: Looks): void {
    this.#looks = looks;
    this.draw(this.#controller.snapshot);
  }

  draw(latest: Snapshot, news?: News): void {
    const before = this.#drawn;
    const snapshot = onShow(latest);
    const { words, settings, phase, paused, state, held, targets, cursor, twin, hint, review } = snapshot;
    const reviewToggled = !review !== !before?.review;
    const { theme, language, shareAddress } = this.#looks;
    const restyled = words !== before?.words || settings !== before.settings;
    this.#drawn = snapshot;

    setParts(
      this.frame,
      'frame',
      settings.highContrast ? 'high-contrast' : theme,
      settings.fourColour && 'four-colour',
    );
    setAttribute(this.frame, 'data-build', variantOf(state.rules).build);
    setAttribute(this.frame, 'lang', language);
    setAttribute(this.frame, 'dir', this.#looks.rightToLeft && 'rtl');
    if (before && words !== before.words) this.announcer.forget();
    if (restyled) {
      Object.assign(this.#context, { words, settings });
      this.table.arrange();
    }
    if (phase !== 'dealing' || (before && before.phase !== 'dealing')) {
      // A review's arrow comes with its words, so that a mistake is not given away before the player can try it again.
      const play = review?.note ? review.better : (hint?.kind === 'move' ? hint : hint?.best)?.command;
      const marks = { held, targets, cursor, twin, hint: play };
      this.table.show(state, marks, review && state !== before?.state ? review.changes : changesIn(news));
    }
    if (restyled || reviewToggled || phase !== before?.phase || paused !== before.paused || snapshot.id !== before.id)
      this.#drawCover(snapshot);
    this.#layout.classList.toggle('reviewing', !!review);
    setAttribute(this.#controls.element, 'hidden', !this.#looks.controls || !!review);
    this.#status.show(snapshot);
    this.#controls.show(snapshot, { share: !!shareAddress });
    const message = paused ? undefined : snapshot.message;
    this.#layout.classList.toggle('telling', !!message);
    this.#notice.show(message);
    this.dialogs.follow(snapshot, before, news);
    const leavesPanel = reviewToggled && hasFocus(this.#review.element);
    if (review || reviewToggled) this.#drawReview(snapshot, reviewToggled);
    if (news?.speech) this.announcer[news.aside ? 'add' : 'say'](news.speech);
    if (leavesPanel) addWhereFocusIs(this.announcer, this.frame, words);
  }

  /** The panel and the bar take each other's place, so the focus is handed over. */
  #drawReview({ review, words }: Snapshot, toggled: boolean): void {
    const { frame } = this;
    const page = frame.ownerDocument;
    const hadFocus = hasFocus(this.#review.element);
    this.#review.show(review, words);
    if (!toggled) return;
    if (review && (hasFocus(frame) || page.activeElement === page.body)) this.#review.focus();
    else if (hadFocus) this.focus();
  }

  #drawCover({ words, phase, paused, title, review }: Snapshot): void {
    const cover = this.#cover;
    const { table } = this;
    const hadFocus =
      hasFocus(cover) ||
      cover.matches(':focus-within') ||
      (paused && hasFocus(this.frame) && !hasFocus(this.dialogs.element));
    const resume = (): void => this.#controller.resume();
    const newGame = (): void => this.dialogs.open('new-game');
    const welcome = phase === 'resumable' && !review && welcomePanel(words, title, resume, newGame);
    // Hidden as well as covered, so that no style of the page's can show the cards while the clock stands.
    table.element.classList.toggle('covered', paused);
    table.element.inert = this.#review.element.inert = paused;
    this.#layout.classList.toggle('welcoming', !!welcome);
    fill(cover, paused ? pausedPanel(words) : welcome);
    if (hadFocus) this.focus();
  }

  #dialogToggled(): void {
    // The message of a win would say what the result does.
    this.#notice.element.classList.toggle('superseded', this.dialogs.element.matches(':modal:has(.result)'));
    if (this.dialogs.element.open && hasFocus(this.dialogs.element)) this.announcer.hush();
    if (!this.dialogs.element.open) sayWhereFocusIs(this.announcer, this.frame, this.#context.words);
    this.#owner.attentionChanged();
  }

  #accept(offer: OfferKind): void {
    if (offer === 'result') this.dialogs.open('result');
    else this.#controller.accept(offer);
  }

  #press(control: Control): void {
    const controller = this.#controller;
    switch (control) {
      case 'undo':
      case 'redo':
      case 'collect':
        return void controller.send({ type: control });
      case 'hint':
        return void controller.hint();
      case 'review':
        this.dialogs.close();
        return controller.requestReview();
      case 'full-screen':
        return this.#toggleFullScreen();
      case 'sound': {
        const sound = !controller.snapshot.settings.sound;
        controller.changeSettings({ sound });
        this.announcer.say(controller.snapshot.words.sound(sound));
        return this.#owner.chime();
      }
      default:
        return this.dialogs.open(control);
    }
  }
}

/** What the cards have to act out. */
function changesIn(news: News | undefined): readonly Change[] {
  return (news?.happenings ?? []).flatMap(({ type, detail }): readonly Change[] => {
    if (type === 'change') return detail.changes;
    return type === 'start' && !detail.resumed && !detail.game.canUndo ? detail.game.events : [];
  });
}
