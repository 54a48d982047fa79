import type { State } from 'forty-thieves';
import type { HintedGame } from './game.js';

/** A position, and whether the player has been through its stock and so knows the order. */
export interface Sight {
  readonly state: State;
  readonly knowsStock: boolean;
}

export function sightOf({ state, events }: HintedGame): Sight {
  return { state, knowsStock: events.some(({ type }) => type === 'redealt') };
}

const hasFaceDown = ({ faceDown }: State): boolean => !!faceDown?.some(Boolean);

/** A player who counts the cards knows the last one. */
export const drawsUnseen = ({ state, knowsStock }: Sight): boolean =>
  !knowsStock && state.stock.length > (hasFaceDown(state) ? 0 : 1);

export const hasSeenAll = (sight: Sight): boolean => !drawsUnseen(sight) && !hasFaceDown(sight.state);

/** Whether a card that was unseen in one position is on show in a later one. */
export function showsCard(before: Sight, { state }: Sight): boolean {
  if (before.state.faceDown?.some((count, column) => count !== state.faceDown?.[column])) return true;
  return drawsUnseen(before) && state.stock.length < before.state.stock.length;
}

/** What the player knows once the game has gone on to this state. */
export function sightAfter(before: Sight, state: State): Sight {
  return { state, knowsStock: before.knowsStock || state.pass > before.state.pass };
}
