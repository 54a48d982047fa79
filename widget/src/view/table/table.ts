import { cardsIn, topRun, type Change, type PileId, type Play, type State } from 'forty-thieves';
import type { Context } from '../../context.js';
import { html, px, setAttribute, setParts, setStyle } from '../../dom/nodes.js';
import { canDraw, kindOf, PILES, type Held } from '../../piles.js';
import { pileLabel } from '../../speech/names.js';
import { layOut, spread, type Layout, type Point } from './layout.js';
import type { Marks } from './marks.js';
import { translation } from './motion.js';
import { createPicture } from './picture.js';

/** Twenty permanent buttons, one for each pile, over a picture of the cards. */
export interface Table {
  readonly element: HTMLElement;
  readonly buttons: ReadonlyMap<PileId, HTMLButtonElement>;
  readonly layout: Layout;
  /** The pile that has the table's one tab stop. */
  readonly current: PileId;
  focus(pile?: PileId): void;
  /** Lays the table out anew, after a change of size, language or settings. */
  arrange(): void;
  /** `changes` says how the position came about, for the cards to act out. */
  show(state: State, marks: Marks, changes?: readonly Change[]): void;
  carry(held: Held, offset: Point): void;
  /** Follows the table's size, and whether it has any, until the signal aborts. */
  watchSize(signal: AbortSignal, visible?: (visible: boolean) => void): void;
}

const hintedPile = (hint?: Play): string | undefined => (hint?.type === 'move' ? hint.to : hint && 'stock');

export function createTable(context: Context): Table {
  const picture = createPicture(context);
  const buttons = new Map(PILES.map((pile) => [pile, pileButton(pile)]));
  const toolbar = html('div', { role: 'toolbar' }, ...buttons.values());
  const element = html('div', { part: 'table' }, picture.element, toolbar);
  const painted = new Map<PileId, string>();
  let current: PileId = 'stock';
  let size = { width: 0, height: 0 };
  let layout = layOut(0, 0, context.settings);
  let state: State | undefined;
  let marks: Marks = {};

  function pileButton(pile: PileId): HTMLButtonElement {
    const onfocus = (): void => {
      buttons.get(current)!.tabIndex = -1;
      buttons.get((current = pile))!.tabIndex = 0;
    };
    // The grip is the part of the pile where a touch drags cards, rather than scrolls the page.
    return html(
      'button',
      { type: 'button', class: 'pile', tabindex: pile === 'stock' ? 0 : -1, onfocus },
      html('span', 'grip'),
    );
  }

  /** All that a pile's looks and name depend on, so that a move repaints only the piles that it touched. */
  function summary(state: State, pile: PileId): string {
    const { held, cursor, targets, hint } = marks;
    const own = [held, cursor].map((cards) => cards?.from === pile && cards.count);
    const ids = cardsIn(state, pile).map(({ id }) => id);
    return `${[own, targets?.includes(pile), hintedPile(hint) === pile, pile === 'stock' && canDraw(state), state.status, ids]}`;
  }

  function markPile(state: State, pile: PileId): void {
    const { words } = context;
    const { held, targets, hint } = marks;
    const button = buttons.get(pile)!;
    const area = layout.areas.get(pile)!;
    const points = spread(layout, state, pile);
    const run = topRun(state, pile).length;
    const top = points.at(-1) ?? layout.homes.get(pile)!;
    setParts(button, 'pile', kindOf(pile), targets?.includes(pile) && 'target', hintedPile(hint) === pile && 'hinted');
    setAttribute(button, 'aria-label', pileLabel(words, state, pile));
    setAttribute(button, 'aria-description', run > 1 && words.runOf(run));
    // Absent rather than false, or every pile would be read out as "toggle button, not pressed".
    setAttribute(button, 'aria-pressed', held?.from === pile);
    setStyle(button, {
      '--top': `${px(top.x - area.x)},${px(top.y - area.y)}`,
      '--grip': run
        ? `${px(points.at(-run)!.y - area.y)} 0 ${px(area.y + area.height - top.y - layout.cardHeight)}`
        : '50%',
    });
  }

  function paint(changes?: readonly Change[]): void {
    const position = state;
    if (!position) return;
    const stale = PILES.filter((pile) => {
      const [before, now] = [painted.get(pile), summary(position, pile)];
      painted.set(pile, now);
      return before !== now;
    });
    for (const pile of stale) markPile(position, pile);
    if (size.width) picture.paint(position, marks, stale, changes);
  }

  function arrange(): void {
    const { words } = context;
    layout = layOut(size.width, size.height, context.settings);
    setAttribute(toolbar, 'aria-label', words.table);
    for (const [pile, area] of layout.areas) {
      const button = buttons.get(pile)!;
      if (size.width)
        setStyle(button, { transform: translation(area), width: px(area.width), height: px(area.height) });
      if (!state) setAttribute(button, 'aria-label', words.emptyPile(words.pile(pile)));
    }
    if (size.width) {
      setStyle(element, { '--width': px(layout.cardWidth) });
      picture.arrange(layout);
    }
    painted.clear();
    paint();
  }

  function resize({ width, height }: DOMRectReadOnly): void {
    if (!width || (width === size.width && height === size.height)) return;
    size = { width, height };
    arrange();
  }

  return {
    element,
    buttons,
    get layout() {
      return layout;
    },
    get current() {
      return current;
    },
    focus: (pile = current) => buttons.get(pile)!.focus(),
    arrange,
    show(nextState, nextMarks, changes = []) {
      // The first cards are simply there: a page that is loading has enough to do.
      const acted = state && changes;
      state = nextState;
      marks = nextMarks;
      paint(acted);
    },
    carry(held, offset) {
      painted.delete(held.from);
      if (state) picture.carry(state, held, offset);
    },
    watchSize(signal, visible) {
      const observer = new element.ownerDocument.defaultView!.ResizeObserver(([{ contentRect }]) => {
        resize(contentRect);
        visible?.(contentRect.width > 0);
      });
      observer.observe(element);
      signal.addEventListener('abort', () => observer.disconnect());
    },
  };
}
