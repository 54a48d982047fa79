import { decide, type Change, type PileId, type State } from 'forty-thieves';
import type { Context } from '../common/context.js';
import { fill, html, px, setStyle, svg } from '../../dom/nodes.js';
import { drawArrow } from './arrow.js';
import { CardPainter } from './cards.js';
import type { Point, Size } from './geometry.js';
import { layOut, sameSpots, type Layout, type Shape } from './layout.js';
import { marksOn, type Cards, type Marks } from './marks.js';
import { scriptOf } from './motion.js';
import { PileButtons } from './pile-buttons.js';
import { sceneOf, type Scene } from './scene.js';
import { Slots } from './slots.js';

/** A button for each pile, over a picture of the cards. It shows what it is given, and decides nothing. */
export interface Table {
  readonly element: HTMLElement;
  /** The element around the buttons, which covers the table and hears its pointers. */
  readonly surface: HTMLElement;
  readonly buttons: ReadonlyMap<PileId, HTMLButtonElement>;
  /** What it shows, once it has been given a position. */
  readonly scene: Scene | undefined;
  /** The piles in the order that the arrow keys go. */
  readonly order: readonly PileId[];
  /** The pile that has the table's one tab stop. */
  readonly current: PileId;
  focus(pile?: PileId, options?: FocusOptions): void;
  pointOf(event: MouseEvent): Point;
  /** Lays the table out anew, after a change of language or settings. */
  arrange(): void;
  /** `changes` says how the position came about, for the cards to act out. */
  show(state: State, marks: Marks, changes?: readonly Change[]): void;
  /** Carries cards `offset` away from where they lie, until they are released or the position changes. */
  carry(cards: Cards, offset: Point): void;
  release(): void;
  /** Stops the timers of cards that are waiting to fly. */
  leave(): void;
  /** Follows the table's size, and whether it has any, until the signal aborts. */
  watchSize(signal: AbortSignal, visible?: (visible: boolean) => void): void;
}

/** What is laid out until there is a game. */
const BARE: Shape = { columns: Array(10).fill([]), foundations: Array(8).fill([]), waste: [] };

export function createTable(context: Context): Table {
  const slots = new Slots();
  const arrow = svg('svg', { part: 'arrow' });
  const picture = html('div', { class: 'picture', 'aria-hidden': true, translate: 'no' }, slots.element, arrow);
  const cards = new CardPainter(picture, ({ rank }) => context.words.index(rank));
  const piles = new PileButtons();
  const element = html('div', { part: 'table' }, picture, piles.element);
  let size: Size = { width: 0, height: 0 };
  let layout = layOut(size, BARE, context.settings);
  let scene: Scene | undefined;

  function adopt(next: Layout): void {
    layout = next;
    piles.arrange(layout, context.words);
    if (!size.width) return;
    setStyle(element, {
      '--width': px(layout.cardWidth),
      '--laid-width': px(size.width),
      '--laid-height': px(size.height),
    });
    slots.arrange(layout, context.words.index(1));
  }

  function paint(state: State, marks: Marks, changes?: readonly Change[]): void {
    const before = scene;
    const now = (scene = sceneOf(layout, state, marks, before));
    const stale = now.piles.filter((pile, place) => {
      const moved = pile !== before?.piles[place];
      // Whether the stock can be turned over depends on the waste too.
      if (moved || (pile.spot.kind === 'stock' && !pile.cards.length)) piles.name(now, pile, context.words);
      return moved || marksOn(now.marks, pile) !== marksOn(before.marks, pile);
    });
    for (const pile of stale) piles.mark(now, pile);
    if (!size.width) return;
    slots.showStock(state.stock.length, state.stock.length > 0 || decide(state, { type: 'draw' }).ok);
    cards.paint(now, stale, changes && scriptOf(changes));
    if (marks.hint || arrow.firstChild) fill(arrow, ...drawArrow(now, now.marks.hint));
  }

  function arrange(): void {
    adopt(layOut(size, scene?.state ?? BARE, context.settings));
    if (scene) paint(scene.state, scene.marks);
    else piles.nameEmpty(context.words);
  }

  function resize({ width, height }: DOMRectReadOnly): void {
    if (!width || (width === size.width && height === size.height)) return;
    size = { width, height };
    arrange();
  }

  adopt(layout);
  return {
    element,
    surface: piles.element,
    buttons: piles.buttons,
    get scene() {
      return scene;
    },
    get order() {
      return layout.spots.map(({ pile }) => pile);
    },
    get current() {
      return piles.current;
    },
    focus: (pile = piles.current, options) => piles.buttons.get(pile)?.focus(options),
    pointOf: (event) => piles.pointOf(event),
    arrange,
    show(state, marks, changes = []) {
      if (state !== scene?.state) {
        const next = layOut(size, state, context.settings);
        if (sameSpots(next, layout)) layout = { ...layout, waste: next.waste };
        else adopt(next);
      }
      // The first cards are simply there: a page that is loading has enough to do.
      paint(state, marks, scene && changes);
    },
    carry: (held, offset) => cards.carry(held, offset),
    release: () => cards.release(scriptOf([])),
    leave: () => cards.leave(),
    watchSize(signal, visible) {
      const window = element.ownerDocument.defaultView;
      if (!window) return;
      const observer = new window.ResizeObserver(([{ contentRect }]) => {
        resize(contentRect);
        visible?.(contentRect.width > 0);
      });
      observer.observe(element);
      signal.addEventListener('abort', () => observer.disconnect());
    },
  };
}
