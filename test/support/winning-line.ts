import { createGame, type Play } from 'forty-thieves';
import { solve } from 'forty-thieves/solver';
import { expect } from 'vitest';

export function winningLine(options): Play[] {
  const solution = solve(createGame(options).state, { timeMs: 60_000 });
  expect(solution.status).toBe('winnable');
  return solution.line;
}
