import type { Change } from 'forty-thieves';
import { kindOf, type News } from 'forty-thieves/controller';

/** Notes are semitones from middle C, on the pentatonic scale, so that any of them sound well together. */
const note = (step: number): number => 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5];

const MOST_NOTES = 9;
const CHIME = [0, 4, 7];
const REFUSAL = [-10, -12];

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

export class Sound {
  #audio: AudioContext | undefined;
  #on = false;

  hear({ happenings }: News, on: boolean): void {
    if (this.#on && !on) void this.#audio?.suspend();
    this.#on = on;
    this.#play(
      happenings.flatMap(({ type, detail }) =>
        type === 'change' ? detail.changes.flatMap(notesOf) : type === 'refusal' ? REFUSAL : [],
      ),
    );
  }

  /** A sample, for a player who has just turned the sound on. */
  chime(): void {
    this.#play(CHIME);
  }

  /** Lets go of the audio device. */
  release(): void {
    void this.#audio?.close();
    this.#audio = undefined;
  }

  #play(notes: readonly number[]): void {
    if (!this.#on || !notes.length || !globalThis.AudioContext) return;
    // Before the player has touched the page, the browser would refuse and log a warning.
    if (navigator.userActivation?.hasBeenActive === false) return;
    const device = (this.#audio ??= new AudioContext());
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
}
