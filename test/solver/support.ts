import fc from 'fast-check';
import { createGame, decide, evolve, legalMoves } from 'forty-thieves';
import type { Game, Play, Rules, State } from 'forty-thieves';
import { hint, type Hint } from 'forty-thieves/solver';
import { anyVariant } from '../engine/support.js';

export const SEEDED = { seed: 40 };

export const anyRules = fc.record<Rules>({
  moves: fc.constantFrom('single', 'supermove', 'runs'),
  passes: fc.constantFrom(1, 1, 2, 3, 'unlimited'),
});

export const anyFamilyRules = fc
  .tuple(anyRules, anyVariant)
  .map(([rules, variant]) => ({ ...rules, variant }) as Rules);

export function random(seed: number): (below: number) => number {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

export function after(state: State, play: Play): State {
  const result = decide(state, play);
  if (!result.ok) throw new Error(result.refusal.message);
  return result.events.reduce(evolve, state);
}

export const wins = (state: State, line: readonly Play[]) => line.reduce(after, state).status === 'won';

export function wander(game: Game, plays: number, seed: number): void {
  const pick = random(seed);
  for (let moves; plays-- && (moves = legalMoves(game.state)).length;) game.send(moves[pick(moves.length)]);
}

export function playedAtRandom(deal: number, rules: string, stock: number): Game {
  const game = createGame({ deal, rules });
  for (let turn = 0; game.state.stock.length > stock; turn++) wander(game, 1, (deal * 1000 + turn) * 7919);
  return game;
}

/** Does as the hints say until the game is won, and gives them all. */
export function obey(game: Game, plan: string | undefined, work: number, beforeEach = () => {}): Hint[] {
  const hints = [];
  while (game.state.status !== 'won') {
    beforeEach();
    const advice = hint(game, { work, plan });
    if (advice.kind === 'none') throw new Error('The hints ran out.');
    if (hints.push(advice) > 1500) throw new Error('The hints go round in a circle.');
    plan = advice.plan;
    const commands = advice.kind === 'move' ? [advice.command] : Array(advice.count).fill({ type: 'undo' });
    if (!commands.every((command) => game.send(command).ok)) throw new Error('A hint was refused.');
  }
  return hints;
}
