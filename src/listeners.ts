type Listener<T> = (items: T[]) => void;

/** Tells every listener of every change in order, even when one throws or causes a change of its own. */
export class Listeners<T> {
  readonly #subscriptions = new Set<Listener<T>>();
  readonly #deliveries: (() => void)[] = [];

  add(listener: Listener<T>): () => void {
    // Wrapped, so that a function that subscribes twice has two subscriptions.
    const subscription: Listener<T> = (items) => listener(items);
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  tell(items: readonly T[]): void {
    const deliveries = this.#deliveries;
    const busy = deliveries.length > 0;
    for (const subscription of this.#subscriptions) {
      deliveries.push(() => this.#subscriptions.has(subscription) && subscription([...items]));
    }
    if (busy) return;
    for (const deliver of deliveries) {
      try {
        deliver();
      } catch (error) {
        // Node has no reportError, and throwing later would end the process.
        (globalThis.reportError ?? console.error)(error);
      }
    }
    deliveries.length = 0;
  }
}
