import { decide, evolve, type GameEvent, type Play, type State } from 'forty-thieves';

/** A play that the engine has accepted. */
export interface Played {
  /** The play again, with nothing left out. */
  readonly command: Play;
  /** Its first event. */
  readonly event: GameEvent;
  readonly state: State;
}

export const DRAW: Play = { type: 'draw' };

/** Undefined if the engine refuses. Of a `collect`, only the first card is played. */
export function tryPlay(state: State, play: Play): Played | undefined {
  const result = decide(state, play);
  if (!result.ok) return undefined;
  const [event, next] = result.events;
  const events = next?.type === 'won' ? [event, next] : [event];
  return { command: commandFor(event), event, state: events.reduce(evolve, state) };
}

/** The state after some plays that the engine accepts. */
export function stateAfter(start: State, plays: readonly Play[]): State {
  return plays.reduce((state, play) => tryPlay(state, play)?.state ?? state, start);
}

export function commandFor(event: GameEvent): Play {
  return event.type === 'moved' ? { type: 'move', from: event.from, to: event.to, count: event.cards.length } : DRAW;
}

export function isFoundation(pile: string): boolean {
  return pile.startsWith('foundation');
}
