import { addCounts, continues, inProgress, isOver, type Round } from '../game/round.js';
import type { Entry } from './entry.js';
import { openRound, storedRound, type StoredRound } from './round-format.js';
import type { Kept } from './saver.js';
import type { Slot } from './slots.js';

/** What has happened to a round here since it was last written, from the least to the most. */
const LEVELS = ['none', 'counts', 'opened', 'dealt', 'played'] as const;
export type Unsaved = (typeof LEVELS)[number];

/** Whose slot it is, and of which kind. */
export interface Address {
  readonly seat: number;
  readonly kind: Slot['kind'] | (string & {});
}

export interface PlaceOwner {
  /** Marks this controller's writes. */
  readonly writer: string;
  /** The place now holds what was stored elsewhere. `displaced` is our own round, if it must not be lost. */
  overtaken(place: Place, displaced: Round | undefined): void;
  /** It has something to write. */
  changed(place: Place): void;
  synced(place: Place): void;
}

/** The round in one slot, kept in step with what other tabs and devices store there. */
export class Place implements Kept {
  readonly name: string;
  /** Unknown for a slot that only a `last` entry of the first release has named. */
  address: Address | undefined;
  readonly #entry: Entry<StoredRound>;
  readonly #owner: PlaceOwner;
  #round: Round | undefined;
  /** What was stored when we last looked. */
  #seen: StoredRound | undefined;
  #unsaved: Unsaved = 'none';

  constructor(name: string, entry: Entry<StoredRound>, owner: PlaceOwner) {
    this.name = name;
    this.#entry = entry;
    this.#owner = owner;
  }

  get round(): Round | undefined {
    return this.#round;
  }

  get isSaved(): boolean {
    return this.#unsaved === 'none';
  }

  get isStored(): boolean {
    return this.#seen !== undefined;
  }

  /** With no round, frees the slot. It is written unless `unsaved` is `none`. */
  put(round: Round | undefined, unsaved: Unsaved): void {
    this.#round = round;
    this.#unsaved = unsaved;
    if (unsaved !== 'none') this.#owner.changed(this);
  }

  /** Has the round written again. */
  save(unsaved: Unsaved): void {
    this.#note(unsaved);
    this.#owner.changed(this);
  }

  #note(unsaved: Unsaved): void {
    if (LEVELS.indexOf(unsaved) > LEVELS.indexOf(this.#unsaved)) this.#unsaved = unsaved;
  }

  async sync(): Promise<void> {
    const stored = await this.#entry.read();
    const seen = this.#seen;
    this.#seen = stored;
    if (stored && stored !== seen && stored.writer !== this.#owner.writer) {
      if (stored.id !== seen?.id || stored.save !== seen.save) this.#takeIn(openRound(stored));
      else if (this.#round?.id === stored.id) addCounts(this.#round, openRound(stored));
    }

    const unsaved = this.#unsaved;
    if (unsaved !== 'none') {
      const written = this.#round && storedRound(this.#round, this.#owner.writer);
      this.#unsaved = 'none';
      try {
        if (written || stored) await this.#entry.write(written);
        this.#seen = written;
      } catch (error) {
        this.#note(unsaved);
        throw error;
      }
    }
    this.#owner.synced(this);
  }

  /** Someone else has played in this slot since we last looked. */
  #takeIn(theirs: Round): void {
    const ours = this.#round;
    const verdict = !ours
      ? 'theirs'
      : ours.id === theirs.id
        ? this.#judgeCopy(ours, theirs)
        : this.#judge(ours, theirs);
    if (ours?.id === theirs.id) {
      addCounts(ours, theirs);
      addCounts(theirs, ours);
    }
    if (verdict === 'ours') this.#note('counts');
    if (verdict === 'ours' || verdict === 'same') return;
    const countsToWrite = ours?.id === theirs.id && !this.isSaved;
    this.#round = theirs;
    this.#unsaved = countsToWrite ? 'counts' : 'none';
    this.#owner.overtaken(this, verdict === 'both' ? ours : undefined);
  }

  /** Which of two copies of one game to keep. */
  #judgeCopy(ours: Round, theirs: Round): 'ours' | 'theirs' | 'both' | 'same' {
    const weAreOn = continues(ours.game, theirs.game);
    const theyAreOn = continues(theirs.game, ours.game);
    if (weAreOn && theyAreOn) return 'same';
    const theirsIsLater = (theirs.revision ?? Infinity) > (ours.revision ?? 0);
    if (theyAreOn || (theirsIsLater && this.#unsaved !== 'played')) return 'theirs';
    return weAreOn ? 'ours' : 'both';
  }

  /** Which of two different games to keep. */
  #judge(ours: Round, theirs: Round): 'ours' | 'theirs' | 'both' {
    const wanted = this.#unsaved === 'played' || this.#unsaved === 'dealt';
    const givenUpThere = theirs.replaced.some(({ id, revision }) => id === ours.id && revision >= (ours.revision ?? 0));
    if (wanted || (inProgress(ours) && !givenUpThere)) return inProgress(theirs) ? 'both' : 'ours';
    // Another game's win is unsaved only for a daily deal.
    return isOver(theirs) && !theirs.date && !givenUpThere ? 'ours' : 'theirs';
  }
}
