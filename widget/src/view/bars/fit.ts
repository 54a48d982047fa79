// Which buttons fit is measured, since it depends on the language, the font, its size and the page's own styles.
import { hasFocus } from '../../dom/nodes.js';
import type { Menu } from './menu.js';

export interface BarButton {
  readonly node: HTMLElement;
  readonly priority: number;
  readonly main: boolean;
}

/** So many buttons stay in the bar even if they have to go without their words. */
const LEAST_KEPT = 2;

/** Leaves in the bar those buttons that fit beside the menu's own, and puts the others in the menu. */
export function fitBar(bar: HTMLElement, buttons: readonly BarButton[], menu: Menu): void {
  const style = getComputedStyle(bar);
  const upright = style.flexDirection === 'column';
  // The style sheet says when the bar is a narrow one.
  const few = style.getPropertyValue('--few');
  const candidates = buttons.filter(({ main, priority }) => (few ? main : priority));
  const focused = buttons.find(({ node }) => hasFocus(node));

  bar.classList.remove('wordless');
  gather(bar, candidates, menu.button);
  // Sizes are given in whole pixels, and may have been rounded down.
  const lengthOf = (node: HTMLElement): number => (upright ? node.offsetHeight : node.offsetWidth) + 0.5;
  const total = (some: readonly BarButton[]): number => some.reduce((sum, { node }) => sum + lengthOf(node), 0);
  const room = lengthOf(bar) - 1;
  const tooLong = (some: readonly BarButton[]): boolean => total(some) + lengthOf(menu.button) > room;

  const kept = [...candidates].sort((a, b) => b.priority - a.priority);
  while (kept.length > LEAST_KEPT && tooLong(kept)) kept.pop();
  const tooWide = upright && kept.some(({ node }) => node.scrollWidth > node.clientWidth);

  bar.classList.toggle('wordless', tooWide || tooLong(kept));
  const others = buttons.filter((button) => !kept.includes(button));
  gather(menu.list, others, null);
  if (focused && others.includes(focused)) menu.button.focus({ preventScroll: true });
}

/** Brings buttons into `parent`, in their order. Those that are there already are not touched, and so keep the focus. */
function gather(parent: HTMLElement, buttons: readonly BarButton[], end: HTMLElement | null): void {
  buttons.reduceRight((next, { node }) => (node.parentNode === parent ? node : parent.insertBefore(node, next)), end);
}
