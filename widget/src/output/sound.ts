import type { News } from 'forty-thieves/controller';
import { CHIME, tuneOf, type Tone } from './tunes.js';

const SECONDS_APART = 0.11;
const hertz = (pitch: number): number => 261.6 * 2 ** (pitch / 12);

export class Sound {
  #audio: AudioContext | undefined;
  #on = false;

  hear({ happenings }: News, on: boolean): void {
    if (this.#on && !on) void this.#audio?.suspend();
    this.#on = on;
    if (on) this.#play(tuneOf(happenings));
  }

  /** A sample, for a player who has just turned the sound on. */
  chime(): void {
    if (this.#on) this.#play(CHIME);
  }

  /** Lets go of the audio device. */
  release(): void {
    void this.#audio?.close();
    this.#audio = undefined;
  }

  #play(tones: readonly Tone[]): void {
    if (!tones.length || !globalThis.AudioContext) return;
    // Before the player has touched the page, the browser would refuse and log a warning.
    if (navigator.userActivation?.hasBeenActive === false) return;
    const device = (this.#audio ??= new AudioContext());
    void device.resume();
    tones.forEach((tone, order) => sound(device, tone, device.currentTime + order * SECONDS_APART));
  }
}

function sound(device: AudioContext, { pitch, slide, wave, seconds }: Tone, start: number): void {
  const end = start + seconds;
  const oscillator = device.createOscillator();
  const volume = device.createGain();
  oscillator.type = wave;
  oscillator.frequency.value = hertz(pitch);
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.08, start + 0.008);
  if (slide !== undefined) {
    const arrival = start + seconds / 2;
    oscillator.frequency.setValueAtTime(hertz(pitch), start).exponentialRampToValueAtTime(hertz(slide), arrival);
    // It must still be heard when it gets there.
    volume.gain.setValueAtTime(0.08, arrival);
  }
  volume.gain.exponentialRampToValueAtTime(0.0005, end);
  oscillator.connect(volume).connect(device.destination);
  oscillator.start(start);
  oscillator.stop(end);
}
