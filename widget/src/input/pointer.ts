import { topRun, type PileId, type State } from 'forty-thieves';
import { kindOf, targetsFor, type Held } from '../piles.js';
import { spread, type Layout, type Point } from '../view/table/layout.js';
import type { Table } from '../view/table/table.js';
import type { Selection } from './selection.js';

const DOUBLE_TAP_MS = 350;
/** A finger that wanders less than this many pixels still taps. */
const DRAG_DISTANCE = 7;

interface Press {
  readonly pointerId: number;
  readonly pile: PileId;
  readonly start: Point;
  /** Of the card under the pointer, from the top of the pile; 0 on bare felt. */
  readonly depth: number;
  /** The position that was pressed on. A drag does not outlive it. */
  readonly state: State;
  released?: boolean;
  dragged?: boolean;
}

/** Turns taps, double-taps and drags on the table's buttons into acts on the selection. */
export function listenToPointer(table: Table, selection: Selection, state: () => State | undefined): void {
  let press: Press | undefined;
  let pickedUp: { held: Held | undefined; at: number } | undefined;

  // Offsets are in the button's own frame, so they hold when the page scrolls, shifts, scales or rotates.
  function pointOf(event: PointerEvent, pile: PileId): Point {
    const { x, y } = table.layout.areas.get(pile)!;
    return { x: x + event.offsetX, y: y + event.offsetY };
  }

  function offsetOf(event: PointerEvent, { pile, start }: Press): Point {
    const { x, y } = pointOf(event, pile);
    return { x: x - start.x, y: y - start.y };
  }

  function down(event: PointerEvent, pile: PileId, button: HTMLElement): void {
    const position = state();
    if (!position || event.button || (press?.dragged && !press.released && !event.isPrimary)) return;
    // A screen reader's click comes with a pointer of no size, or at the very corner, which is rounded off.
    if (!event.width || !(event.offsetX || event.offsetY)) return (press = undefined);
    const start = pointOf(event, pile);
    const depth = depthAt(table.layout, position, pile, start);
    press = { pointerId: event.pointerId, pile, start, depth, state: position };
    // A script's event has no pointer to capture.
    if (event.isTrusted) button.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent): void {
    if (press?.pointerId !== event.pointerId || press.released || press.state !== state()) return;
    const { pile, depth } = press;
    const offset = offsetOf(event, press);
    if (!press.dragged) {
      if (!depth || pile === 'stock' || Math.hypot(offset.x, offset.y) < DRAG_DISTANCE) return;
      // A finger on a card that cannot move is scrolling the page.
      if (event.pointerType !== 'mouse' && depth > topRun(press.state, pile).length) return;
      press.dragged = true;
      selection.pickUp({ from: pile, count: depth });
    }
    if (selection.held?.from === pile) table.carry(selection.held, offset);
  }

  function up(event: PointerEvent): void {
    if (press?.pointerId !== event.pointerId || press.released) return;
    press.released = true;
    const { held } = selection;
    if (!press.dragged || held?.from !== press.pile) return;
    const to = event.type === 'pointerup' && pileUnder(table.layout, press.state, held, offsetOf(event, press));
    if (to) selection.putDown(to);
    else selection.putBack();
  }

  function click(event: MouseEvent, pile: PileId, button: HTMLElement): void {
    const tap = event.detail && !event.buttons && press?.pile === pile ? press : undefined;
    const first = pickedUp;
    if (tap) press = undefined;
    pickedUp = undefined;
    if (tap?.dragged) return;
    if (!tap) return selection.activate(pile, undefined, true);

    // Safari does not focus a button that is clicked, and the keys need it.
    button.focus({ preventScroll: true });
    const { held } = selection;
    const count = Math.min(tap.depth, topRun(tap.state, pile).length) || undefined;
    const again = held && held === first?.held && held.from === pile && held.count === count;
    if (again && event.timeStamp - first.at < DOUBLE_TAP_MS) return selection.putDown();
    selection.activate(pile, count);
    pickedUp = { held: selection.held, at: event.timeStamp };
  }

  for (const [pile, button] of table.buttons) {
    button.addEventListener('pointerdown', (event) => down(event, pile, button));
    button.addEventListener('pointermove', move);
    button.addEventListener('pointerup', up);
    button.addEventListener('pointercancel', up);
    button.addEventListener('click', (event) => click(event, pile, button));
  }
}

function depthAt(layout: Layout, state: State, pile: PileId, { y }: Point): number {
  const points = spread(layout, state, pile);
  if (kindOf(pile) !== 'column') return Math.min(1, points.length);
  const index = points.findLastIndex((point, index) => !index || point.y <= y);
  return index < 0 || y > points[index].y + layout.cardHeight ? 0 : points.length - index;
}

/** The pile that a dragged card covers most. One that takes it wins, since a drop is seldom exact. */
function pileUnder(layout: Layout, state: State, held: Held, offset: Point): PileId | undefined {
  const origin = spread(layout, state, held.from).at(-(held.count ?? 1))!;
  const overlap = (start: number, length: number, otherStart: number, otherLength: number): number =>
    Math.max(0, Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart)) / length;
  const covered = [...layout.areas]
    .map(([pile, { x, y, width, height }]) => ({
      pile,
      share:
        overlap(origin.x + offset.x, layout.cardWidth, x, width) *
        overlap(origin.y + offset.y, layout.cardHeight, y, height),
    }))
    .filter(({ share }) => share > 0.15)
    .sort((a, b) => b.share - a.share)
    .map(({ pile }) => pile);
  if (covered[0] === held.from) return undefined;
  const targets = targetsFor(state, held);
  return covered.find((pile) => targets.includes(pile)) ?? covered[0];
}
