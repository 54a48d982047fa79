import type { PileId, Play } from 'forty-thieves';
import type { Held } from '../../piles.js';

/** What the table shows besides the position. */
export interface Marks {
  readonly held?: Required<Held>;
  /** Every place where the held cards can go. */
  readonly targets?: readonly PileId[];
  /** The card that the arrow keys have walked to. */
  readonly cursor?: Held;
  readonly hint?: Play;
}
