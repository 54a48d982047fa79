// When cards set off, and what they do after a win.
import type { Change, GameEvent } from 'forty-thieves';
import { CARD_HEIGHT, transformOf } from './geometry.js';
import type { Layout } from './layout.js';

/** Automatic moves leave one after another, but never take longer than this in all. */
const CASCADE_MS = 1000;
const CASCADE_STEP_MS = 110;

/** How a position came about, for the cards to act out. */
export interface Script {
  /** Whether the cards are dealt out from the stock. */
  readonly dealing: boolean;
  /** The cards that changed piles, by id, and how long each waits before it sets off. */
  readonly delays: ReadonlyMap<number, number>;
  /** The cards that were turned up, and when. */
  readonly revealed: ReadonlyMap<number, number>;
  /** Whether cards are seen to go back to the stock. Otherwise they are just gone, and no one can tell where to. */
  readonly restocking: boolean;
  readonly won: boolean;
}

let reducedMotion: MediaQueryList | undefined;

/** There is none for a player who wants no motion. */
export function scriptOf(changes: readonly Change[]): Script | undefined {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  if (reducedMotion.matches) return undefined;

  const step = Math.min(CASCADE_STEP_MS, CASCADE_MS / changes.length);
  const delays = new Map<number, number>();
  const revealed = new Map<number, number>();
  changes.forEach((change, order) => {
    if (change.type !== 'moved') return;
    for (const { id } of change.cards) delays.set(id, order * step);
    if (change.revealed) revealed.set(change.revealed.id, order * step);
  });
  const drew = ({ type }: GameEvent): boolean => type === 'drew';
  return {
    dealing: changes.at(0)?.type === 'dealt',
    delays,
    revealed,
    restocking: changes.some((change) =>
      change.type === 'undone' ? change.events.some(drew) : change.type === 'redealt',
    ),
    won: changes.at(-1)?.type === 'won',
  };
}

/** Rows are dealt from the top, each from the left. */
export const dealingDelay = (row: number, column: number): number => row * 90 + column * 14;

/** The cards wheel out of the foundations into a ring, and home again. */
export function celebrate(cards: readonly HTMLElement[], { width, height, cardWidth }: Layout): Animation[] {
  const cardHeight = cardWidth * CARD_HEIGHT;
  const [across, down] = [width, height].map((length) => (length - cardHeight) * 0.46);
  return cards.map((card, index) => {
    const onRing = (offset: number): Keyframe => {
      const turn = index / cards.length + offset / 3;
      const angle = turn * 2 * Math.PI;
      const centre = { x: width / 2 + across * Math.sin(angle), y: height / 2 - down * Math.cos(angle), scale: 1 };
      return { offset, transform: `${transformOf(centre)} rotate(${turn}turn) translate(-50%,-50%)` };
    };
    return card.animate([0.15, 0.3, 0.45, 0.6, 0.75, 0.88].map(onRing), { duration: 3400, delay: 250 + index * 12 });
  });
}
