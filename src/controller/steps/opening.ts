// Which game a page opens on.
import { createGame, formatRules, parseRules, RULES } from 'forty-thieves';
import { attempt, cardsOf, lastWinOn, sameCards, type GameFacts, type Line, type Result } from '../../store/index.js';
import { dateAt, untilDateMayChange } from '../game/dates.js';
import { isTouched, storedGame } from '../game/in-play.js';
import { namesGame, pageOf } from '../game/page.js';
import type { State, Step } from '../state/state.js';
import { after, given, inOrder, set, setTable } from '../state/step.js';
import { beginDeal, bringNew, shuffle, sourceOf } from './dealing.js';
import { withList } from './past-games.js';
import { putAway, saveGame } from './saving.js';
import { bring, isOnTable, stopDealing, type Arrival } from './table.js';

/** Whether a stored game has the date, or the cards and rules, that the page names. */
function namedBy({ page: { request }, today }: State): (game: GameFacts) => boolean {
  const { start, rules = RULES.standard } = request;
  if (start.kind === 'daily') return ({ date }) => date === (start.date ?? today);
  if (start.kind !== 'number' && start.kind !== 'position') return () => false;
  const cards = start.kind === 'number' ? start : cardsOf(createGame({ position: start.position, rules }));
  return (game) => !game.date && sameCards(game, cards) && game.rules === formatRules(rules);
}

/**
 * A player who is `returning` gets the game that they last had on this page. Otherwise the page has changed its mind,
 * and gets what it names. A daily deal or a position that has been won shows the win.
 */
export function storedFor(state: State, returning: boolean): Line | Result | undefined {
  const { page, saved } = state;
  const since = saved.choices.get(lastWinOn(page.name))?.at ?? -1;
  const isNamed = namedBy(state);
  const isLast = (line: Line): boolean =>
    line.page === page.name &&
    line.at > since &&
    (!!line.played || !line.practice) &&
    // An untouched deal outlasts a reload, but not a change of attributes.
    (returning || (!namesGame(page) && isTouched(line)));
  return (
    saved.lines.find(isLast) ??
    saved.lines.find((line) => isNamed(line) && !line.practice && line.table.startsWith(`${page.seat}:`)) ??
    (page.request.start.kind === 'number' || !namesGame(page)
      ? undefined
      : saved.finished.results.findLast((result) => result.won && isNamed(result)))
  );
}

/** `otherwise` follows if it is a win whose moves cannot be had. */
export function bringStored(stored: Line | Result, how: Arrival, otherwise: Step): Step {
  if (stored.kind === 'line') return inOrder(putAway, bring(storedGame(stored, stored.save), how));
  return withList('deal', stored, (list) => {
    const game = list && attempt(() => storedGame({ ...stored, played: true }, list));
    return game ? inOrder(putAway, bring(game, how)) : otherwise;
  });
}

export const openPage = (returning: boolean): Step =>
  beginDeal(
    'opening',
    given((state) => {
      const stored = storedFor(state, returning);
      if (!stored) return dealForPage(returning);
      const isHere = stored.kind === 'line' && isOnTable(state.table?.game, stored);
      return inOrder(
        isHere ? setTable({ page: state.page }) : bringStored(stored, 'found', dealForPage(returning)),
        !returning && stored.kind === 'line' && saveGame(),
      );
    }),
  );

const dealForPage = (returning: boolean): Step =>
  given(({ page, saved }) => {
    const lastWin = saved.choices.get(lastWinOn(page.name));
    const rules = page.request.rules ?? attempt(() => parseRules(`${lastWin?.value}`));
    return shuffle({ ...page.request, rules }, openPage(returning), (engine, facts) =>
      given((state) => {
        // A site's storage may have answered meanwhile.
        if (storedFor(state, returning)?.kind === 'line') return openPage(returning);
        const here = state.table?.game;
        // A page may set an equal `daily` again, and the player may move while its answer is on the way.
        if (facts?.date && facts.date === here?.date && (isTouched(here) || engine.save() === here.engine.save()))
          return stopDealing;
        return inOrder(
          putAway,
          bringNew(engine, { source: sourceOf(page.request, 'opening'), ...facts }),
          // A deal that nobody asked for is timed early, so that it never hides a game that is played on another device.
          returning ? !namesGame(page) && saveGame((lastWin?.at ?? 0) + 1) : saveGame(),
        );
      }),
    );
  });

/** Keeps `today` right. An untouched daily deal gives way to the new day's. */
export const checkDate: Step = given(({ now, options, page, table, ...state }) => {
  const today = dateAt(now, options.daily?.timeZone);
  const next = today === state.today ? page : pageOf(page.request, page.seat, today);
  const givesWay = next.name !== page.name && (!table || (table.game.date === state.today && !isTouched(table.game)));
  return inOrder(
    set({ today, page: next }),
    !state.closed && after('date', untilDateMayChange(now), checkDate),
    givesWay && openPage(true),
  );
});
