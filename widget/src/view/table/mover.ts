import { samePlace, transformOf, type Place } from './geometry.js';

const GLIDE_MS = 200;
const EASING = 'cubic-bezier(.3,.5,.3,1)';

/** A card seen edge on, half way through being turned over. */
export const EDGE_ON = 'translateX(50%) scaleX(0)';
export const FLAT = 'translateX(0) scaleX(1)';

export interface Glide {
  readonly from: Place;
  readonly delay?: number;
  /** Whether it turns face up on the way. */
  readonly turning?: boolean;
  landed?(): void;
}

/**
 * An element that is placed, and moved, by its transform alone, which the browser does without painting it again.
 * It is in its place at once, and a glide only acts out how it got there. So no input has to wait.
 */
export class Mover {
  readonly element: HTMLElement;
  #place: Place | undefined;
  #flight: { readonly from: Place; readonly animation: Animation } | undefined;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  get gliding(): boolean {
    return !!this.#flight;
  }

  /** Where it is seen just now, if it has been placed. */
  now(): Place | undefined {
    const to = this.#place;
    if (!to || !this.#flight) return to;
    const { from, animation } = this.#flight;
    const progress = animation.effect?.getComputedTiming().progress ?? 1;
    const between = (key: 'x' | 'y' | 'scale'): number => from[key] + (to[key] - from[key]) * progress;
    return { x: between('x'), y: between('y'), scale: between('scale') };
  }

  isAt(place: Place): boolean {
    return !!this.#place && samePlace(this.#place, place);
  }

  /** Ends any glide, and puts the element at `place`. */
  put(place: Place): void {
    this.stop();
    if (!this.isAt(place)) this.element.style.transform = transformOf(place);
    if (place.ratio !== this.#place?.ratio) this.element.style.setProperty('--ratio', `${place.ratio ?? ''}`);
    this.#place = place;
  }

  glide(to: Place, { from, delay = 0, turning, landed }: Glide): void {
    this.put(to);
    const transform = turning
      ? [`${transformOf(from)} ${EDGE_ON}`, `${transformOf(to)} ${FLAT}`]
      : [transformOf(from), transformOf(to)];
    const animation = this.element.animate(
      { transform },
      { duration: GLIDE_MS, delay, easing: EASING, fill: 'backwards' },
    );
    this.#flight = { from, animation };
    animation.onfinish = () => {
      this.#flight = undefined;
      landed?.();
    };
  }

  stop(): void {
    if (!this.#flight) return;
    const { animation } = this.#flight;
    animation.onfinish = null;
    animation.cancel();
    this.#flight = undefined;
  }
}
