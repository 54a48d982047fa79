// What the records count, and when.
import { formatRules } from 'forty-thieves';
import { fromTheStart, isAtStake, movesMade, recordName, type Round } from '../game/round.js';
import { LONGEST_PAST_SAVE, withGames, type PastGame } from '../records/history.js';
import { talliesOf } from '../records/ledger.js';
import { bestsSet, EMPTY_TALLY, type Best } from '../records/tally.js';
import type { Surroundings } from './surroundings.js';

const about = (round: Round): { game: string; rules: string } => ({
  game: recordName(round),
  rules: formatRules(round.game.state.rules),
});

/** A game counts as played from its first move, and again if the records are reset while it goes on. */
export function countPlayed({ library: { records } }: Surroundings, round: Round): void {
  round.played = true;
  const { era } = records.ledger;
  if (round.practice || round.won || (round.countedIn ?? -1) >= era) return;
  round.countedIn = era;
  records.add({ ...about(round), what: 'played' });
}

export function countGivenUp(around: Surroundings, round: Round): void {
  if (!isAtStake(round)) return;
  countPlayed(around, round);
  around.library.records.add({ ...about(round), what: 'left' });
  remember(around, round);
}

/** Gives the bests that the win set. */
export function countWon(around: Surroundings, round: Round): Best[] {
  const counts = isAtStake(round) && !wasWonBefore(around, round);
  round.won = true;
  if (!counts) return [];
  const { records } = around.library;
  const { game, timeMs, date } = round;
  const before = talliesOf(records.ledger)[about(round).rules] ?? EMPTY_TALLY;
  const aided = round.hints > 0 || round.advised;
  // A position may begin a move from the end, which no whole deal could match.
  const figures = game.dealNumber ? { timeMs, moves: movesMade(game) } : {};
  records.add({ ...about(round), what: 'won', aided, date, ...figures });
  remember(around, round);
  return bestsSet(before, { won: 1, ...figures }, aided);
}

/** Whether the records have a win of this very game: this date's deal, or this position. */
export function wasWonBefore({ library: { records } }: Surroundings, round: Round): boolean {
  const { days, facts } = records.ledger;
  const name = recordName(round);
  return round.date ? days.includes(round.date) : facts.some(({ game, what }) => game === name && what === 'won');
}

function remember({ library, world }: Surroundings, round: Round): void {
  const { id, game, date, won, timeMs, hints, undos } = round;
  const save = game.save();
  const past: PastGame = {
    ...{ id, won, date, timeMs, hints, undos },
    at: Math.max(world.now(), (library.history.value.games[0]?.at ?? 0) + 1),
    deal: game.dealNumber,
    rules: about(round).rules,
    moves: movesMade(game),
    save: save.length > LONGEST_PAST_SAVE ? fromTheStart(game, game.autoCollect).save() : save,
  };
  library.history.edit((history) => withGames(history, [past]));
}

export function resetRecords({ library: { records, history } }: Surroundings): void {
  const era = records.reset();
  history.edit((stored) => (stored.era < era ? { era, games: [] } : stored));
}
