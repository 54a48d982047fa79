import { sentences, type Context } from '../speech/names.js';
import type { Publisher } from './publisher.js';

/** Words that are worked out when they are shown, so that they follow a change of language. */
export type Phrase = (context: Context) => string;

/** What a button beside a message does. The view itself shows the `result`. */
export type OfferKind =
  | 'go-back'
  | 'find-way-back'
  | 'look-longer'
  | 'deal-winnable'
  | 'finish'
  | 'continue-other'
  | 'play-again'
  | 'review'
  | 'result';

/** Text to show beside the table, with the buttons that go with it. */
export interface Message {
  readonly text: string;
  readonly offers: readonly { readonly kind: OfferKind; readonly label: string }[];
}

/** Something that the player must answer before the controller goes on. */
export interface Question {
  readonly kind: 'leave' | 'restart' | 'count';
  readonly title: string;
  readonly text: string;
  /** The answers, besides cancelling. */
  readonly choices: readonly string[];
}

export interface Choice {
  readonly label: Phrase;
  accept(): unknown;
}

export interface Offer extends Choice {
  readonly kind: OfferKind;
}

interface Asked {
  readonly kind: Question['kind'];
  readonly title: Phrase;
  readonly text?: Phrase;
  readonly choices: readonly Choice[];
}

/** What the game tells and asks the player. */
export class Voice {
  readonly #publisher: Publisher;
  readonly #context: () => Context;
  #shown: Phrase | undefined;
  #offers: readonly Offer[] = [];
  #warnings: readonly Phrase[] = [];
  #asked: Asked | undefined;

  constructor(publisher: Publisher, context: () => Context) {
    this.#publisher = publisher;
    this.#context = context;
  }

  get message(): Message | undefined {
    const context = this.#context();
    const text = sentences(...this.#warnings.map((phrase) => phrase(context)), this.#shown?.(context));
    return text
      ? { text, offers: this.#offers.map(({ kind, label }) => ({ kind, label: label(context) })) }
      : undefined;
  }

  get question(): Question | undefined {
    if (!this.#asked) return undefined;
    const context = this.#context();
    const { kind, title, text, choices } = this.#asked;
    return {
      kind,
      title: title(context),
      text: text?.(context) ?? '',
      choices: choices.map(({ label }) => label(context)),
    };
  }

  /** Speaks, and clears the message. */
  say(phrase: Phrase): void {
    this.clear();
    this.#publisher.speak(phrase(this.#context()));
  }

  /** Speaks and shows the same words. */
  tell(phrase: Phrase, offers: readonly Offer[] = []): void {
    this.clear();
    this.announce(phrase, offers);
  }

  /** As `tell`, but warnings stay on show. */
  announce(phrase: Phrase, offers: readonly Offer[] = []): void {
    const context = this.#context();
    this.show(phrase, offers);
    this.#publisher.speak(sentences(phrase(context), offers[0] && context.words.offer(offers[0].label(context))));
  }

  /** Changes the message in silence. Warnings stay on show. */
  show(phrase?: Phrase, offers: readonly Offer[] = []): void {
    this.#shown = phrase;
    this.#offers = offers;
  }

  /** Speaks, and leaves the message as it is. */
  speak(phrase: Phrase): void {
    this.#publisher.speak(phrase(this.#context()));
  }

  /** Speaks after what is being said, and leaves the message as it is. */
  add(phrase: Phrase): void {
    this.#publisher.speakAside(phrase(this.#context()));
  }

  /** Speaks after what is being said, and stays on show until the player acts. */
  warn(phrase: Phrase): void {
    this.#warnings = [...this.#warnings, phrase];
    this.add(phrase);
  }

  clear(): void {
    this.show();
    this.#warnings = [];
  }

  accept(kind: OfferKind): void {
    this.#offers.find((offer) => offer.kind === kind)?.accept();
  }

  ask(asked: Asked): void {
    this.#asked = asked;
  }

  /** With no choice, withdraws the question. */
  answer(choice?: number): unknown {
    const chosen = choice === undefined ? undefined : this.#asked?.choices[choice];
    this.#asked = undefined;
    return chosen?.accept();
  }
}
