import { sentences } from '../../text/names.js';
import type { Happening, News } from '../state/news.js';

export type Listener = (news: News) => void;

export function reportError(error: unknown): void {
  // Node has no reportError, and throwing later would end the process.
  const { reportError: report = console.error } = globalThis as { reportError?: (error: unknown) => void };
  report(error);
}

/** Gathers all that one intent causes, and tells the listeners once. */
export class Publisher {
  readonly #listeners = new Set<Listener>();
  readonly #undelivered: News[] = [];
  #happenings: Happening[] = [];
  #speech: string[] = [];
  #asides: string[] = [];

  subscribe(listener: Listener): () => void {
    // Wrapped, so that a function that subscribes twice has two subscriptions.
    const subscription: Listener = (news) => listener(news);
    this.#listeners.add(subscription);
    return () => void this.#listeners.delete(subscription);
  }

  report(happening: Happening): void {
    this.#happenings.push(happening);
  }

  speak(text: string, aside: boolean): void {
    (aside ? this.#asides : this.#speech).push(text);
  }

  publish(hasChanged: boolean): void {
    const speech = sentences(...this.#speech, ...this.#asides);
    const news = { happenings: this.#happenings, speech, aside: !this.#speech.some(Boolean) };
    this.#happenings = [];
    this.#speech = [];
    this.#asides = [];
    if (!hasChanged && !news.happenings.length && !speech) return;
    // A listener that acts gets its news after every listener has had this.
    if (this.#undelivered.push(news) > 1) return;
    for (const due of this.#undelivered) {
      for (const listener of [...this.#listeners]) {
        try {
          if (this.#listeners.has(listener)) listener(due);
        } catch (error) {
          reportError(error);
        }
      }
    }
    this.#undelivered.length = 0;
  }
}
