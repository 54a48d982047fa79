import { formatPosition, parsePosition, RULES } from 'forty-thieves';
import { digest } from '../base/values.js';
import type { Request } from '../game/request.js';
import type { Place } from '../storage/place.js';
import type { Shelf } from '../storage/shelf.js';
import { slotName, type Slot } from '../storage/slots.js';
import type { ControllerOptions } from './options.js';

/** The game that a page asks for, and the slots in which its games are kept. */
export class Page {
  readonly request: Request;
  readonly seat: number;
  /** The slot of the game that the page names, if it names one. */
  readonly own: Place | undefined;
  /** The slot of the games that a player deals here. */
  readonly home: Place;
  /** Where the first release kept this page's game, if it gave the page another seat. */
  readonly former: Place | undefined;
  readonly shelf: Shelf;
  readonly #today: () => string;

  constructor(shelf: Shelf, request: Request, { seat = 1, formerSeat = seat }: ControllerOptions, today: () => string) {
    this.request = request;
    this.seat = seat;
    this.shelf = shelf;
    this.#today = today;
    this.own = this.ownPlace(request, true);
    this.home = this.place({ kind: this.own ? 'aside' : 'ordinary', rules: request.rules ?? RULES.standard });
    this.former = formerSeat === seat ? undefined : new Page(shelf, request, { seat: formerSeat }, today).first;
  }

  /** Where the page opens, unless the player has gone on to another game. */
  get first(): Place {
    return this.own ?? this.home;
  }

  place(slot: Slot): Place {
    return this.shelf.place(slotName(this.seat, slot), { seat: this.seat, kind: slot.kind });
  }

  /** Dailies, positions, shared games and the deals that a page names each have a slot, so that none destroys another. */
  ownPlace({ start, rules = RULES.standard, shared }: Request, byPage: boolean): Place | undefined {
    if (start.kind === 'daily') return this.place({ kind: 'daily', date: start.date ?? this.#today() });
    if (shared) return this.place({ kind: 'shared', digest: digest(JSON.stringify({ start, rules })) });
    if (start.kind === 'position') {
      return this.place({ kind: 'position', position: formatPosition(parsePosition(start.position, rules)) });
    }
    return byPage && start.kind === 'number' ? this.place({ kind: 'named', deal: start.deal, rules }) : undefined;
  }
}
