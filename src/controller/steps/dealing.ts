// A request for a game, from the page or the player, up to the moment that its cards are on the table.
import { createGame, FortyThievesError, loadGame, RULES, type Game } from 'forty-thieves';
import { digest, FROM_PAGE, fromTheStart, type Line } from '../../store/index.js';
import { inProgress, isTouched, isWon, newGame, type GameInPlay } from '../game/in-play.js';
import type { Request } from '../game/request.js';
import { provenDeal } from '../solver/proven.js';
import type { Dealer, State, Step } from '../state/state.js';
import { after, given, givenTable, inOrder, report, set, solve, start, stop, withId } from '../state/step.js';
import { dealDaily, firstDay, isContest, unwonDailyWith, withinCalendar } from './daily.js';
import { announce, clearMessage, show, SLOW_MS, tell, warn, word } from './messages.js';
import { closeLine, putAway, saveGame, wasWon } from './saving.js';
import { askToGiveUp, bring, continueLine, giveUpTable, isAtStake, isOnTable, stopDealing } from './table.js';

/** Nine digits at most, so that a player can pass the number on. */
const HIGHEST_RANDOM_DEAL = 999_999_999;
/** For each try at a winnable deal. With a budget of time, a slow device might never finish grading one. */
const DEAL_WORK = 5_000_000;

/** What to do with the cards, once there are some. */
type Dealt = (engine: Game, facts?: Partial<GameInPlay>) => Step;

/** A game waits for storage, but not for a network when there is a local copy, and not for ever. */
export const isLoaded = ({ storage, saved, told }: State): boolean =>
  storage.triedCopy && (storage.tried || !!told.late || saved.lines.length + saved.finished.results.length > 0);

/** Takes the place of any game that was on its way. */
export const beginDeal = (by: Dealer, then: Step): Step =>
  inOrder(stopDealing, set({ dealing: { by } }), start('deal', { kind: 'wait', until: isLoaded, done: () => then }));

const withChance = (done: (chance: number) => Step): Step => start('deal', { kind: 'wait', until: () => true, done });

const anyDeal = (chance: number): number => 1 + Math.floor(chance * HIGHEST_RANDOM_DEAL);

const failDeal = (error: FortyThievesError): Step =>
  given(({ dealing: { by } }) => inOrder(stopDealing, set({ dealing: { by, error } })));

export const dropDeal: Step = given(
  ({ work }) => work.deal && failDeal(new FortyThievesError('cancelled', 'The deal was cancelled.')),
);

/** Keeps the game on the table, and says so. With none there, the search goes on. */
export const cancelDeal: Step = givenTable(
  (_, { work }) => work.deal && inOrder(dropDeal, tell(word('dealCancelled'))),
);

/** A search may take seconds, and a player who plays on meanwhile must not lose that game to it. */
export const cancelPlayersDeal: Step = given(
  ({ work, dealing }) => work.deal && dealing.by === 'player' && inOrder(dropDeal, warn(word('dealCancelled'))),
);

/** Finds the cards for a request. `retry` is offered if a site's daily deal cannot be had. */
export const shuffle = ({ start: from, rules = RULES.standard }: Request, retry: Step, dealt: Dealt): Step =>
  given(({ settings: { autoCollect, winnableOnly }, today, dealing }) => {
    const byNumber = (deal: number | string, facts?: Partial<GameInPlay>): Step =>
      dealt(createGame({ deal, rules, autoCollect }), facts);

    if (from.kind === 'number') return byNumber(from.deal);
    if (from.kind === 'position') return dealt(createGame({ position: from.position, rules, autoCollect }));
    if (from.kind === 'save') {
      const engine = loadGame(from.save);
      // Its moves may be someone else's, and its time and hints are unknown.
      const practice = engine.canUndo || engine.canRedo;
      return dealt(engine, { practice, played: practice });
    }
    if (from.kind === 'daily') {
      const date = from.date ?? today;
      const failed = (error: FortyThievesError): Step =>
        inOrder(
          failDeal(error),
          report({ type: 'error', detail: { error } }),
          announce(word('noDaily'), [{ kind: 'try-again', label: word('tryAgain'), retry }]),
        );
      return inOrder(
        noticeIfSlow('loading'),
        dealDaily(date, (engine) => dealt(engine, { date }), failed),
      );
    }
    if (from.kind === 'random' || (from.kind === 'usual' && !winnableOnly)) {
      return withChance((chance) => byNumber(anyDeal(chance)));
    }
    const grade = from.kind === 'winnable' ? from.grade : undefined;
    const search: Step = withChance((chance) => {
      const proven = dealing.by === 'opening' && provenDeal(rules, chance);
      if (proven) return byNumber(proven);
      const options = { rules, from: anyDeal(chance), grade, work: DEAL_WORK };
      return solve('deal', { kind: 'deal', options }, (found) =>
        found ? byNumber(found.deal, { plan: found.plan, grade }) : search,
      );
    });
    return inOrder(set({ dealing: { ...dealing, searching: true } }), noticeIfSlow('dealing'), search);
  });

const noticeIfSlow = (notice: 'loading' | 'dealing'): Step => after('dealNotice', SLOW_MS, show(word(notice)));

/** Puts new cards on the table. A day or a position that has been won is practice. */
export const bringNew: Dealt = (engine, facts) =>
  withId((id) =>
    given((state) => {
      const game = newGame(engine, id, facts);
      return inOrder(stop('dealNotice'), bring(wasWon(state, game) ? { ...game, practice: true } : game, 'dealt'));
    }),
  );

export function sourceOf({ start, rules, shared }: Request, by: Dealer): string | undefined {
  if (shared) return digest(JSON.stringify({ start, rules }));
  return by !== 'player' && (start.kind === 'number' || start.kind === 'position') ? FROM_PAGE : undefined;
}

/** Whether a deal takes the place of the game on the table, which is then given up. */
function replaces(request: Request, game: GameInPlay, by: Dealer): boolean {
  // A daily deal and a shared game are played beside the others.
  if (request.start.kind === 'daily' || request.shared || game.date) return false;
  // A page does not ask, so it spares practice, and the player's own game if it names cards of its own.
  return by === 'player' || (!game.practice && (!!game.source || !sourceOf(request, by)));
}

/** Continues the daily deal or the shared game that is asked for, if it has been begun at this table. */
function resume(request: Request, state: State): Step | undefined {
  const { table, saved, page, today } = state;
  const date = request.start.kind === 'daily' ? (request.start.date ?? today) : undefined;
  const source = request.shared && sourceOf(request, 'player');
  const isWanted = (game: GameInPlay | Line): boolean =>
    date ? game.date === date && !game.practice : !!source && game.source === source;
  if (table && isWanted(table.game) && !isWon(table.game))
    return inOrder(
      closeLine,
      givenTable(({ game }) => bring(game, 'chosen')),
    );
  const line = saved.lines.find(
    (line) => isWanted(line) && !isOnTable(table?.game, line) && (line.table === page.table || isContest(state)),
  );
  return line && continueLine(line);
}

const putOnTable =
  (request: Request, by: Dealer): Dealt =>
  (engine, facts) =>
    given((state) => {
      const before = state.table?.game;
      const isReplaced = before && replaces(request, before, by);
      const canReview = isReplaced && by === 'player' && isAtStake(state, before) && before.engine.canUndo;
      return inOrder(
        isReplaced ? giveUpTable : putAway,
        bringNew(engine, { source: sourceOf(request, by), ...facts }),
        saveGame(),
        canReview && announce(word('gaveUp'), [{ kind: 'review', label: word('reviewLast'), game: before.id }]),
      );
    });

/** In a contest, the cards of a daily deal that is still to be won lead to that daily deal. */
const guardingDaily =
  (by: Dealer, dealt: Dealt): Dealt =>
  (engine, facts) =>
    given((state) => {
      const { today, options, saved } = state;
      const toDaily = (date: string): Step => deal({ start: { kind: 'daily', date } }, by);
      const asAsked = dealt(engine, facts);
      const date = unwonDailyWith(state, { deal: engine.dealNumber });
      if (date) return date >= firstDay(state) && date <= today ? toDaily(date) : asAsked;
      if (!options.daily?.game || saved.finished.days.includes(today)) return asAsked;
      const compare = ({ dealNumber }: Game): Step => (dealNumber === engine.dealNumber ? toDaily(today) : asAsked);
      return dealDaily(today, compare, () => asAsked);
    });

/** Deals without asking. With `anew`, a shared game that has been begun is dealt again. */
export const deal = (wanted: Request, by: Dealer, anew = false): Step =>
  inOrder(
    givenTable(() => clearMessage),
    beginDeal(
      by,
      given((state) => {
        const isPlayers = by === 'player' || !!wanted.shared;
        const request = isPlayers ? withinCalendar(state, wanted) : wanted;
        const { kind } = request.start;
        const dealt = putOnTable(request, by);
        const isGuarded = isPlayers && isContest(state) && (kind === 'number' || kind === 'save');
        const resumed = !anew && resume(request, state);
        return resumed || shuffle(request, deal(wanted, by), isGuarded ? guardingDaily(by, dealt) : dealt);
      }),
    ),
  );

/** Deals as a player would: if a game in progress would be given up, a question comes first. */
export const requestGame = (request: Request): Step =>
  given((state) => {
    const game = state.table?.game;
    const dealing = deal(request, 'player');
    const isLost = game && inProgress(game) && isTouched(game) && (game.practice || !wasWon(state, game));
    return isLost && replaces(withinCalendar(state, request), game, 'player') ? askToGiveUp(game, dealing) : dealing;
  });

/** Deals the cards on the table again. */
export const playAgain: Step = givenTable(({ game: { engine, date, plan } }, { settings }) =>
  inOrder(stopDealing, putAway, bringNew(fromTheStart(engine, settings.autoCollect), { date, plan }), saveGame()),
);
