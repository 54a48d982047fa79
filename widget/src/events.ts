import type { Change, Command, FortyThievesError, Game, Refusal, Rules, State } from 'forty-thieves';

/** The element's events, by name. All of them bubble and are composed. */
export interface FortyThievesEventMap {
  /** A game is on the table, newly dealt or resumed. */
  gamestart: CustomEvent<{ game: Game }>;
  /** A command was accepted. */
  gamechange: CustomEvent<{ changes: Change[]; state: State }>;
  /** A command was refused. */
  gamerefusal: CustomEvent<{ command: Command; refusal: Refusal }>;
  /** The last card went up. `deal` is undefined for a game that began from a position. */
  gamewin: CustomEvent<{ deal: number | undefined; rules: Rules; moves: number; timeMs: number; hints: number }>;
  /** An attribute or an option was wrong. */
  gameerror: CustomEvent<{ error: FortyThievesError }>;
}

export type Emit = <Name extends keyof FortyThievesEventMap>(
  name: Name,
  detail: FortyThievesEventMap[Name]['detail'],
) => void;
