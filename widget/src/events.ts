import type { Happenings } from 'forty-thieves/controller';
import type { Share } from './view/dialogs/names.js';

type Details = Happenings & { share: Share };

/** The element's events, by name. All of them bubble and are composed. */
export interface FortyThievesEventMap {
  /** A game is on the table, newly dealt or resumed. */
  gamestart: CustomEvent<Happenings['start']>;
  /** The first move of a game was made. */
  gamefirstmove: CustomEvent<Happenings['firstmove']>;
  /** A command was accepted. */
  gamechange: CustomEvent<Happenings['change']>;
  /** A command was refused. */
  gamerefusal: CustomEvent<Happenings['refusal']>;
  /** The last card went up. `deal` is undefined for a game that began from a position. */
  gamewin: CustomEvent<Happenings['win']>;
  /** A game was won for the first time, or was given up. */
  gameend: CustomEvent<Happenings['end']>;
  /** The player was given a hint. */
  gamehint: CustomEvent<Happenings['hint']>;
  /** The player has passed a link or a result to the share sheet, or copied it. */
  gameshare: CustomEvent<Share>;
  /** An attribute or an option was wrong, or the site's daily deal could not be had. */
  gameerror: CustomEvent<Happenings['error']>;
}

export function emit<Type extends keyof Details>(host: Element, type: Type, detail: Details[Type]): void {
  host.dispatchEvent(new CustomEvent(`game${type}`, { detail, bubbles: true, composed: true }));
}
