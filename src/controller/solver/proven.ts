// Deals that were solved in advance, so that a page that is loading need not wait for a search.
// `npm run bench -- solver proven` solves them all again, and must pass after any change to the solver.
import { createGame, formatRules, type Game, type Rules } from 'forty-thieves';
import { hintAsync } from 'forty-thieves/solver';

/** Every deal up to this one is won under each of these rules. */
export const LAST_PROVEN = 9999;
export const PROVEN_RULES = ['standard', 'easy'];

/** A budget of work, not of time, so that every machine finds the same win. */
const WORK = 2_000_000;

const areProven = (rules: Rules): boolean => PROVEN_RULES.includes(formatRules(rules));

/** A winnable deal, if some are known for these rules. `chance` is from 0 up to 1. */
export function provenDeal(rules: Rules, chance: number): number | undefined {
  return areProven(rules) ? 1 + Math.floor(chance * LAST_PROVEN) : undefined;
}

/** The plan that wins a game from its deal, if that is a proven one. */
export async function provenPlan(
  { deal, state: { rules } }: Pick<Game, 'deal' | 'state'>,
  signal?: AbortSignal,
): Promise<string | undefined> {
  if (!deal || deal > LAST_PROVEN || !areProven(rules)) return undefined;
  const hint = await hintAsync(createGame({ deal, rules }), { work: WORK, signal });
  return hint.kind === 'move' ? hint.plan : undefined;
}
