import type { Card, Face } from './cards.js';
import type { Rules } from './rules.js';
import type { PileId } from './state.js';
import type { Build } from './variant.js';

/** Each refusal code, with the facts that a translation needs. */
export interface RefusalFacts {
  /** Where columns do not build by suit, `accepted` has every face that would be taken, and `needed` is the first. */
  'wrong-card': { card: Card; onto: Card; needed: Face; build?: Build; accepted?: Face[] };
  'nothing-on-ace': { card: Card; onto: Card };
  /** `needed` is what would be taken instead: two faces where two foundations were in question. */
  'foundation-needs': { card: Card; needed: Face[] };
  'foundation-empty': { card: Card };
  'foundation-complete': { card: Card };
  'foundation-one-card': { count: number };
  'from-foundation': { from: PileId };
  'from-stock': unknown;
  'waste-top-only': { count: number };
  /** `build` is given where it is not `suit`. */
  'not-a-run': { card: Card; build?: Build };
  /** `emptyColumns` leaves out the target; `intoEmpty` says whether the target is an empty column. */
  'run-too-long': { count: number; limit: number; moves: Rules['moves']; emptyColumns: number; intoEmpty: boolean };
  /** `faceDown` is given where the column has that many cards, but not face up. */
  'too-few-cards': { from: PileId; count: number; faceDown?: true };
  'empty-pile': { from: PileId };
  'same-pile': { from: PileId };
  'not-a-target': { to: 'stock' | 'waste' };
  'no-place': { card: Card };
  'no-pass-left': { passes: number };
  'nothing-to-draw': unknown;
  /** `build` is given where it is not `suit`. */
  'nothing-to-collect': { build?: Build };
  /** The facts are given where there are some turns, but fewer than `count`. */
  'nothing-to-undo': { count?: number; available?: number };
  'nothing-to-redo': { count?: number; available?: number };
  'game-won': unknown;
  'game-too-long': { limit: number };
  'bad-command': { field: 'type' | 'from' | 'to' | 'count' };
}

/** Why a command changed nothing: a lasting `code`, its facts, and an English `message` that teaches the rule. */
export type Refusal = {
  [Code in keyof RefusalFacts]: { code: Code; message: string } & RefusalFacts[Code];
}[keyof RefusalFacts];

export function refuse<Code extends keyof RefusalFacts>(
  code: Code,
  facts: RefusalFacts[Code] & object,
  message: string,
): Refusal {
  return { code, ...facts, message } as Refusal;
}

export function isRefusal(value: object): value is Refusal {
  return 'code' in value;
}
