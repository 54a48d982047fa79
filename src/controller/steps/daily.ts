// The daily deal: the public one, or a site's own.
import { createGame, dailyDeal, FortyThievesError, RULES, type Game } from 'forty-thieves';
import { attempt, isDate, isFields, type Cards } from '../../store/index.js';
import { addDays } from '../game/dates.js';
import type { Request } from '../game/request.js';
import type { Daily, DailyGame } from '../state/options.js';
import type { State, Step } from '../state/state.js';
import { given, hasAssists, hasUndo, inOrder, start } from '../state/step.js';
import { store } from './saving.js';

/** Every public daily deal from this day on is known to be winnable. */
const FIRST_DAY = '2020-01-01';

export const firstDay = ({ options }: State): string => options.daily?.first ?? FIRST_DAY;

/** Where help or undo is off, the daily deal is a contest, and no other way to its cards may be open. */
export const isContest = (state: State): boolean => !hasAssists(state) || !hasUndo(state);

/** Two functions cannot be compared, except by their answers. */
export const looksSame = (one: Daily | null | undefined, other: Daily | null | undefined): boolean =>
  one?.timeZone === other?.timeZone && one?.first === other?.first && !one?.game === !other?.game;

/** A date that a player may not play yet, or ever, is only the number of a plain deal. */
export function withinCalendar(state: State, request: Request): Request {
  const { start, shared } = request;
  if (start.kind !== 'daily' || !start.date) return request;
  const { timeZone, game, first = '' } = state.options.daily ?? {};
  // A link may come from where it is tomorrow already.
  const last = shared && !timeZone && !game ? addDays(state.today, 1) : state.today;
  if (start.date >= first && start.date <= last) return request;
  return { start: { kind: 'number', deal: `${dailyDeal(start.date)}` }, rules: RULES.standard, shared };
}

const dateOfDeal = (deal: string | undefined): string => `daily ${deal}`;

/** A contest remembers which day some cards belong to, even if the player only looked at them. */
const noteDaily = (date: string, { dealNumber }: Game): Step =>
  given((state) => {
    const name = dateOfDeal(dealNumber);
    return (
      isContest(state) && state.saved.choices.get(name)?.value !== date && store({ kind: 'choice', name, value: date })
    );
  });

/** Deals a date's game. `failed` follows if the site's function fails, or gives what is no game. */
export const dealDaily = (date: string, then: (game: Game) => Step, failed: (error: FortyThievesError) => Step): Step =>
  given(({ options, settings: { autoCollect } }) => {
    if (!options.daily?.game) return then(createGame({ deal: dailyDeal(date), autoCollect }));
    const done = (answer: unknown): Step => {
      const { deal = 0, rules }: Partial<DailyGame> = isFields(answer) ? answer : {};
      const game = attempt(() => createGame({ deal, rules: rules ?? undefined, autoCollect }));
      if (game) return inOrder(noteDaily(date, game), then(game));
      const cause =
        answer === undefined ? 'failed or did not answer' : 'did not give a { deal, rules } that can be dealt';
      return failed(new FortyThievesError('unavailable', `The "game" of "daily" ${cause}, for ${date}.`));
    };
    return start('deal', { kind: 'daily', date, done });
  });

/** The date of a daily deal that has these cards and has not been won, as far as can be known without asking the site. */
export function unwonDailyWith({ saved, table, options }: State, { deal }: Cards): string | undefined {
  const onTable = table ? [{ ...table.game.cards, date: table.game.date }] : [];
  const known = [...onTable, ...saved.lines].find((game) => game.date && deal && game.deal === deal)?.date;
  const byNumber = options.daily?.game
    ? saved.choices.get(dateOfDeal(deal))?.value
    : deal?.replace(/^(20\d\d)(\d\d)(\d\d)$/, '$1-$2-$3');
  const date = known ?? byNumber;
  return isDate(date) && !saved.finished.days.includes(date) ? date : undefined;
}
