import { RULES } from 'forty-thieves';
import { newId } from '../base/ports.js';
import type { Request } from '../game/request.js';
import { inProgress, isAtStake, isOver, isTouched, type Round } from '../game/round.js';
import type { Offer } from '../news/voice.js';
import { SLOW_MS } from '../solver/client.js';
import { provenDeal } from '../solver/proven.js';
import type { Place, Unsaved } from '../storage/place.js';
import type { Listing } from '../storage/shelf.js';
import { countGivenUp, wasWonBefore } from './counting.js';
import type { Page } from './page.js';
import type { Arrival } from './session.js';
import { shuffle } from './shuffle.js';
import type { Surroundings } from './surroundings.js';

/** How long a deal waits for storage. Whatever arrives later is taken in then. */
const PATIENCE_MS = 4000;
const MOST_REPLACED = 5;
/** A game in one of these slots is continued from its own page. */
const HOMES: readonly string[] = ['ordinary', 'aside'];

interface How {
  /** A deal number that the page names gets a slot of its own. One that the player types does not. */
  readonly byPage: boolean;
  /** Whether a game in progress in the request's own slot is continued, and not dealt again. */
  readonly resumes: boolean;
}

/** Decides which game is on the table, and in which slot it is kept. */
export class Dealer {
  readonly #around: Surroundings;
  readonly #show: (round: Round, how: Arrival) => void;
  #page: Page;
  #current: Place | undefined;
  #loaded: Promise<unknown>;

  /** `show` puts a round on the table. */
  constructor(around: Surroundings, page: Page, show: (round: Round, how: Arrival) => void) {
    this.#around = around;
    this.#page = page;
    this.#show = show;
    this.#loaded = this.#load(page);
  }

  get page(): Page {
    return this.#page;
  }

  get current(): Place | undefined {
    return this.#current;
  }

  /** The other games in progress that can be continued here, the latest first. */
  get waiting(): Listing[] {
    const { seat, home } = this.#page;
    const isHere = ({ slot, kind }: Listing): boolean => slot === home.name || !HOMES.includes(kind);
    return this.#around.library.shelf.list.value
      .filter((game) => game.inProgress && game.seat === seat && game.slot !== this.#current?.name && isHere(game))
      .sort((a, b) => b.at - a.at);
  }

  /** Turns to another page's games, and begins to load them. */
  moveTo(page: Page): void {
    if (this.#page.shelf !== page.shelf) this.#current = undefined;
    this.#page = page;
    this.#loaded = this.#load(page);
  }

  /**
   * Opens what the page asks for, from storage if it is there. A player who is `returning` gets the game that they
   * left; otherwise the page has changed its mind.
   */
  async open(returning: boolean, signal: AbortSignal): Promise<void> {
    const around = this.#around;
    const page = this.#page;
    const { shelf } = page;
    await this.#loaded;
    if (signal.aborted) return;

    const bookmark = shelf.bookmark(page.first.name).value;
    const marked = bookmark && (returning || !page.own) ? shelf.place(bookmark) : undefined;
    const stored = [marked, page.first, page.former].find((place) => {
      const round = place?.round;
      if (!round) return false;
      if (isOver(round)) return place === page.own && page.request.start.kind !== 'number';
      // An untouched deal outlasts a reload, but not a change of attributes.
      return isTouched(round) || (returning && place !== page.former);
    });
    if (stored?.round) return this.#bring(stored, stored.round, 'found', stored === page.former || !returning);

    // After a win, the next visit deals under the rules that the player chose.
    const lastWon = [marked, page.first].map((place) => place?.round).find((round) => round && isOver(round));
    const rules = page.request.rules ?? (page.own ? undefined : lastWon?.game.state.rules);
    const proven = page.request.start.kind === 'winnable' && provenDeal(rules ?? RULES.standard, around.world.random());
    const start = proven ? ({ kind: 'number', deal: `${proven}` } as const) : page.request.start;
    const round = await shuffle(around, { start, rules }, signal);
    if (!round || signal.aborted) return;
    // Until its first move, a game that the page names can be dealt again from the page.
    this.#dealInto(page.first, round, page.own ? 'none' : 'opened');
  }

  /** Deals a game, and counts what that gives up. */
  async deal(request: Request, { byPage, resumes }: How, signal: AbortSignal): Promise<void> {
    await this.#loaded;
    const own = this.#page.ownPlace(request, byPage);
    if (own) await this.#read(own);
    if (signal.aborted) return;
    if (resumes && own?.round && isTouched(own.round) && !isOver(own.round))
      return this.#bring(own, own.round, 'chosen');
    const round = await shuffle(this.#around, request, signal);
    if (!round || signal.aborted) return;

    const place = own ?? this.#page.home;
    this.#around.publisher.step(() => {
      for (const left of this.#givenUp(place, request)) {
        if (left.round) countGivenUp(this.#around, left.round);
        if (left !== place) left.put(undefined, 'dealt');
      }
      this.#dealInto(place, round, 'dealt', byPage ? 'dealt' : 'asked-for');
    });
  }

  /** Puts a round that counts for nothing on the table. The one that was there is kept. */
  practise(round: Round): void {
    this.#around.wishes.drop();
    this.#dealInto(this.#page.place({ kind: 'practice' }), { ...round, practice: true }, 'dealt');
  }

  /** The games that a player would give up by dealing this, as storage now has them. */
  async atStake(request: Request): Promise<Round[]> {
    await this.#loaded;
    const place = this.#page.ownPlace(request, false) ?? this.#page.home;
    await this.#read(place, this.#current);
    return this.#givenUp(place, request).flatMap(({ round }) => (round && isAtStake(round) ? [round] : []));
  }

  async continueGame(slot: string): Promise<void> {
    const { library, wishes } = this.#around;
    if (!library.shelf.list.value.some((listing) => listing.slot === slot)) return;
    await wishes.make(async (signal) => {
      const place = library.shelf.place(slot);
      await this.#read(place);
      if (place.round && !signal.aborted) this.#bring(place, place.round, 'chosen');
    });
  }

  save(round: Round, unsaved: Unsaved): void {
    if (this.#current?.round === round) this.#current.save(unsaved);
  }

  /** A place holds another round than it did, from another tab, another device or an import. */
  overtaken(place: Place, displaced?: Round): void {
    const { world, voice } = this.#around;
    const { round } = place;
    const spare = displaced && this.#page.place({ kind: 'spare', id: newId(world) });
    spare?.put(displaced, 'played');
    if (place !== this.#current || !round) return;
    if (!spare) return this.#show(round, 'caught-up');

    const staysHere = displaced.id !== round.id || displaced.game.turns.length > round.game.turns.length;
    if (staysHere) this.#current = spare;
    else this.#show(round, 'caught-up');
    const other = staysHere ? place : spare;
    const offer: Offer = {
      kind: 'continue-other',
      label: ({ words }) => words.continueKept,
      accept: () => this.continueGame(other.name),
    };
    voice.announce(({ words }) => words.keptBoth, [offer]);
  }

  async #load(page: Page): Promise<void> {
    const { library, timers, publisher, voice } = this.#around;
    const { shelf } = page;
    const bookmark = shelf.bookmark(page.first.name);
    const today = page.ownPlace({ start: { kind: 'daily' } }, false);
    const places = [page.first, page.home, today, page.former].filter((place) => place !== undefined);
    const loading = Promise.all([
      library.refresh(),
      library.sync(...new Set(places)),
      library.sync(bookmark).then(() => (bookmark.value ? library.sync(shelf.place(bookmark.value)) : undefined)),
    ]);
    const cancelWord = timers.later(SLOW_MS / 3, () =>
      publisher.step(() => voice.announce(({ words }) => words.loading)),
    );
    const wait = await timers.within(PATIENCE_MS, loading);
    cancelWord();
    if (page === this.#page && (wait === 'late' || !library.isWhole)) {
      publisher.step(() => voice.warn(({ words }) => words.cannotLoad));
    }
  }

  /** Play does not wait for a write, nor for a storage that is known to be in trouble. */
  async #read(...places: (Place | undefined)[]): Promise<void> {
    const { library, timers } = this.#around;
    const reading = library.sync(...places.filter((place): place is Place => !!place && !library.saver.isBusy(place)));
    await timers.within(library.saver.failing ? SLOW_MS : PATIENCE_MS, reading);
  }

  /** A daily deal and the ordinary game can be come back to, for as long as nothing takes their slot. */
  #givenUp(target: Place, { start, shared }: Request): Place[] {
    if (start.kind === 'daily' || shared) return [];
    const current = this.#current;
    const left = current?.round && !current.round.date && current !== this.#page.home ? [current] : [];
    return [...new Set([...left, target])].filter(({ round }) => round && inProgress(round));
  }

  #dealInto(place: Place, dealt: Round, unsaved: Unsaved, how: Arrival = 'dealt'): void {
    const before = place.round;
    const once = dealt.date || !dealt.game.dealNumber;
    if (once && !dealt.practice && ((before?.won && place !== this.#page.home) || wasWonBefore(this.#around, dealt))) {
      return this.practise(dealt);
    }
    const replaced = before
      ? [...before.replaced, { id: before.id, revision: before.revision ?? 0 }].slice(-MOST_REPLACED)
      : [];
    const round = { ...dealt, replaced };
    place.put(round, unsaved);
    this.#bring(place, round, how);
  }

  #bring(place: Place, round: Round, how: Arrival, marks = true): void {
    const { library, publisher } = this.#around;
    const { shelf } = library;
    const { first, home } = this.#page;
    const before = this.#current;
    publisher.step(() => {
      // While the old place is current, so that its clock is saved.
      this.#show(round, how);
      this.#current = place;
      // An untouched game that is left is not worth its place in storage.
      const untouched = before && before !== place && before !== home && before.round && !isTouched(before.round);
      if (untouched && before.address?.kind !== 'ordinary') before.put(undefined, 'dealt');
      const bookmark = shelf.bookmark(first.name);
      const slot = place === first ? '' : place.name;
      if (marks && bookmark.value !== slot) bookmark.edit(() => slot);
      if (how === 'dealt' || how === 'asked-for') shelf.tidy([place, home]);
    });
  }
}
