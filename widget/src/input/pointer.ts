import { topRun, type State } from 'forty-thieves';
import { hasFocus } from '../dom/nodes.js';
import type { Point } from '../view/table/geometry.js';
import type { Cards } from '../view/table/marks.js';
import type { Scene } from '../view/table/scene.js';
import type { Table } from '../view/table/table.js';
import { dropTarget, hitAt, type Hit } from './hits.js';
import { Taps, type Intents } from './taps.js';

/** A card follows a pointer that has moved this many pixels... */
const FOLLOW_DISTANCE = 4;
/** ...but it is a tap, which has slipped, until it has moved this many. */
const DRAG_DISTANCE = 13;

const SECONDARY_BUTTON = 2;
const QUIETLY = { preventScroll: true, focusVisible: false };

interface Press {
  readonly pointerId: number;
  readonly start: Point;
  readonly began: number;
  readonly hit: Hit | undefined;
  /** What was pressed on. A drag outlives neither its position nor its size. */
  readonly scene: Scene;
  /** It is `spent` once nothing more can come of it. */
  phase: 'pressing' | 'dragging' | 'spent';
}

const cardsOf = (hit?: Hit): Cards | undefined =>
  hit?.depth && hit.pile !== 'stock' ? { from: hit.pile, count: hit.depth } : undefined;

const mostCarried = (state: State, { from }: Cards): number =>
  topRun(state, from).slice(state.rules.moves === 'single' ? -1 : 0).length;

const sameTable = (a: Scene, b: Scene): boolean => a.state === b.state && a.layout.width === b.layout.width;

/** Turns taps, double taps, right clicks and drags on the table into intents. */
export function listenToPointer(table: Table, intents: Intents): void {
  const { surface } = table;
  const taps = new Taps(intents);
  let press: Press | undefined;
  let drag: AbortController | undefined;
  /** Whether the browser's next click is the echo of a press that has been dealt with. */
  let echoDue = false;
  let rightClickedCard = false;

  function offsetOf(event: PointerEvent, { start }: Press): Point {
    const { x, y } = table.pointOf(event);
    return { x: x - start.x, y: y - start.y };
  }

  /** However a press ends, no card is left in the air. */
  function abandon(): void {
    const dragging = press?.phase === 'dragging';
    press = undefined;
    drag?.abort();
    if (dragging && table.scene?.marks.held) intents.putBack();
    table.release();
  }

  /** A player who turns to a dialog, another control or another window has let go of the cards. */
  function abandonOnLeaving(): void {
    const { signal } = (drag = new AbortController());
    const page = surface.ownerDocument;
    if (!hasFocus(surface)) table.focus(undefined, QUIETLY);
    surface.addEventListener('focusout', abandon, { signal });
    page.addEventListener('visibilitychange', abandon, { signal });
    page.defaultView?.addEventListener('blur', abandon, { signal });
  }

  function down(event: PointerEvent): void {
    const { scene } = table;
    // A second finger does not disturb a drag.
    if (!scene || (press?.phase === 'dragging' && !event.isPrimary)) return;
    abandon();
    echoDue = !isSimulated(event);
    if (!echoDue) return;
    const start = table.pointOf(event);
    const hit = hitAt(scene, start);
    const cards = cardsOf(hit);
    rightClickedCard = event.button === SECONDARY_BUTTON && !!cards;
    if (rightClickedCard && cards) intents.playBest(cards);
    if (event.button) return;
    press = { pointerId: event.pointerId, start, began: event.timeStamp, hit, scene, phase: 'pressing' };
    // A script's event has no pointer to capture.
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent): void {
    const { scene } = table;
    const cards = cardsOf(press?.hit);
    if (!scene || press?.pointerId !== event.pointerId || press.phase === 'spent' || press.hit?.pile === 'stock')
      return;
    // Another button of the mouse takes a drag back.
    if (event.button > 0) {
      rightClickedCard = !!cards;
      return abandon();
    }
    const offset = offsetOf(event, press);
    const distance = Math.hypot(offset.x, offset.y);
    // Keys, the page's script and a turn of the phone can change the table, or empty the hand, under a drag.
    if (!sameTable(press.scene, scene) || (press.phase === 'dragging' && !scene.marks.held)) return abandon();
    const movable = cards && cards.count <= mostCarried(scene.state, cards);
    if (press.phase === 'pressing' && distance >= DRAG_DISTANCE) {
      press.phase = movable ? 'dragging' : 'spent';
      taps.forget();
      // Cards that cannot move are asked for all the same, so that the player is told why.
      if (cards) intents.pickUp(cards);
      if (movable) abandonOnLeaving();
    }
    if (movable && (press?.phase === 'dragging' || distance >= FOLLOW_DISTANCE)) table.carry(cards, offset);
  }

  function up(event: PointerEvent): void {
    const [{ scene }, ended] = [table, press];
    if (!scene || ended?.pointerId !== event.pointerId) return;
    const { hit, start, began, phase } = ended;
    const cards = cardsOf(hit);
    press = undefined;
    drag?.abort();
    if (phase === 'pressing' && (ended.scene.state === scene.state || hit?.pile === 'stock')) {
      taps.tapped({ hit, point: start, began, ended: event.timeStamp }, scene);
    } else if (phase === 'dragging' && cards && scene.marks.held) {
      const to =
        sameTable(ended.scene, scene) && dropTarget(scene, cards, offsetOf(event, ended), table.pointOf(event));
      if (to) intents.putDown(to);
      else intents.putBack();
    }
    table.release();
  }

  /** A click that no pointer of ours made, as a screen reader's is, cannot choose part of a run. */
  function click(event: MouseEvent): void {
    const echo = echoDue && event.detail > 0;
    echoDue = false;
    // Safari does not focus a button that is clicked, nor does a click on the felt. The keys need the focus here.
    if (echo && !hasFocus(surface)) table.focus(undefined, QUIETLY);
    if (echo) return;
    taps.forget();
    for (const [pile, button] of table.buttons) {
      if (event.composedPath().includes(button)) return intents.select(pile, { askCount: true });
    }
  }

  const lost = ({ pointerId }: PointerEvent): unknown => press?.pointerId === pointerId && abandon();
  surface.addEventListener('pointerdown', down);
  surface.addEventListener('pointermove', move);
  surface.addEventListener('pointerup', up);
  surface.addEventListener('pointercancel', lost);
  surface.addEventListener('lostpointercapture', (event) => event.target === surface && lost(event));
  surface.addEventListener('click', click);
  // The browser's menu stays for bare felt, and for the keyboard's menu key.
  surface.addEventListener('contextmenu', (event) => {
    if (press?.hit?.depth || rightClickedCard) event.preventDefault();
    rightClickedCard = false;
  });
}

/**
 * A screen reader's click comes with a pointer at the very corner of the button, or with one at its very middle that has
 * no size or no pressure. Neither sign is enough alone: some phones give a real finger no size.
 */
function isSimulated({
  target,
  clientX,
  clientY,
  offsetX,
  offsetY,
  width,
  pressure,
  pointerType,
}: PointerEvent): boolean {
  if (!offsetX && !offsetY) return true;
  if (width && (pressure || pointerType === 'touch')) return false;
  const box = (target as Element).closest('button')?.getBoundingClientRect();
  return !!box && Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY) < 1.5;
}
