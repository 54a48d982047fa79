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

function recalled(context: Context, message: Phrase | undefined): string {
  return message ? context.words.earlierMessage(message(context)) : context.words.noMessage;
}

/** What the game tells and asks the player. */
export class Voice {
  readonly #publisher: Publisher;
  readonly #context: () => Context;
  #shown: Phrase | undefined;
  #offers: readonly Offer[] = [];
  #warnings: readonly Phrase[] = [];
  #asked: Asked | undefined;
  /** The latest message or warning. An answer to the player's own question is neither. */
  #last: Phrase | undefined;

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

  /** The last message, marked as an earlier one if it is no longer on show. */
  get lastMessage(): string {
    const [last, context] = [this.#last, this.#context()];
    return last && last === this.#shown ? last(context) : recalled(context, last);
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
    this.#last = phrase ?? this.#last;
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
    this.#last = phrase;
    this.add(phrase);
  }

  /** As `tell`, for what the player has asked to hear. The last message is still the one before. */
  reply(phrase: Phrase): void {
    const last = this.#last;
    this.tell(phrase);
    this.#last = last;
  }

  /** Speaks the last message again. If it is still on show, its buttons stay. */
  repeat(): void {
    const last = this.#last;
    if (last && last === this.#shown) this.announce(last, this.#offers);
    else this.reply((context) => recalled(context, last));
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
