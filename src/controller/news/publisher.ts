import { sentences } from '../speech/names.js';
import type { Happening, News } from './events.js';

export type Listener = (news: News) => void;

/** Gathers all that one step causes, and tells the listeners once, when the step is whole. */
export class Publisher {
  readonly #update: () => boolean;
  readonly #listeners = new Set<Listener>();
  readonly #undelivered: News[] = [];
  #happenings: Happening[] = [];
  #speech: string[] = [];
  #asides: string[] = [];
  #depth = 0;

  /** `update` takes a new snapshot, and says whether it differs from the last. */
  constructor(update: () => boolean) {
    this.#update = update;
  }

  subscribe(listener: Listener): () => void {
    // Wrapped, so that a function that subscribes twice has two subscriptions.
    const subscription: Listener = (news) => listener(news);
    this.#listeners.add(subscription);
    return () => void this.#listeners.delete(subscription);
  }

  /** Runs one step. Steps inside it are part of it. */
  step<T>(act: () => T): T {
    this.#depth++;
    try {
      return act();
    } finally {
      if (!--this.#depth) this.#publish();
    }
  }

  report(happening: Happening): void {
    this.#happenings.push(happening);
  }

  speak(text: string): void {
    this.#speech.push(text);
  }

  speakAside(text: string): void {
    this.#asides.push(text);
  }

  #publish(): void {
    const speech = sentences(...this.#speech, ...this.#asides);
    const news = { happenings: this.#happenings, speech, aside: !this.#speech.some(Boolean) };
    this.#happenings = [];
    this.#speech = [];
    this.#asides = [];
    if (!this.#update() && !news.happenings.length && !speech) return;
    // A listener that acts gets its news after every listener has had this.
    if (this.#undelivered.push(news) > 1) return;
    for (const due of this.#undelivered) {
      for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) deliver(listener, due);
    }
    this.#undelivered.length = 0;
  }
}

function deliver(listener: Listener, news: News): void {
  try {
    listener(news);
  } catch (error) {
    // Node has no reportError, and throwing later would end the process.
    const { reportError = console.error } = globalThis as { reportError?: (error: unknown) => void };
    reportError(error);
  }
}
