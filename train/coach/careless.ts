// Games for fitting and for checking the chances: a careless beginning, from which the hints that do not peek play on.
import { createGame, legalMoves, type Game } from '../../src/engine/index.js';
import { Adviser } from '../../src/solver/coach/adviser.js';
import { CARE, chanceFor } from '../../src/solver/coach/chance.js';
import { hasSeenAll, sightOf } from '../../src/solver/coach/sight.js';
import { Table } from '../../src/solver/coach/table.js';
import { hint, winChance } from '../../src/solver/index.js';
import { run } from '../../src/solver/search/budget.js';
import { seeded, type Random } from '../random.js';

/** How many turns in a hundred are played at random, in one deal after another. */
const CARELESSNESS = [10, 0, 30, 10, 70];
/** A last pass with longer odds than these counts as decided. */
const DECIDED = 6;
/** Neighbouring positions say much the same, so one is noted in so many turns. */
const TURNS_PER_POSITION = 5;

/** A position, by its uncalibrated odds and the cards in its stock. */
export interface Position {
  readonly odds: number;
  readonly stock: number;
}

/** What the hints made of a game. The first position is the one that they took over. */
export interface Sample {
  readonly isCareless: boolean;
  readonly positions: readonly Position[];
  readonly isWon: boolean;
}

const oddsOf = ({ state }: Game): number => run(new Adviser(new Table(state), state.rules).odds(CARE));

/** Follows the hints that do not peek, but for a share of turns at random. It pauses before each turn. */
export function* playing(game: Game, percent = 0, random: Random = () => 0): Generator<void> {
  for (let plan: string | undefined; game.state.status !== 'won';) {
    yield;
    const plays = random(100) < percent ? legalMoves(game.state) : [];
    if (plays.length) {
      game.send(plays[random(plays.length)]);
      continue;
    }
    const advice = hint(game, { work: 1, peek: false, plan });
    if (advice.kind !== 'move') return;
    game.send(advice.command);
    plan = advice.plan;
  }
}

export function sampleOf(rules: string, deal: number): Sample {
  const game = createGame({ deal, rules, autoCollect: true });
  const random = seeded(Math.imul(deal % 2 ** 31, 0x9e3779b1));
  const percent = CARELESSNESS[deal % CARELESSNESS.length];
  // Care returns at some point of the stock, or sooner if the chance has fallen far, so that every chance is met.
  const lastStock = percent ? 2 + random(game.state.stock.length) : Infinity;
  const floor = (random(100) / 100) * chanceFor(oddsOf(game));
  const careless = playing(game, percent, random);
  while (!careless.next().done && game.state.stock.length > lastStock) {
    if (game.turns.length % TURNS_PER_POSITION === 0 && chanceFor(oddsOf(game)) < floor) break;
  }
  return { isCareless: percent > 0, ...playedOn(game) };
}

/** Follows the hints until the game is decided. */
export function playedOn(game: Game): Omit<Sample, 'isCareless'> {
  const positions: Position[] = [];
  const ended = (isWon: boolean): Omit<Sample, 'isCareless'> => ({ positions, isWon });
  for (let turn = 0, careful = playing(game); !careful.next().done; turn++) {
    if (hasSeenAll(sightOf(game))) return ended(winChance(game) > 0);
    if (turn % TURNS_PER_POSITION) continue;
    const { stock, pass, rules } = game.state;
    const odds = oddsOf(game);
    if (Number.isFinite(odds)) positions.push({ odds, stock: stock.length });
    if (pass === rules.passes && Math.abs(odds) > DECIDED) return ended(odds > 0);
  }
  return ended(game.state.status === 'won');
}
