import type { Face, Rank, Suit } from 'forty-thieves';
import css from './deck.css?inline';

/** Gives the address of a face's picture, or nothing to keep the game's own face. */
export type Deck = (card: Face) => string | URL | null | undefined;

const SUITS: readonly Suit[] = ['clubs', 'diamonds', 'hearts', 'spades'];
const FACES = SUITS.flatMap((suit) => Array.from({ length: 13 }, (_, index) => ({ rank: (index + 1) as Rank, suit })));

/** The value of a card's `data-face`. */
export const faceName = ({ rank, suit }: Face): string => `${suit}-${rank}`;

function addressIn(deck: Deck | null, face: Face): string {
  try {
    return `${deck?.({ ...face }) || ''}`;
  } catch (error) {
    // The mistake is the page's to see, and costs the player only a picture.
    reportError(error);
    return '';
  }
}

function rulesFor(addresses: ReadonlyMap<Face, string>): string {
  const selector = (face: Face): string => `[data-face=${faceName(face)}]`;
  const pictures = [...addresses].map(
    ([face, address]) => `${selector(face)}{--picture:url(${JSON.stringify(address)})}`,
  );
  // A player who has chosen a deck to be able to read it keeps that one.
  const pictured = `.frame:not(.high-contrast,.four-colour) [data-shows=face]:is(${[...addresses.keys()].map(selector)})`;
  return pictures.join('') + css.replaceAll('.pictured', pictured);
}

/**
 * A site's pictures, as a style sheet that takes in each one when it has loaded. So a face is ours until then, and
 * for good if its picture fails. All are fetched in one order whatever the deal, so the requests give no card away.
 */
export class DeckSheet {
  #addresses: readonly string[] = [];
  #sheet: CSSStyleSheet | undefined;
  /** Held, so that the browser keeps them for the style sheet. */
  #pictures: HTMLImageElement[] = [];

  show(root: ShadowRoot, deck: Deck | null): void {
    const window = root.ownerDocument.defaultView;
    if (!window || (!deck && !this.#sheet)) return;
    const addresses = FACES.map((face) => addressIn(deck, face));
    const others = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
    // A framework may give a new function at every render.
    const same = addresses.every((address, index) => address === this.#addresses[index]);
    if (same && others.length < root.adoptedStyleSheets.length) return;
    const sheet = (this.#sheet = new window.CSSStyleSheet());
    root.adoptedStyleSheets = [...others, sheet];
    this.#addresses = addresses;
    for (const picture of this.#pictures) picture.onload = null;
    const loaded = new Map<Face, string>();
    this.#pictures = FACES.flatMap((face, index) => {
      if (!addresses[index]) return [];
      const picture = new window.Image();
      picture.onload = () => sheet.replaceSync(rulesFor(loaded.set(face, picture.src)));
      picture.src = addresses[index];
      return picture;
    });
  }
}
