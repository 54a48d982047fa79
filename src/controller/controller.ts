import { FortyThievesError } from 'forty-thieves';
import { isFields } from './base/checks.js';
import { inProgress } from './game/round.js';
import { switchesIn } from './game/settings.js';
import type { Controller } from './intents.js';
import type { Phrase } from './news/voice.js';
import { newGame, playAgain, requestGame, requestRestart, tryAgain } from './play/choosing.js';
import { resetRecords } from './play/counting.js';
import type { ControllerOptions } from './play/options.js';
import type { Selection } from './play/selection.js';
import type { Session } from './play/session.js';
import { sharedGame, sharedPastGame } from './play/sharing.js';
import { Table } from './play/table.js';
import { Reviewer } from './review/reviewer.js';
import type { Walkthrough } from './review/walkthrough.js';
import { snapshotsOf, type Snapshot } from './snapshot.js';
import { answerTo, type InSight } from './speech/topics.js';
import { addBackup, readBackup, writeBackup } from './storage/backup.js';

const STORAGE_METHODS = ['getItem', 'setItem', 'removeItem'] as const;

function checked(options: ControllerOptions): ControllerOptions {
  const given: unknown = options;
  if (!isFields(given)) throw new FortyThievesError('bad-options', 'The options must be an object.');
  const { storage } = options;
  if (storage != null && STORAGE_METHODS.some((method) => typeof storage[method] !== 'function')) {
    throw new FortyThievesError('bad-options', '"storage" must have the methods getItem, setItem and removeItem.');
  }
  return options;
}

/**
 * Makes a controller, which begins to open its game at once.
 * @throws {FortyThievesError} `bad-options`
 */
export function createController(options: ControllerOptions = {}): Controller {
  const table: Table = new Table(checked(options), {
    update: () => snapshot !== (snapshot = takeSnapshot()),
    dealWinnable: () => void requestGame(table, { deal: 'winnable', rules: snapshot.state.rules }),
    playAgain: () => playAgain(table),
    review: (past) => reviewer.start(past),
    isReviewing: () => !!reviewer.open,
    dropReview: () => reviewer.drop(),
  });
  const reviewer: Reviewer = new Reviewer(table);
  const { publisher, voice, dealer } = table;
  const takeSnapshot = snapshotsOf(table, reviewer);
  let snapshot: Snapshot = takeSnapshot();

  /** One step by the player, if they can act now. */
  function atTable<T>(act: (session: Session) => T): T | undefined {
    const { session } = table;
    return session && !table.paused ? publisher.step(() => act(session)) : undefined;
  }

  /** One step in the game itself, which waits while a review is open. */
  function inPlay<T>(act: (session: Session) => T): T | undefined {
    return atTable((session) => (reviewer.open ? void voice.tell(({ words }) => words.reviewOnly) : act(session)));
  }

  function inReview(act: (review: Walkthrough) => void): void {
    atTable(() => reviewer.open && act(reviewer.open));
  }

  function inHand(act: (selection: Selection) => void): void {
    atTable((session) => {
      if (reviewer.open) return act(reviewer.open.selection);
      session.resume();
      act(session.selection);
    });
  }

  /** What a question is about: the review, if one is open, or else the game. */
  function inSight(session: Session | undefined): InSight {
    const { review, outlook } = snapshot;
    const { state, moves, timeMs } = review ?? snapshot;
    const title: Phrase = (context) => review?.title ?? session?.title(context) ?? '';
    return { state, moves, timeMs, title, outlook: review ? undefined : outlook, lastMessage: voice.lastMessage };
  }

  return {
    get ready() {
      return table.wishes.granted();
    },
    get game() {
      return table.session?.round.game;
    },
    get snapshot() {
      return snapshot;
    },
    subscribe: (listener) => publisher.subscribe(listener),

    select: (pile, how) => inHand((selection) => selection.select(pile, how)),
    pickUp: (cards) => inHand((selection) => selection.pickUp(cards)),
    putDown: (to) => inHand((selection) => selection.putDown(to)),
    putBack: () => inHand((selection) => selection.putBack()),
    playBest: (cards) => inHand((selection) => selection.playBest(cards)),
    sendUp: (pile) => inHand((selection) => selection.sendUp(pile)),
    walk: (pile, step) => inHand((selection) => selection.walk(pile, step)),
    endWalk: () => atTable((session) => (reviewer.open ?? session).selection.endWalk()),
    send: (command) => inPlay(({ round }) => round.game.send(command)),
    async hint() {
      const wasClosed = table.timers.closed;
      if (table.wishes.pending) await table.wishes.granted();
      return table.assists && table.timers.closed === wasClosed ? inPlay((session) => session.hint()) : undefined;
    },
    resume: () =>
      inPlay((session) => {
        if (session.awaitsContinue) voice.speak((context) => context.words.resumed(session.title(context)));
        session.resume();
      }),
    accept: (offer) => atTable(() => voice.accept(offer)),
    answer: (choice) => void publisher.step(() => voice.answer(choice)),

    ask: (topic) =>
      atTable((session) => {
        if (topic.about === 'last-message') return voice.repeat();
        const game = inSight(session);
        voice.reply((context) => answerTo(topic, context, game).join(' '));
      }),
    describe: (topic) => answerTo(topic, snapshot, inSight(table.session)),
    prompt: (text) => atTable(() => voice.reply(({ words }) => text(words))),
    notify: (text) => publisher.step(() => voice.warn(({ words }) => text(words))),

    review: (past) => atTable(() => reviewer.start(past)),
    goToTurn: (turn) => inReview((review) => review.goTo(turn)),
    playThrough: (on) => inReview((review) => (on ? review.playThrough() : review.pause())),
    actInReview: (action) => inReview((review) => review.act(action)),
    closeReview: () => publisher.step(() => reviewer.close()),

    newGame: (wanted) => newGame(table, wanted ?? {}),
    requestGame: (wanted) => requestGame(table, wanted ?? {}),
    requestRestart: () => atTable(() => requestRestart(table)),
    tryAgain: (past) => tryAgain(table, past),
    continueGame: (slot) => dealer.continueGame(slot),
    share(address, past) {
      if (past) return sharedPastGame(table, address, past);
      return table.session && sharedGame(table, address, table.session.round.game, snapshot);
    },

    changeSettings: (change) =>
      publisher.step(() => {
        const switches = switchesIn(change);
        table.library.settings.edit((chosen) => ({ ...chosen, ...switches }));
        table.takeInSettings();
      }),
    resetRecords: () => publisher.step(() => resetRecords(table)),
    exportGames() {
      table.session?.saveTime();
      return writeBackup(table.library, table.today, dealer.current);
    },
    async importGames(text) {
      const backup = readBackup(text);
      await table.wishes.granted();
      const places = await addBackup(table.library, backup);
      publisher.step(() => {
        table.takeInSettings();
        for (const place of places) dealer.overtaken(place);
      });
      return places.filter(({ round }) => round && inProgress(round)).length;
    },
    async refresh({ game = true } = {}) {
      const { library } = table;
      publisher.step(() => table.checkDate());
      const places = new Set(game ? [dealer.current ?? [], library.shelf.inUse].flat() : []);
      await Promise.all([library.refresh(), library.sync(...places)]);
      await table.wishes.granted();
    },
    flush() {
      publisher.step(() => table.session?.saveTime());
      return table.library.saver.flush();
    },

    configure: (change) =>
      publisher.step(() => {
        table.configure(checked(change));
        if (table.paused) reviewer.open?.halt();
      }),
    close: () => publisher.step(() => table.close()),
    reopen: () => publisher.step(() => table.reopen()),
  };
}
