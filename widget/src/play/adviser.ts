import type { Hint } from 'forty-thieves/solver';
import { SLOW_MS, type Solver } from '../solver/client.js';
import type { Round } from '../storage/rounds.js';

export type Outlook = 'thinking' | 'winnable' | 'lost' | 'unknown';

/** Asks the solver about the position on the table, and keeps the plan that it gives. */
export interface Adviser {
  /** Gives `undefined` if the search was cancelled. `slow` is called if the answer keeps the player waiting. */
  hint(round: Round, slow: () => void): Promise<Hint | undefined>;
  outlook(round: Round): Promise<Outlook | undefined>;
  /** Ends every search: the position that they were about is gone. */
  cancel(): void;
}

const HINT_MS = 1500;
const OUTLOOK_MS = 1000;

export function createAdviser(solver: Solver): Adviser {
  let searches = new AbortController();
  let pendingHint: Promise<Hint | undefined> | undefined;

  async function ask(round: Round, timeMs: number, back: boolean): Promise<Hint | undefined> {
    const { signal } = searches;
    const hint = await solver.ask({ save: round.game.save(), options: { timeMs, plan: round.plan, back } }, signal);
    if (signal.aborted) return undefined;
    if (hint && hint.kind !== 'none') round.plan = hint.plan;
    return hint;
  }

  return {
    hint(round, slow) {
      // One search for each position, so that asking twice cannot give two answers.
      pendingHint ??= ask(round, HINT_MS, true);
      const timer = setTimeout(slow, SLOW_MS);
      return pendingHint.finally(() => clearTimeout(timer));
    },
    async outlook(round) {
      const hint = await ask(round, OUTLOOK_MS, false);
      return hint && (hint.kind === 'move' ? 'winnable' : hint.proven ? 'lost' : 'unknown');
    },
    cancel() {
      searches.abort();
      searches = new AbortController();
      pendingHint = undefined;
    },
  };
}
