import { formatRules, parseRules } from 'forty-thieves';
import { attempt, check, isAmount, isFields, isOptional, isText } from '../base/checks.js';
import { newId, type World } from '../base/ports.js';
import { sameData } from '../base/values.js';
import { isDate } from '../game/dates.js';
import { inProgress, type GameName } from '../game/round.js';
import { Edited } from './edited.js';
import { Entry, type Format, type Store } from './entry.js';
import { Place, type Address, type PlaceOwner } from './place.js';
import { ROUND } from './round-format.js';
import type { Saver } from './saver.js';

/** A line in the list of stored games. A storage cannot be asked for its keys, so we keep the list ourselves. */
export interface Listing {
  readonly slot: string;
  readonly seat: number;
  readonly kind: string;
  readonly id: string;
  readonly deal?: string;
  readonly date?: string;
  readonly rules: string;
  readonly inProgress: boolean;
  readonly at: number;
}

const isListing = (value: unknown): value is Listing =>
  isFields(value) &&
  [value.slot, value.kind, value.id, value.rules].every(isText) &&
  [value.seat, value.at].every(isAmount) &&
  isOptional(value.deal, isText) &&
  isOptional(value.date, isDate);

const LIST: Format<readonly Listing[]> = {
  version: 1,
  parse({ games }) {
    check(Array.isArray(games));
    return games.filter(isListing);
  },
  write: (games) => ({ games }),
};

const LAST: Format<string> = {
  version: 1,
  parse({ slot }) {
    check(isText(slot));
    return slot;
  },
  write: (slot) => ({ slot }),
};

/** How many games that are won or untouched keep their slots. Games in progress are never dropped. */
const MOST_FINISHED = 20;

export function nameInListing({ deal, date, rules }: Listing): GameName | undefined {
  return attempt(() => ({ deal, date, rules: parseRules(rules) }));
}

/** All the stored games. */
export class Shelf implements PlaceOwner {
  readonly writer: string;
  readonly list: Edited<readonly Listing[]>;
  readonly overtaken: PlaceOwner['overtaken'];
  readonly #store: Store;
  readonly #saver: Saver;
  readonly #world: World;
  readonly #places = new Map<string, Place>();
  readonly #bookmarks = new Map<string, Edited<string>>();

  constructor(store: Store, saver: Saver, world: World, overtaken: PlaceOwner['overtaken']) {
    this.#store = store;
    this.#saver = saver;
    this.#world = world;
    this.writer = newId(world);
    this.overtaken = overtaken;
    this.list = new Edited(new Entry(store, 'games', LIST), saver, []);
  }

  /** The places in which we know of a game in progress. */
  get inUse(): Place[] {
    return [...this.#places.values()].filter(({ round }) => round && inProgress(round));
  }

  /** The place of that name. It is empty until it has been synced. */
  place(name: string, address?: Address): Place {
    const place = this.#places.get(name) ?? new Place(name, new Entry(this.#store, `game:${name}`, ROUND), this);
    this.#places.set(name, place);
    place.address ??= address ?? this.list.value.find(({ slot }) => slot === name);
    return place;
  }

  /** The name of the slot to continue on the page that opens on this one, or '' if that is the slot itself. */
  bookmark(name: string): Edited<string> {
    const bookmark =
      this.#bookmarks.get(name) ?? new Edited(new Entry(this.#store, `last:${name}`, LAST), this.#saver, '');
    this.#bookmarks.set(name, bookmark);
    return bookmark;
  }

  changed(place: Place): void {
    this.#list(place);
    void this.#saver.sync(place);
  }

  synced(place: Place): void {
    if (place.isStored || !place.round) this.#list(place);
  }

  /** Frees the slots of old finished games, but for those that are `kept`. */
  tidy(kept: readonly Place[]): void {
    const finished = this.list.value.filter(
      ({ inProgress, kind, slot }) => !inProgress && kind !== 'ordinary' && !kept.some(({ name }) => name === slot),
    );
    for (const { slot } of finished.sort((a, b) => b.at - a.at).slice(MOST_FINISHED)) {
      const place = this.place(slot);
      void this.#saver.sync(place).then(() => {
        if (place.round && !inProgress(place.round)) place.put(undefined, 'dealt');
      });
    }
  }

  #list(place: Place): void {
    const { round, name: slot } = place;
    const listed = this.list.value.find((listing) => listing.slot === slot);
    const others = (listings: readonly Listing[]): Listing[] => listings.filter((listing) => listing.slot !== slot);
    if (!round) {
      if (listed)
        this.list.edit((listings) => listings.filter(({ slot: name, id }) => name !== slot || id !== listed.id));
      return;
    }
    const { seat = 1, kind = round.date ? 'daily' : 'named' } = place.address ?? {};
    const { id, date, game } = round;
    const facts = { slot, seat, kind, id, deal: game.dealNumber, date, rules: formatRules(game.state.rules) };
    const listing: Listing = { ...facts, inProgress: inProgress(round), at: this.#world.now() };
    const has = (listings: readonly Listing[]): boolean =>
      listings.some((other) => other.slot === slot && sameData(other, { ...listing, at: other.at }));
    if (!has(this.list.value))
      this.list.edit((listings) => (has(listings) ? listings : [...others(listings), listing]));
  }
}
