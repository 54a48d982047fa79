import type { Question } from 'forty-thieves/controller';
import { button } from '../../dom/nodes.js';
import type { PageBuilder } from './page.js';
import { confirmPage } from './parts.js';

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
