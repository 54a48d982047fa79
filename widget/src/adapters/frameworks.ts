// React and Vue set a property only on an element that is already defined, and React sets none when it hydrates. What
// they write in its place, an attribute or nothing, cannot hold an object, a function or (in React) `false`. Neither
// comes back to it later, and neither has a public way to ask, so the props are read from where each keeps them.

export type Props = Readonly<Record<string, unknown>>;

interface VueNode {
  readonly el?: unknown;
  readonly props?: Props | null;
  readonly children?: unknown;
  readonly component?: { readonly subTree: VueNode } | null;
  readonly suspense?: { readonly activeBranch: VueNode | null } | null;
}

/** React hydrates in tasks of its own, and tells nobody. The wait between looks doubles until it is this long. */
const LONGEST_WAIT_MS = 4000;

const fieldOf = (node: Node, prefix: string): unknown =>
  Object.entries(node).find(([name]) => name.startsWith(prefix))?.[1];

function fieldAbove({ parentNode }: Node, prefix: string): unknown {
  return parentNode ? (fieldOf(parentNode, prefix) ?? fieldAbove(parentNode, prefix)) : undefined;
}

function vuePropsOf(host: Element, node: VueNode | null | undefined): Props | undefined {
  if (!node) return undefined;
  const inner = node.component?.subTree ?? node.suspense?.activeBranch;
  if (inner) return vuePropsOf(host, inner);
  if (node.el === host) return node.props ?? {};
  const children: VueNode[] = Array.isArray(node.children) ? node.children : [];
  return children.map((child) => vuePropsOf(host, child)).find(Boolean);
}

/** The props that React or Vue has rendered an element with, if one of them has. */
export function renderedProps(host: Element): Props | undefined {
  return (fieldOf(host, '__reactProps$') as Props) ?? vuePropsOf(host, fieldAbove(host, '_vnode') as VueNode);
}

/** Calls `look` whenever React may have hydrated the element, until the signal aborts. */
export function watchHydration(host: Element, signal: AbortSignal, look: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function lookFrom(waitMs: number): void {
    clearTimeout(timer);
    if (!signal.aborted) look();
    if (signal.aborted || waitMs > LONGEST_WAIT_MS || !fieldAbove(host, '__reactContainer$')) return;
    timer = setTimeout(() => lookFrom(2 * waitMs), waitMs);
  }
  const begin = (): void => lookFrom(10);
  host.ownerDocument.addEventListener('DOMContentLoaded', begin, { signal });
  host.ownerDocument.defaultView?.addEventListener('load', begin, { signal });
  // A script that loads later still is met when the player first comes near.
  for (const type of ['pointerenter', 'focusin']) host.addEventListener(type, begin, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  begin();
}
