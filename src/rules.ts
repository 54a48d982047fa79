import { FortyThievesError, quote } from './errors.js';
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
  const text = input.trim().toLowerCase();
  if (Object.hasOwn(RULES, text)) return RULES[text as RulesName];
  const parts = text.split(':').map((part) => part.trim());
  if (parts.length === 2) return checked(parts[0], /^\d+$/.test(parts[1]) ? Number(parts[1]) : parts[1]);
  throw new FortyThievesError(
    'bad-rules',
    `Unknown rules ${quote(input)}. Use ${Object.keys(RULES).join(', ')}, or a mix such as runs:2.`,
  );
}

function checked(moves: unknown, passes: unknown): Rules {
  if (!MOVES.includes(moves)) {
    throw new FortyThievesError('bad-rules', `The rules' moves are single, supermove or runs, not ${quote(moves)}.`);
  }
  if (passes !== 'unlimited' && !isCount(passes)) {
    throw new FortyThievesError(
      'bad-rules',
      `The rules' passes are a whole number from 1, or unlimited, not ${quote(passes)}.`,
    );
  }
  return rules(moves as Rules['moves'], passes);
}

/** Writes rules as their name, or as a mix if they have none. Equal rules give equal text. */
export function formatRules({ moves, passes }: Rules): string {
  const named = Object.entries(RULES).find(([, rules]) => rules.moves === moves && rules.passes === passes);
  return named ? named[0] : `${moves}:${passes}`;
}

export function allowsPass({ passes }: Rules, pass: number): boolean {
  return passes === 'unlimited' || pass <= passes;
}
