import type { Card } from 'forty-thieves';
import { html, setParts } from '../../dom/nodes.js';
import { CardFace, type FaceLooks } from './card.js';
import { relativeTo, shifted, type Place, type Point } from './geometry.js';
import { Mover, type Glide } from './mover.js';

// The stacking order. A card at rest has its place in its pile; the waste's grid and the pile buttons lie above those.
const WAITING = 300;
const FLYING = 500;
let takeOffs = 0;

/** What cards lie on: the table itself, or the waste's grid, which moves with all its cards. */
export interface Ground {
  readonly element: HTMLElement;
  /** Where it lies once it is at rest. */
  readonly origin: Point;
  /** Where it is seen just now. */
  now(): Point;
}

/**
 * A card's node. It leaves the document while nothing of the card shows, so the page's source gives no card away.
 * All places are the table's, whatever ground the card lies on.
 */
export class Sprite {
  readonly #face: CardFace;
  readonly #card: Card;
  readonly #mover: Mover;
  #ground: Ground | undefined;
  #states: string | undefined;
  #carried = false;
  #layer = 0;
  #takeOff: ReturnType<typeof setTimeout> | undefined;

  constructor(card: Card) {
    this.#card = card;
    this.#mover = new Mover(html('div', { 'data-id': card.id }));
    this.#face = new CardFace(this.element, card);
  }

  get element(): HTMLElement {
    return this.#mover.element;
  }

  get gliding(): boolean {
    return this.#mover.gliding;
  }

  /** Where it is seen just now, if it is. */
  now(): Place | undefined {
    const [own, ground] = [this.#mover.now(), this.#ground?.now()];
    return own && ground && shifted(own, ground);
  }

  /** Whether it lies at `place`, or is on its way there. */
  isAt(ground: Ground, place: Place): boolean {
    return ground === this.#ground && this.#mover.isAt(relativeTo(ground.origin, place));
  }

  /** Whether no card has covered it since it came into sight. */
  get open(): boolean {
    return !this.#ground || this.#face.shows === 'face';
  }

  /** `states` are its further part names. */
  draw(looks: FaceLooks, states: string): void {
    this.#face.draw(looks);
    if (states !== this.#states) {
      setParts(this.element, 'card', this.#card.suit, states);
      this.#carried = false;
    }
    this.#states = states;
  }

  put(ground: Ground, place: Place, layer: number): void {
    this.#enter(ground);
    this.#mover.put(relativeTo(ground.origin, place));
    this.#stack(layer);
  }

  /** Holds it above every other card, for a hand that carries it. */
  lift(ground: Ground, place: Place, order: number): void {
    this.#enter(ground, true);
    this.#mover.put(relativeTo(ground.origin, place));
    this.#stack(FLYING + takeOffs + 1 + order);
  }

  /**
   * It flies above all cards at rest, which are then painted before it and can stay in one layer that never changes.
   * Until a delay is over, it keeps its order among the cards that wait with it.
   */
  glide(ground: Ground, to: Place, glide: Glide): void {
    this.#enter(ground);
    const from = relativeTo(ground.now(), glide.from);
    this.#mover.glide(relativeTo(ground.origin, to), { ...glide, from });
    const takeOff = (): void => this.#stack(FLYING + ++takeOffs);
    if (!glide.delay) return takeOff();
    this.#stack(this.#layer < WAITING ? WAITING + this.#layer : this.#layer);
    this.#takeOff = setTimeout(takeOff, glide.delay);
  }

  /** A glide that is waiting still takes place, but the card does not rise above the others. */
  cancelTakeOff(): void {
    clearTimeout(this.#takeOff);
  }

  remove(): void {
    this.cancelTakeOff();
    this.#mover.stop();
    if (this.#ground) this.element.remove();
    this.#ground = undefined;
    this.#layer = 0;
  }

  #enter(ground: Ground, carried = false): void {
    if (this.gliding) this.cancelTakeOff();
    if (carried !== this.#carried) this.element.classList.toggle('carried', carried);
    this.#carried = carried;
    if (ground !== this.#ground) ground.element.append(this.element);
    this.#ground = ground;
  }

  #stack(layer: number): void {
    if (layer !== this.#layer) this.element.style.zIndex = `${layer}`;
    this.#layer = layer;
  }
}
