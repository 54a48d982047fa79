import { formatPosition, type Game, type State } from 'forty-thieves';
import { planWins } from 'forty-thieves/solver';

/** What the indicator shows. */
export type Outlook = 'thinking' | 'winnable' | 'lost' | 'unknown';

type Verdict = Exclude<Outlook, 'thinking'>;

/** What the solver has said of one game's positions, so that nothing is asked twice. */
export class Outlooks {
  readonly #verdicts = new Map<string, Verdict>();

  /** Undefined if it would take a search to say. */
  of(game: Game, plan: string | undefined): Verdict | undefined {
    const { state, turns } = game;
    const noted = this.#at(state);
    if (noted && noted !== 'unknown') return noted;
    // Whatever follows a lost position is lost too.
    if (turns.length && this.#at(game.stateAt(turns.length - 1)) === 'lost') this.note(state, 'lost');
    else if (planWins(state, plan)) this.note(state, 'winnable');
    return this.#at(state);
  }

  /** A search that finds nothing does not outweigh one that found something. */
  note(state: State, verdict: Verdict): void {
    if (verdict !== 'unknown' || !this.#at(state)) this.#verdicts.set(formatPosition(state), verdict);
  }

  #at(state: State): Verdict | undefined {
    return this.#verdicts.get(formatPosition(state));
  }
}
