// Deals that were solved in advance, so that a page that is loading need not wait for a search.
// `npm run bench -- solver proven` solves them all again, and must pass after any change to the solver.
import { createGame, formatRules, type Game, type Rules } from 'forty-thieves';
import { hintAsync } from 'forty-thieves/solver';

/** Every deal up to this one is won under Standard and Easy. */
const LAST_PROVEN = 9999;

/** The first 200 Hard deals from 5001 that the solver wins within a tenth of the budget, so a first hint comes soon. */
const HARD = [
  5001, 5003, 5004, 5005, 5007, 5008, 5010, 5011, 5015, 5016, 5019, 5022, 5023, 5025, 5027, 5031, 5032, 5033, 5034,
  5037, 5039, 5041, 5043, 5044, 5045, 5049, 5050, 5053, 5054, 5056, 5057, 5059, 5060, 5061, 5063, 5064, 5066, 5067,
  5068, 5069, 5072, 5073, 5077, 5079, 5080, 5081, 5082, 5083, 5085, 5089, 5090, 5096, 5099, 5103, 5104, 5107, 5108,
  5110, 5112, 5114, 5120, 5121, 5123, 5125, 5127, 5129, 5130, 5134, 5135, 5138, 5139, 5141, 5142, 5145, 5147, 5149,
  5151, 5152, 5154, 5155, 5156, 5157, 5159, 5161, 5163, 5165, 5169, 5170, 5171, 5172, 5174, 5175, 5176, 5178, 5181,
  5183, 5185, 5186, 5187, 5190, 5193, 5194, 5196, 5200, 5203, 5205, 5207, 5211, 5212, 5214, 5215, 5216, 5219, 5220,
  5221, 5222, 5230, 5233, 5234, 5235, 5236, 5239, 5240, 5241, 5244, 5250, 5252, 5253, 5257, 5259, 5260, 5261, 5262,
  5266, 5267, 5270, 5271, 5274, 5275, 5280, 5281, 5283, 5286, 5290, 5291, 5292, 5293, 5294, 5297, 5301, 5303, 5305,
  5306, 5309, 5313, 5314, 5318, 5321, 5322, 5324, 5325, 5327, 5330, 5331, 5337, 5338, 5339, 5340, 5342, 5343, 5345,
  5346, 5348, 5349, 5350, 5351, 5353, 5355, 5356, 5358, 5360, 5361, 5363, 5365, 5366, 5368, 5371, 5373, 5374, 5375,
  5376, 5378, 5379, 5380, 5381, 5382, 5383, 5384, 5385, 5386,
];

export const PROVEN_RULES = ['standard', 'easy', 'hard'];

/** A budget of work, not of time, so that every machine finds the same win. */
const WORK = 2_000_000;

export function provenDeals(rules: Rules): readonly number[] {
  const name = formatRules(rules);
  if (name === 'hard') return HARD;
  return PROVEN_RULES.includes(name) ? Array.from({ length: LAST_PROVEN }, (_, index) => index + 1) : [];
}

/** A winnable deal, if some are known for these rules. `chance` is from 0 up to 1. */
export function provenDeal(rules: Rules, chance: number): number | undefined {
  const deals = provenDeals(rules);
  return deals[Math.floor(chance * deals.length)];
}

/** The plan that wins a game from its deal, if that is a proven one. */
export async function provenPlan(
  { deal, state: { rules } }: Pick<Game, 'deal' | 'state'>,
  signal?: AbortSignal,
): Promise<string | undefined> {
  if (!deal || !provenDeals(rules).includes(deal)) return undefined;
  const hint = await hintAsync(createGame({ deal, rules }), { work: WORK, signal });
  return hint.kind === 'move' ? hint.plan : undefined;
}
