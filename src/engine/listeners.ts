interface Subscription<Message> {
  readonly listener: (message: Message) => void;
}

interface Delivery<Message> {
  readonly subscription: Subscription<Message>;
  readonly message: Message;
}

/** Tells every listener of every message in order, even when one throws or causes a message of its own. */
export class Listeners<Message> {
  readonly #subscriptions = new Set<Subscription<Message>>();
  readonly #queue: Delivery<Message>[] = [];

  /** Returns the function that unsubscribes. */
  add(listener: (message: Message) => void): () => void {
    const subscription = { listener };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  tell(message: Message): void {
    const isDelivering = this.#queue.length > 0;
    for (const subscription of this.#subscriptions) this.#queue.push({ subscription, message });
    if (isDelivering) return;
    for (const delivery of this.#queue) this.#deliver(delivery);
    this.#queue.length = 0;
  }

  #deliver({ subscription, message }: Delivery<Message>): void {
    if (!this.#subscriptions.has(subscription)) return;
    try {
      subscription.listener(message);
    } catch (error) {
      // Node has no reportError, and throwing later would end the process.
      const { reportError = console.error } = globalThis as { reportError?: (error: unknown) => void };
      reportError(error);
    }
  }
}
