// A controller's options, and its life from the first state to closing.
import { formatRules, FortyThievesError, parseRules } from 'forty-thieves';
import {
  attempt,
  isDate,
  isFields,
  isSiteStorage,
  isText,
  isWebStorage,
  type Saved,
  type Status,
} from '../../store/index.js';
import { wordsFrom } from '../../text/merge.js';
import type { Words } from '../../text/words.js';
import { dateAt } from '../game/dates.js';
import { isTouched } from '../game/in-play.js';
import { pageOf } from '../game/page.js';
import { readRequest, sameRequest, type NewGameOptions } from '../game/request.js';
import { DEFAULT_SETTINGS } from '../game/settings.js';
import { sameData } from '../game/values.js';
import type { ControllerOptions } from '../state/options.js';
import type { State, Step } from '../state/state.js';
import { dropReview, emit, EMPTY_HAND, given, givenTable, inOrder, report, set, start, stop } from '../state/step.js';
import { looksSame } from './daily.js';
import { dropDeal, isLoaded } from './dealing.js';
import { emptyHand } from './hand.js';
import { cancelAdvice } from './hints.js';
import { answer, clearMessage, show, warn } from './messages.js';
import { checkDate, openPage } from './opening.js';
import { updateOutlook } from './outlook.js';
import { closeLine, putAway } from './saving.js';
import { applySettings, awaitStorage } from './stored.js';
import { clearTable } from './table.js';

const GAME_OPTIONS = ['deal', 'rules', 'position'] as const;

/** An option that was passed over, and why. */
type Problem = readonly [name: string, error: FortyThievesError];

const wrong = (name: string, message: string): Problem => [
  name,
  new FortyThievesError('bad-options', `"${name}" ${message}`),
];

function problemsIn({ storage, daily, titles }: ControllerOptions): Problem[] {
  const isRightDaily = (): unknown =>
    isFields(daily) &&
    dateAt(0, daily.timeZone as string) &&
    (daily.first === undefined || isDate(daily.first)) &&
    (daily.game === undefined || typeof daily.game === 'function');
  const areRightTitles = (): unknown => titles?.every(({ rules, title }) => parseRules(rules) && isText(title));
  return [
    storage &&
      !isWebStorage(storage) &&
      !isSiteStorage(storage) &&
      wrong('storage', 'must have an id and getItems(prefix), unless it is a Web Storage.'),
    daily &&
      !attempt(isRightDaily) &&
      wrong('daily', 'takes a timeZone such as Europe/London, a first day as YYYY-MM-DD, and a function as its game.'),
    titles && !attempt(areRightTitles) && wrong('titles', 'must be a list of { rules, title }.'),
  ].filter((problem): problem is Problem => !!problem);
}

/** After the caller's own turn, so that it can subscribe first. */
const reportProblems = (problems: readonly Problem[]): Step =>
  given(({ work: { problems: before } }) => {
    const steps = problems.map(([name, error]) =>
      inOrder(
        warn(({ words }) => words.badAttribute(name, error)),
        report({ type: 'error', detail: { error } }),
      ),
    );
    const done = inOrder(before?.kind === 'wait' && before.done(0), ...steps);
    return steps.length > 0 && start('problems', { kind: 'wait', until: () => true, done: () => done });
  });

function wordsFor({ words, titles = [] }: ControllerOptions): Words {
  const named = titles.map(({ rules, title }) => [formatRules(parseRules(rules)), title]);
  return Object.freeze({ ...wordsFrom([words ?? []].flat()), titles: Object.freeze(Object.fromEntries(named)) });
}

/** The game that the options ask for. A wrong option keeps its last value. */
function readGameOptions(before: NewGameOptions, change: NewGameOptions): [NewGameOptions, Problem[]] {
  const game: Record<string, unknown> = { ...before, ...change };
  const problems: Problem[] = [];
  readRequest(game, (error, name) => {
    game[name] = before[name];
    problems.push([name, error]);
  });
  return [game, problems];
}

/** The state before any option has been taken in. */
export function firstState(saved: Saved, storage: Status, now: number, prefix: string): State {
  const today = dateAt(now);
  return {
    ...{
      given: {},
      options: {},
      gameOptions: {},
      page: pageOf(
        readRequest({}, () => {}),
        1,
        today,
      ),
      today,
      closed: false,
    },
    words: wordsFor({}),
    settings: DEFAULT_SETTINGS,
    saved,
    storage,
    told: {},
    table: undefined,
    hand: EMPTY_HAND,
    messages: { offers: [], warnings: [] },
    question: undefined,
    review: undefined,
    findings: undefined,
    dealing: { by: 'opening' },
    work: {},
    effects: [],
    now,
    elapsed: 0,
    ids: { prefix, count: 0 },
  };
}

/** `changesStore` is true at first, and whenever the storage, its reader or the key is another. */
export const configure = (change: ControllerOptions, changesStore: boolean): Step =>
  given((state) => {
    const before = state.given;
    const changed: ControllerOptions = Object.fromEntries(
      Object.entries(change).filter(([name, value]) => !isSame(name, before[name as keyof ControllerOptions], value)),
    );
    if (!Object.keys(changed).length && !changesStore) return undefined;

    const problems = problemsIn(changed);
    const passedOver = problems.flatMap(([name]) => (name === 'storage' ? [] : [[name, undefined]]));
    const options: ControllerOptions = { ...state.options, ...changed, ...Object.fromEntries(passedOver) };
    const wanted = Object.fromEntries(GAME_OPTIONS.flatMap((name) => (name in changed ? [[name, changed[name]]] : [])));
    const [gameOptions, wrongGame] = readGameOptions(state.gameOptions, wanted);
    const request = readRequest(gameOptions, () => {});
    const today = dateAt(state.now, options.daily?.timeZone);
    const page = pageOf(request, options.seat ?? 1, today);

    // Keep the game if the options are equivalent.
    const isOtherGame = !sameRequest(request, state.page.request);
    const game = state.table?.game;
    const mayGiveWay =
      'daily' in changed && request.start.kind === 'daily' && (!game || (game.date && !isTouched(game)));
    // A page may set a daily that looks the same at every render. Its deal is checked, but not while one is on its way
    // or has failed, which would never end.
    const isOtherSource = mayGiveWay && !looksSame(state.options.daily, options.daily);
    const isOtherDaily = isOtherSource || (mayGiveWay && !state.work.deal && !state.dealing.error);
    const reopens = changesStore || isOtherGame || isOtherDaily || page.seat !== state.page.seat;
    return inOrder(
      changesStore && leaveStore,
      isOtherSource && game && !changesStore && inOrder(putAway, clearTable),
      set({ given: { ...before, ...changed }, options, gameOptions, today, page }),
      ('words' in changed || 'titles' in changed) && set({ words: wordsFor(options) }),
      reportProblems([...problems, ...wrongGame]),
      applySettings,
      changesStore && inOrder(emit({ type: 'change-store' }), checkDate),
      reopens && inOrder(game && clearMessage, openPage(!isOtherGame || !game || changesStore)),
      ('assists' in changed || 'undo' in changed) && inOrder(dropReview, show(), cancelAdvice, updateOutlook),
      options.paused && inOrder(answer(), emptyHand, stop('nextTurn')),
    );
  });

/** Options that are data are compared as data, and the rest by identity. */
const isSame = (name: string, before: unknown, value: unknown): boolean =>
  (before ?? undefined) === (value ?? undefined) ||
  (['deal', 'rules', 'titles'].includes(name) && !!attempt(() => sameData(before ?? '', value ?? '')));

/** Until the other storage has answered, there is no game to play. */
const leaveStore: Step = inOrder(
  givenTable(({ game }) => isTouched(game) && putAway),
  clearTable,
  set({ told: {}, findings: undefined }),
);

export const storeChanged = (saved: Saved, storage: Status): Step =>
  inOrder(
    set({ saved, storage }),
    applySettings,
    given((state) => (isLoaded(state) ? stop('loading') : awaitStorage)),
  );

export const close: Step = inOrder(
  dropDeal,
  dropReview,
  cancelAdvice,
  closeLine,
  stop('date', 'loading'),
  set({ closed: true }),
);

export const reopen: Step = given(
  (state) =>
    state.closed &&
    inOrder(
      set({ closed: false }),
      !isLoaded(state) && awaitStorage,
      (!state.table || (state.dealing.by === 'opening' && state.dealing.error)) && !state.work.deal && openPage(true),
      updateOutlook,
      checkDate,
    ),
);
