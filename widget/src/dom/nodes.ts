// Nodes are built with DOM calls alone: Trusted Types forbid markup in strings, and text can never become markup.

type Value = string | number | boolean | undefined;
type Attributes = Record<string, Value | ((event: never) => unknown)>;
export type Child = Node | string | false | undefined;

/** Sets an attribute, or removes it for `false` or `undefined`. An equal value leaves the node untouched. */
export function setAttribute(element: Element, name: string, value: Value): void {
  if (value === false || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

export function setText(element: Element, text: string): void {
  const { firstChild, lastChild } = element;
  // Changing a text node costs the browser less than replacing it.
  if (firstChild?.nodeType !== Node.TEXT_NODE || firstChild !== lastChild) element.textContent = text;
  else if (firstChild.nodeValue !== text) firstChild.nodeValue = text;
}

/** Publishes an element and its states to the page as part names, and to our own style sheet as classes. */
export function setParts(element: Element, ...names: (string | false | undefined)[]): void {
  const list = names.filter(Boolean).join(' ');
  setAttribute(element, 'part', list);
  setAttribute(element, 'class', list);
}

/** Through the CSSOM, since a content security policy may block the `style` attribute. */
export function setStyle(element: HTMLElement, properties: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, `${value}`);
}

export const px = (length: number): string => `${length}px`;

/** How many times CSS `zoom` enlarges an element. Older browsers do not say. */
export const zoomOf = (element: Element): number => element.currentCSSZoom ?? 1;

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => !!child));
}

function build<E extends Element>(element: E, attributes: Attributes | string, children: Child[]): E {
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes } : attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value as EventListener);
    else if (name === 'part') setParts(element, value as string);
    else setAttribute(element, name, value);
  }
  fill(element, ...children);
  return element;
}

/** An HTML element. `attributes` may be just its class; those named like `onclick` are listeners. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes | string = {}, ...children: Child[]): SVGElement {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function button(label: Child, onclick: () => unknown, attributes?: Attributes): HTMLButtonElement {
  return html('button', { type: 'button', part: 'button', onclick: () => onclick(), ...attributes }, label);
}

export const PRIMARY = { part: 'button primary' };

/** The place for the site's own content. */
export const slot = (name: 'paused' | 'result' | 'controls' | 'help'): HTMLSlotElement => html('slot', { name });

/** Whether an event that `listener` has heard came from the site's own content, in a slot. */
export const isFromSlot = (event: Event, listener: Node): boolean =>
  (event.target as Node).getRootNode() !== listener.getRootNode();

export function hasFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as ShadowRoot).activeElement ?? null);
}
