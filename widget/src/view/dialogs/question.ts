import type { Question } from 'forty-thieves/controller';
import { button, html } from '../../dom/nodes.js';
import type { Page, PageBuilder, PageContext } from './page.js';
import { confirmPage, FOCUSED } from './parts.js';

export const questionPage =
  (asked: Question): PageBuilder =>
  (context) => {
    const { answer } = context.controller;
    const { kind, title, text, choices } = context.snapshot.question ?? asked;
    const page =
      kind === 'count'
        ? { title, body: choices.map((label, index) => button(label, () => answer(index), { 'data-focus': !index })) }
        : confirmPage(context, title, text, choices[0], () => answer(0));
    return { ...page, about: 'question' };
  };

/** Stands in the dialog while a deal is slow to find. */
export function searchPage({ snapshot: { words }, controller }: PageContext): Page {
  const body = [
    html('p', 'lead', words.dealing),
    html('progress', { 'aria-hidden': true }),
    button(words.cancel, controller.cancelDeal, FOCUSED),
  ];
  return { title: words.newGame, body, look: 'asks', about: 'search' };
}
