import { checkedDeal } from './deal.js';
import { fail, mustBe } from './errors.js';
import { loadGame } from './game.js';
import { isObject } from './limits.js';
import { formatRules, parseRules, type RulesInput } from './rules.js';

/**
 * Checks that a save is a win of that deal under those rules, which are Standard by default. The save needs no trust,
 * since every turn is played again. `moves` is the count that the player saw, without the cards that the deal sent up.
 * @throws {FortyThievesError} `wrong-game`, `not-won`, the errors of {@link loadGame}, `bad-deal`, `bad-rules`
 */
export function verifyWin(
  save: string,
  expected: { readonly deal: number | string; readonly rules?: RulesInput },
): { moves: number } {
  if (!isObject(expected as unknown)) fail('bad-options', mustBe('The game', 'a deal and its rules', expected));
  const deal = `${checkedDeal(expected.deal)}`;
  const rules = formatRules(parseRules(expected.rules ?? 'standard'));
  const { dealNumber, state, stateAt } = loadGame(save);
  // A server may pass these messages on, so they do not name the deal, which may be a secret.
  if (dealNumber !== deal) fail('wrong-game', 'The save is of another deal.');
  if (formatRules(state.rules) !== rules) fail('wrong-game', 'The save was played under other rules.');
  if (state.status !== 'won') fail('not-won', 'The game in the save is not won.');
  return { moves: state.moves - stateAt(0).moves };
}
