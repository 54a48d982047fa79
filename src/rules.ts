import { fail, mustBe, WHOLE_NUMBER } from './errors.js';
import { isCount } from './limits.js';

/** The two ways in which games differ. Rules that are equal are the same rules, whatever they were called. */
export interface Rules {
  /** A run moves together never (`single`), if empty columns could carry it (`supermove`), or always (`runs`). */
  readonly moves: 'single' | 'supermove' | 'runs';
  /** How many times the player may go through the stock. */
  readonly passes: number | 'unlimited';
}

/** The named rule sets. */
export type RulesName = 'easy' | 'standard' | 'hard' | 'relaxed' | 'classic';

/** Rules, a name such as `'hard'`, or a mix written as `moves:passes`, such as `'runs:2'`. */
export type RulesInput = Rules | RulesName | (string & {});

const MOVES: readonly unknown[] = ['single', 'supermove', 'runs'];

const rules = (moves: Rules['moves'], passes: Rules['passes']): Rules => Object.freeze({ moves, passes });

/** The rules behind each name. `relaxed` is another name for `hard`. */
export const RULES: Readonly<Record<RulesName, Rules>> = Object.freeze({
  easy: rules('runs', 'unlimited'),
  standard: rules('runs', 4),
  hard: rules('supermove', 1),
  relaxed: rules('supermove', 1),
  classic: rules('single', 1),
});

/**
 * Reads a name or a mix, or checks a {@link Rules} object.
 * @throws {FortyThievesError} `bad-rules`
 */
export function parseRules(input: RulesInput): Rules {
  if (typeof input !== 'string') return checked(input?.moves, input?.passes);
  const [name, passes, ...extra] = input
    .trim()
    .toLowerCase()
    .split(/\s*:\s*/);
  if (passes && !extra.length) return checked(name, /^\d+$/.test(passes) ? +passes : passes);
  if (passes === undefined && Object.hasOwn(RULES, name)) return RULES[name as RulesName];
  fail('bad-rules', mustBe('The rules', `${Object.keys(RULES).join(', ')} or a mix such as runs:2`, input));
}

function checked(moves: unknown, passes: unknown): Rules {
  if (!MOVES.includes(moves)) fail('bad-rules', mustBe('"moves"', `one of ${MOVES.join(', ')}`, moves));
  if (passes !== 'unlimited' && !isCount(passes)) {
    fail('bad-rules', mustBe('"passes"', `unlimited or ${WHOLE_NUMBER}`, passes));
  }
  return rules(moves as Rules['moves'], passes);
}

/** Writes rules as their name, or as a mix if they have none. Equal rules give equal text. */
export function formatRules({ moves, passes }: Rules): string {
  const names = Object.keys(RULES) as RulesName[];
  return names.find((name) => RULES[name].moves === moves && RULES[name].passes === passes) ?? `${moves}:${passes}`;
}

export function allowsPass({ passes }: Rules, pass: number): boolean {
  return passes === 'unlimited' || pass <= passes;
}
