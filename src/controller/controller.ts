// The public face: each intent is a step, handed to the runner.
import { FortyThievesError } from 'forty-thieves';
import { isFields, isSiteStorage, isText, isWebStorage } from '../store/index.js';
import { answerTo } from '../text/answers.js';
import { onScreen } from '../text/names.js';
import { hasSharedLink } from './game/links.js';
import { readNewGame, type NewGameOptions, type Request } from './game/request.js';
import type { Controller } from './intents.js';
import { Runner } from './runner/runner.js';
import { sharedGame, sharedPastGame, withoutMoves } from './sharing.js';
import type { ControllerOptions } from './state/options.js';
import type { State, Step } from './state/state.js';
import { given, givenTable, report } from './state/step.js';
import { close, reopen } from './steps/configure.js';
import { isContest } from './steps/daily.js';
import { cancelDeal, deal, requestGame } from './steps/dealing.js';
import * as hand from './steps/hand.js';
import * as intents from './steps/intents.js';
import { answer, reply, warn } from './steps/messages.js';
import { accept } from './steps/offers.js';
import { checkDate } from './steps/opening.js';
import { knownResults, pastGameOf, resultOf, tryAgain } from './steps/past-games.js';
import { requestRestart } from './steps/play.js';
import { closeReview, openReview, requestReview } from './steps/review-opening.js';
import { actInReview, goToTurn, pausePlaying, playThrough } from './steps/review.js';
import { closeLine, saveGame, saveTime, store } from './steps/saving.js';
import { changeSettings } from './steps/stored.js';
import { continueGame, requestGiveUp } from './steps/table.js';

const { atTable, inHand, unlessPaused } = intents;

function checked(options: ControllerOptions): ControllerOptions {
  const given: unknown = options;
  if (!isFields(given)) throw new FortyThievesError('bad-options', 'The options must be an object.');
  const { storage } = options;
  if (storage != null && (typeof storage.setItem !== 'function' || typeof storage.removeItem !== 'function')) {
    throw new FortyThievesError(
      'bad-options',
      '"storage" must be a Web Storage, or have an id, getItems, setItem and removeItem.',
    );
  }
  return options;
}

/**
 * Makes a controller, which begins to open its game at once.
 * @throws {FortyThievesError} `bad-options`
 */
export function createController(options: ControllerOptions = {}): Controller {
  const runner = new Runner(checked(options));
  const take = (step: Step): void => runner.take(step);
  const dealt = (): Promise<State> => runner.until(({ work }) => !work.deal && !work.pastGame);
  const read = (wanted: NewGameOptions | undefined): Request => readNewGame(wanted ?? {}, runner.state.page.request);

  async function takeAndWait(step: Step): Promise<void> {
    take(step);
    await dealt();
  }

  return {
    get ready() {
      return dealt().then(() => {});
    },
    get game() {
      return runner.state.table?.game.engine;
    },
    get snapshot() {
      return runner.snapshot;
    },
    subscribe: (listener) => runner.publisher.subscribe(listener),

    select: (pile, how) => take(inHand(hand.select(pile, how))),
    pickUp: (cards) => take(inHand(hand.pickUp(cards))),
    putDown: (to) => take(inHand(hand.putDown(to))),
    putBack: () => take(given((state) => (state.hand.held || !state.work.deal ? inHand(hand.putBack) : cancelDeal))),
    playBest: (cards) => take(inHand(hand.playBest(cards))),
    sendUp: (pile) => take(inHand(hand.sendUp(pile))),
    walk: (pile, step) => take(inHand(hand.walk(pile, step))),
    endWalk: () => take(atTable(hand.endWalk)),
    send(command) {
      const { state } = runner;
      if (intents.isInPlay(state) && intents.isAllowed(state, command)) return state.table?.game.engine.send(command);
      take(intents.divertCommand(command));
    },
    async hint() {
      const { closed, work } = runner.state;
      if (work.deal && (await dealt()).closed !== closed) return undefined;
      const isHeard = intents.isInPlay(runner.state);
      take(intents.hint);
      return isHeard ? (await runner.until((state) => !state.work.hint)).table?.advice.shown?.hint : undefined;
    },
    resume: () => take(intents.resume),
    accept: (offer) => take(unlessPaused(accept(offer))),
    answer: (choice) => take(answer(choice)),

    ask: (topic) => take(intents.askAbout(topic)),
    describe(topic) {
      const [state, { snapshot }] = [onScreen(runner.state), runner];
      return answerTo(topic, state, intents.inSight(state) ?? { ...snapshot, title: () => '', lastMessage: '' });
    },
    prompt: (text) => take(atTable(reply(({ words }) => text(words)))),
    notify: (text) => take(warn(({ words }) => text(words))),

    review: (past) => take(atTable(openReview(past))),
    requestReview: (past) => take(atTable(requestReview(past))),
    goToTurn: (turn, how) => take(atTable(goToTurn(turn, how?.sayPlace))),
    playThrough: (on) => take(atTable(on ? playThrough : pausePlaying)),
    actInReview: (action) => take(atTable(actInReview(action))),
    closeReview: () => take(closeReview),

    async newGame(wanted) {
      try {
        // A link goes on where the player left it. A save is dealt as it is.
        take(deal(read(wanted), 'page', !!wanted?.save && !hasSharedLink(wanted.save)));
      } catch (error) {
        if (error instanceof FortyThievesError) take(report({ type: 'error', detail: { error } }));
        throw error;
      }
      const { table, dealing } = await dealt();
      if (dealing.error || !table) throw dealing.error ?? new FortyThievesError('cancelled', 'No game was dealt.');
      return table.game.engine;
    },
    requestGame: async (wanted) => takeAndWait(requestGame(read(wanted))),
    cancelDeal: () => take(cancelDeal),
    requestRestart: () => take(atTable(requestRestart)),
    tryAgain: (past) => takeAndWait(tryAgain(past)),
    continueGame: (slot) => takeAndWait(continueGame((line) => line.id === slot)),
    giveUp(slot) {
      const line = runner.state.saved.lines.find(({ id }) => id === slot);
      if (line && runner.snapshot.waiting.some((game) => game.slot === slot && game.canGiveUp))
        take(requestGiveUp(line));
    },
    share(address, past) {
      const { words, table } = runner.state;
      const shared = past ? sharedPastGame(words, address, past) : table && sharedGame(words, address, table.game);
      return shared && (past ?? table?.game)?.date && isContest(runner.state) ? withoutMoves(shared) : shared;
    },

    changeSettings: (change) => take(changeSettings(change)),
    resetRecords: () => take(store({ kind: 'reset' })),
    pastGames: () => knownResults(runner.state.saved.finished.results).map((result) => pastGameOf(result)),
    async loadPastGame(past) {
      const result = resultOf(runner.state.saved, past.id);
      return past.save || !result
        ? past
        : { ...past, save: await runner.store.loadList(result.id).catch(() => undefined) };
    },
    exportGames() {
      take(saveTime());
      return runner.store.export();
    },
    async importGames(source) {
      if (!isText(source) && !isWebStorage(source) && !isSiteStorage(source)) {
        throw new FortyThievesError('bad-save', 'Give the text of an export, or a storage.');
      }
      const added = await runner.store.import(source);
      await dealt();
      // The game in play stays the page's latest.
      take(givenTable(({ game }) => added > 0 && game.played && saveGame()));
      runner.readStore(true);
      return added;
    },
    async refresh({ game = true } = {}) {
      take(checkDate);
      await runner.refresh(game);
      await dealt();
    },
    flush() {
      take(given((state) => (state.options.attended === false ? closeLine : saveTime())));
      return runner.store.flush();
    },

    configure: (change) => runner.configure(checked(change)),
    close: () => take(close),
    reopen() {
      take(reopen);
      void runner.store.flush();
    },
  };
}
