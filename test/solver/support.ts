import fc from 'fast-check';
import { createGame, decide, evolve, legalMoves, parsePosition } from 'forty-thieves';
import type { Game, Play, Rules, State } from 'forty-thieves';
import { hint, type Hint } from 'forty-thieves/solver';

export const SEEDED = { seed: 40 };

export const anyRules = fc.record<Rules>({
  moves: fc.constantFrom('single', 'supermove', 'runs'),
  passes: fc.constantFrom(1, 1, 2, 3, 'unlimited'),
});

export function random(seed: number): (below: number) => number {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

/** An endgame in which kings block most columns, often with the very cards that the foundations need under them. */
function endgame(pick: (below: number) => number, rules: Rules): State {
  const card = (rank: number, foundation: number) => 'A23456789TJQK'[rank - 1] + 'CSHD'[foundation >> 1];
  const heights = Array.from({ length: 8 }, () => 7 + pick(4));
  const columns = [...heights.map((_, foundation) => [card(13, foundation)]), [], []];
  const left: string[] = [];
  heights.forEach((height, foundation) => {
    for (let rank = height + 1; rank < 13; rank++) {
      const buries = rank === height + 1 || rank === 12;
      if (buries && pick(8)) columns[pick(8)].unshift(card(rank, foundation));
      else left.push(card(rank, foundation));
    }
  });
  const take = (count: number) => Array.from({ length: count }, () => left.splice(pick(left.length), 1)).flat();
  columns[8] = take(2);
  columns[9] = take(2);
  const lines = [`stock: ${take(pick(4)).join(' ')}`, `waste: ${take(pick(3)).join(' ')}`];
  while (left.length) columns[pick(10)].unshift(...take(1));
  lines.push(...columns.map((cards, index) => `${index + 1}: ${cards.join(' ')}`));
  lines.push(`foundations: ${heights.map(card).join(' ')}`, `pass: ${rules.passes === 1 ? 1 : 1 + pick(2)}`);
  return parsePosition(lines.join('\n'), rules);
}

export const endgames = fc.tuple(fc.noBias(fc.nat()), anyRules).map(([seed, rules]) => endgame(random(seed), rules));

export function after(state: State, play: Play): State {
  const result = decide(state, play);
  if (!result.ok) throw new Error(result.refusal.message);
  return result.events.reduce(evolve, state);
}

export const wins = (state: State, line: readonly Play[]) => line.reduce(after, state).status === 'won';

function key({ columns, waste, stock, pass, rules }: State): string {
  const text = (pile: State['waste']) => pile.map((card) => card.id % 52).join();
  return [...columns.map(text).sort(), text(waste), text(stock), rules.passes === 'unlimited' || pass].join('/');
}

/** Whether any play that can ever be made passes the test, by the engine's rules alone. Undefined past the limit. */
export function canReach(start: State, goal: (next: State, play: Play) => boolean, limit: number): boolean | undefined {
  const seen = new Set([key(start)]);
  for (const stack = [start]; stack.length;) {
    const state = stack.pop()!;
    const goesUp = (play: Play) => +(play.type === 'move' && play.to!.startsWith('foundation'));
    for (const play of legalMoves(state).sort((a, b) => goesUp(a) - goesUp(b))) {
      const next = after(state, play);
      if (goal(next, play)) return true;
      if (seen.size < seen.add(key(next)).size) stack.push(next);
    }
    if (seen.size > limit) return undefined;
  }
  return false;
}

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
