// What the game tells and asks the player.
import { sentences, type Context } from '../../text/names.js';
import type { Words } from '../../text/words.js';
import type { Asked, Messages, Offer, Phrase, State, Step } from '../state/state.js';
import { emit, given, inOrder, set } from '../state/step.js';

/** An answer that takes longer than this is worth a word to the player. */
export const SLOW_MS = 300;

type PlainMessage = { [Name in keyof Words]-?: Words[Name] extends string ? Name : never }[keyof Words];

/** A message that has nothing to fill in. */
export const word =
  (name: PlainMessage): Phrase =>
  ({ words }) =>
    words[name];

const setMessages = (change: Partial<Messages>): Step =>
  given(({ messages }) => set({ messages: { ...messages, ...change } }));

/** Speaks, and leaves the message as it is. */
export const speak = (phrase: Phrase): Step =>
  given((state) => emit({ type: 'speak', text: phrase(state), aside: false }));

/** Speaks after what is being said, and leaves the message as it is. */
export const speakAside = (phrase: Phrase): Step =>
  given((state) => emit({ type: 'speak', text: phrase(state), aside: true }));

/** Changes the message in silence. Warnings stay on show. */
export const show = (shown?: Phrase, offers: readonly Offer[] = []): Step =>
  given(({ messages }) => setMessages({ shown, offers, progress: undefined, last: shown ?? messages.last }));

export const clearMessage: Step = inOrder(show(), setMessages({ warnings: [] }));

/** Fills the bar of a message that offers to stop a search. */
export const showProgress = (progress: number): Step =>
  given(({ messages }) => messages.offers[0]?.kind === 'stop-looking' && setMessages({ progress }));

/** Speaks, and clears the message. */
export const say = (phrase: Phrase): Step => inOrder(clearMessage, speak(phrase));

/** Speaks and shows the same words. Warnings stay on show. */
export const announce = (phrase: Phrase, offers: readonly Offer[] = []): Step =>
  inOrder(
    show(phrase, offers),
    speak((context) => sentences(phrase(context), offers[0] && context.words.offer(offers[0].label(context)))),
  );

/** As `announce`, in answer to something that the player did. */
export const tell = (phrase: Phrase, offers: readonly Offer[] = []): Step =>
  inOrder(clearMessage, announce(phrase, offers));

/** Speaks after what is being said, and stays on show until the player acts. */
export const warn = (phrase: Phrase): Step =>
  given(({ messages }) =>
    inOrder(setMessages({ warnings: [...messages.warnings, phrase], last: phrase }), speakAside(phrase)),
  );

/** As `tell`, for what the player has asked to hear. The last message is still the one before. */
export const reply = (phrase: Phrase): Step =>
  given(({ messages: { last } }) => inOrder(tell(phrase), setMessages({ last })));

const recalled = (context: Context, message: Phrase | undefined): string =>
  message ? context.words.earlierMessage(message(context)) : context.words.noMessage;

/** The last message, marked as an earlier one if it is no longer on show. */
export function lastMessage(state: State): string {
  const { last, shown } = state.messages;
  return last && last === shown ? last(state) : recalled(state, last);
}

/** Speaks the last message again. If it is still on show, its buttons stay. */
export const repeat: Step = given(({ messages: { last, shown, offers } }) =>
  last && last === shown ? announce(last, offers) : reply((context) => recalled(context, last)),
);

export const ask = (question: Asked): Step => set({ question });

/** With no choice, withdraws the question. */
export const answer = (choice?: number): Step =>
  given(
    ({ question }) =>
      question && inOrder(set({ question: undefined }), choice !== undefined && question.choices[choice]?.step),
  );
