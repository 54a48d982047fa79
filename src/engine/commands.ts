import { mustBe, WHOLE_NUMBER } from './errors.js';
import { isCount } from './limits.js';
import { refuse, type Refusal } from './refusals.js';
import { isPile, type PileId, type State } from './state.js';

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

/** A draw, or a move with nothing left out. */
export type LegalMove =
  | { readonly type: 'draw' }
  | { readonly type: 'move'; readonly from: PileId; readonly to: PileId; readonly count: number };

/** A play, or a step through the game's history. `count` is a number of turns, 1 by default. */
export type Command =
  | Play
  | { readonly type: 'undo'; readonly count?: number }
  | { readonly type: 'redo'; readonly count?: number }
  | { readonly type: 'restart' };

/** The events that a command caused, or why it changed nothing. */
export type Result<E> = { readonly ok: true; readonly events: E[] } | { readonly ok: false; readonly refusal: Refusal };

export const PLAYS: readonly Play['type'][] = ['draw', 'move', 'collect'];
export const COMMANDS: readonly Command['type'][] = [...PLAYS, 'undo', 'redo', 'restart'];

const A_PILE = 'a pile such as column-1';

/** Copies a command out of any value, so that nothing the caller holds can change it afterwards. */
export function readCommand<C extends Command>(state: State, value: C, types: readonly C['type'][]): C | Refusal {
  const { type, from, to, count } = fieldsOf(value);
  if (!types.includes(type as C['type'])) return malformed('type', `one of ${types.join(', ')}`, type);
  if (type !== 'move' && type !== 'undo' && type !== 'redo') return { type } as C;

  if (type === 'move') {
    if (!isPile(state, from)) return malformed('from', A_PILE, from);
    if (to !== undefined && to !== 'foundation' && !isPile(state, to)) return malformed('to', A_PILE, to);
  }
  if (count !== undefined && !isCount(count)) return malformed('count', WHOLE_NUMBER, count);
  return (type === 'move' ? { type, from, to, count } : { type, count }) as C;
}

function malformed(field: keyof Move, expected: string, found: unknown): Refusal {
  return refuse('bad-command', { field }, mustBe(`"${field}"`, expected, found));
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
