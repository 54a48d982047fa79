import type { Change } from 'forty-thieves';
import type { Context } from '../context.js';
import { kindOf } from '../piles.js';

export interface Sound {
  changed(changes: readonly Change[]): void;
  refused(): void;
  /** A sample, for a player who has just turned the sound on. */
  chime(): void;
  /** Lets go of the audio device. */
  rest(): void;
}

/** Notes are semitones from middle C, on the pentatonic scale, so that any of them sound well together. */
const note = (step: number): number => 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5];

const MOST_NOTES = 9;
const CHIME = [0, 4, 7];

function notesOf(change: Change): number[] {
  switch (change.type) {
    case 'moved':
      return [kindOf(change.to) === 'foundation' ? note(change.cards[0].rank + 2) : -5];
    case 'redealt':
      return CHIME;
    case 'undone':
      return [2, -3];
    case 'won':
      return [12, 16, 19, 24, 19, 24];
    default:
      return [0];
  }
}

export function createSound(context: Context): Sound {
  let audio: AudioContext | undefined;

  function play(notes: readonly number[]): void {
    // Before the player has touched the page, the browser would refuse and log a warning.
    if (!context.settings.sound || !globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false)
      return;
    const device = (audio ??= new AudioContext());
    void device.resume();
    notes.slice(-MOST_NOTES).forEach((semitones, order) => {
      const start = device.currentTime + order * 0.11;
      const end = start + (semitones > 4 ? 0.5 : 0.14);
      const tone = device.createOscillator();
      const volume = device.createGain();
      tone.type = 'triangle';
      tone.frequency.value = 261.6 * 2 ** (semitones / 12);
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.08, start + 0.008);
      volume.gain.exponentialRampToValueAtTime(0.0005, end);
      tone.connect(volume).connect(device.destination);
      tone.start(start);
      tone.stop(end);
    });
  }

  return {
    changed: (changes) => play(changes.flatMap(notesOf)),
    refused: () => play([-10, -12]),
    chime: () => play(CHIME),
    rest() {
      void audio?.close();
      audio = undefined;
    },
  };
}
