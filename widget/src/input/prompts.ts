import type { PileId, Rank, Suit } from 'forty-thieves';
import type { Controller } from 'forty-thieves/controller';
import { columnOf, nameOf } from './key-names.js';

const RANKS: Partial<Record<string, Rank>> = { a: 1, t: 10, j: 11, q: 12, k: 13 };
const SUITS: Partial<Record<string, Suit>> = { c: 'clubs', d: 'diamonds', h: 'hearts', s: 'spades' };

type Awaited = { readonly what: 'pile' | 'rank' } | { readonly what: 'suit'; readonly rank: Rank };

function rankOf(event: KeyboardEvent): Rank | undefined {
  const digit = columnOf(event);
  return digit && digit <= 10 ? (digit as Rank) : RANKS[nameOf(event)];
}

/** The questions that take more than one key. While one is open, the next key is its answer. */
export class Prompts {
  readonly #controller: Controller;
  #awaited: Awaited | undefined;

  constructor(controller: Controller) {
    this.#controller = controller;
  }

  get open(): boolean {
    return !!this.#awaited;
  }

  ask(awaited: Awaited): void {
    this.#awaited = awaited;
    const { what } = awaited;
    this.#controller.prompt((words) => ({ pile: words.whichPile, rank: words.whichRank, suit: words.whichSuit })[what]);
  }

  /** `pile` is the one that the key stands for, if any. A key that is no answer cancels the question. */
  answer(event: KeyboardEvent, pile: PileId | undefined): void {
    const awaited = this.#awaited;
    const [rank, suit] = [rankOf(event), SUITS[nameOf(event)]];
    if (awaited?.what === 'pile' && pile) this.#controller.ask({ about: 'pile', pile });
    else if (awaited?.what === 'suit' && suit)
      this.#controller.ask({ about: 'card', card: { rank: awaited.rank, suit } });
    // A second rank takes the place of the first, so 1 and then 0 is a ten.
    else if (awaited?.what !== 'pile' && rank) return this.ask({ what: 'suit', rank });
    else return this.cancel();
    this.#awaited = undefined;
  }

  cancel(): void {
    if (this.#awaited) this.#controller.prompt((words) => words.questionDropped);
    this.#awaited = undefined;
  }
}
