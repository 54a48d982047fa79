import { mustBe, WHOLE_NUMBER } from './errors.js';
import { isCount } from './limits.js';
import { refuse, type Refusal } from './refusals.js';
import { PILES, type PileId } from './state.js';

/** Moves a card or a run. */
export interface Move {
  readonly type: 'move';
  readonly from: PileId;
  /** `'foundation'` is whichever one takes the card. Left out, it is the best place. */
  readonly to?: PileId | 'foundation';
  /** Left out, it is the part of the run that fits, or for an empty column as much as the rules allow. */
  readonly count?: number;
}

/** What a player can do at the table. `collect` sends up every safe card, until none is left. */
export type Play = { readonly type: 'draw' } | Move | { readonly type: 'collect' };

/** A play, or a step through the game's history. */
export type Command = Play | { readonly type: 'undo' } | { readonly type: 'redo' } | { readonly type: 'restart' };

/** The events that a command caused, or why it changed nothing. */
export type Result<E> = { readonly ok: true; readonly events: E[] } | { readonly ok: false; readonly refusal: Refusal };

export const PLAYS: readonly Play['type'][] = ['draw', 'move', 'collect'];
export const COMMANDS: readonly Command['type'][] = [...PLAYS, 'undo', 'redo', 'restart'];

/** Copies a command out of any value, so that nothing the caller holds can change it afterwards. */
export function readCommand<C extends Command>(value: C, types: readonly C['type'][]): C | Refusal {
  const malformed = (field: 'type' | 'from' | 'to' | 'count', expected: string, found: unknown): Refusal =>
    refuse('bad-command', { field }, mustBe(`"${field}"`, expected, found));
  const { type, from, to, count } = fieldsOf(value);
  const pile = 'a pile such as column-1';

  if (!types.includes(type as C['type'])) return malformed('type', `one of ${types.join(', ')}`, type);
  if (type !== 'move') return { type } as C;
  if (!PILES.includes(from as PileId)) return malformed('from', pile, from);
  if (to !== undefined && to !== 'foundation' && !PILES.includes(to as PileId)) return malformed('to', pile, to);
  if (count !== undefined && !isCount(count)) return malformed('count', WHOLE_NUMBER, count);
  return { type, from, to, count } as C;
}

function fieldsOf(value: unknown): Partial<Record<keyof Move, unknown>> {
  try {
    const { type, from, to, count } = value as Move;
    return { type, from, to, count };
  } catch {
    // Null, a revoked proxy or a getter that throws: all are commands with no type.
    return {};
  }
}
