// The widgets of one page. Each has a seat, under which its games are stored.

export interface Neighbour {
  readonly host: HTMLElement;
  /** Widgets with the same storage key share settings and records. */
  readonly storageKey: string;
  /** Widgets that also ask for the same game need seats of their own. */
  readonly asksFor: string;
  /** Another widget has stored something, or has left with its game. */
  storedNextDoor(): void;
  /** Another widget is being played, or a seat has come free. */
  neighboursChanged(): void;
}

interface Seated {
  readonly seat: number;
  readonly kind: string;
  readonly since: number;
}

/** A page that mounts a widget and removes its like within this time has swapped the one for the other. */
const HANDOVER_MS = 2000;

const seated = new Map<Neighbour, Seated>();
let played: Neighbour | undefined;

/** A widget that has been removed may not have heard of it yet. */
const othersThan = (widget: Neighbour): [Neighbour, Seated][] =>
  [...seated].filter(([other]) => other !== widget && other.host.isConnected);

function firstFree(taken: readonly number[], wanted = 1): number {
  let seat = taken.includes(wanted) ? 1 : wanted;
  while (taken.includes(seat)) seat++;
  return seat;
}

/** A widget keeps its seat for as long as it asks for the same game. One that comes back gets the seat that it `had`. */
export function seatOf(widget: Neighbour, had?: number): number {
  const kind = `${widget.storageKey}\n${widget.asksFor}`;
  const before = seated.get(widget);
  if (before?.kind === kind) return before.seat;
  const taken = othersThan(widget).flatMap(([, other]) => (other.kind === kind ? other.seat : []));
  const seat = firstFree(taken, before ? 1 : had);
  if (widget.host.isConnected) seated.set(widget, { kind, seat, since: performance.now() });
  return seat;
}

export function leaveSeat(widget: Neighbour): void {
  const left = seated.get(widget);
  seated.delete(widget);
  if (played === widget) played = undefined;
  for (const [other, seats] of othersThan(widget)) {
    // A route transition shows the new page for a moment before it removes the old one.
    const tookOver =
      left?.kind === seats.kind &&
      left.seat < seats.seat &&
      other !== played &&
      performance.now() - seats.since < Math.min(HANDOVER_MS, seats.since - left.since);
    if (tookOver && !widget.host.isConnected) seated.set(other, { ...seats, seat: left.seat });
    other.neighboursChanged();
  }
}

export const hasNeighbours = (widget: Neighbour): boolean => othersThan(widget).length > 0;

export function tellNeighbours(widget: Neighbour): void {
  for (const [other] of othersThan(widget)) if (other.storageKey === widget.storageKey) other.storedNextDoor();
}

/** A player can be playing only one widget at a time. */
export const isLeftForAnother = (widget: Neighbour): boolean => !!played && played !== widget;

export function turnTo(widget: Neighbour): void {
  if (played === widget || !seated.has(widget)) return;
  played = widget;
  for (const other of seated.keys()) other.neighboursChanged();
}
