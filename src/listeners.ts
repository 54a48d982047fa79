type Listener<T> = (items: T[]) => void;

interface Listeners<T> {
  subscribe(listener: Listener<T>): () => void;
  send(items: readonly T[]): void;
}

/** Tells every listener of every change in order, even when one throws or causes a change of its own. */
export function createListeners<T>(): Listeners<T> {
  const subscriptions = new Set<Listener<T>>();
  const deliveries: [Listener<T>, readonly T[]][] = [];
  return {
    subscribe(listener) {
      // Wrapped, so that a function that subscribes twice has two subscriptions.
      const subscription: Listener<T> = (items) => listener(items);
      subscriptions.add(subscription);
      return () => void subscriptions.delete(subscription);
    },
    send(items) {
      const busy = deliveries.length;
      for (const subscription of subscriptions) deliveries.push([subscription, items]);
      if (busy) return;
      for (const [subscription, due] of deliveries) {
        try {
          if (subscriptions.has(subscription)) subscription([...due]);
        } catch (error) {
          // Node has no reportError, and throwing later would end the process.
          (globalThis.reportError ?? console.error)(error);
        }
      }
      deliveries.length = 0;
    },
  };
}
