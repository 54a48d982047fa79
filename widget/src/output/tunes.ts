import { cardsIn, type Change, type State } from 'forty-thieves';
import { kindOf, type Happening } from 'forty-thieves/controller';

/** One sound. Each kind of event has its own shape and timbre as well as its own pitch, so none needs a musical ear. */
export interface Tone {
  /** Semitones from middle C. */
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly slide?: number;
  readonly wave: OscillatorType;
  readonly seconds: number;
}

/** A step of the pentatonic scale, any notes of which sound well together. */
const note = (step: number): number => 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5];
const pluck = (pitch: number): Tone => ({ pitch, wave: 'triangle', seconds: 0.14 });
const bell = (pitch: number): Tone => ({ pitch, wave: 'sine', seconds: 0.5 });
const buzz = (pitch: number): Tone => ({ pitch, wave: 'sawtooth', seconds: 0.12 });

const DRAW = [pluck(0)];
const MOVE = [pluck(-5)];
const EMPTIED: Tone[] = [{ pitch: -5, slide: 14, wave: 'triangle', seconds: 0.35 }];
const UNDO = [2, -3].map(pluck);
const REFUSAL = [-14, -17].map(buzz);
const WIN = [12, 16, 19, 24, 19, 24].map(bell);
export const CHIME = [0, 4, 7].map(pluck);

/** The end of a long collection is enough to hear. */
const MOST_TONES = 9;

function tonesOf(change: Change): Tone[] {
  switch (change.type) {
    case 'moved':
      // The higher the card, the higher the bell.
      return kindOf(change.to) === 'foundation' ? [bell(note(change.cards[0].rank + 2))] : MOVE;
    case 'redealt':
      return CHIME;
    case 'undone':
      return UNDO;
    case 'won':
      return WIN;
    default:
      return DRAW;
  }
}

function emptiesColumn(changes: readonly Change[], state: State): boolean {
  return changes.some(
    (change) => change.type === 'moved' && kindOf(change.from) === 'column' && !cardsIn(state, change.from).length,
  );
}

/** What one step sounds like. */
export function tuneOf(happenings: readonly Happening[]): Tone[] {
  const tones = happenings.flatMap(({ type, detail }) => {
    if (type !== 'change') return type === 'refusal' ? REFUSAL : [];
    const { changes, state } = detail;
    const emptied = state.status !== 'won' && emptiesColumn(changes, state);
    return [...changes.flatMap(tonesOf), ...(emptied ? EMPTIED : [])];
  });
  return tones.slice(-MOST_TONES);
}
