import type { Rules } from 'forty-thieves';
import type { Context } from '../../context.js';
import { button, html, PRIMARY, setAttribute } from '../../dom/nodes.js';
import { parseDealNumber, type Order } from '../../play/order.js';
import { createAnnouncer } from '../../output/announcer.js';
import type { Offer } from '../bars/notice.js';
import { checkbox, type Page } from './dialog.js';
import { rulesPicker } from './rules-picker.js';

export interface NewGameActions {
  deal(order: Order): void;
  setWinnableOnly(on: boolean): void;
  showDaily(): void;
  restart(): void;
  /** Another game that is waiting to be continued. */
  readonly other?: Offer;
}

export function newGamePage(context: Context, rules: Rules, actions: NewGameActions): Page {
  const { words } = context;
  const { deal, restart, other } = actions;
  const [picker, chosenRules] = rulesPicker(words, rules);
  const dealAtRandom = (): void =>
    deal({ deal: context.settings.winnableOnly ? 'winnable' : 'random', rules: chosenRules() });

  const problem = createAnnouncer('problem');
  const field = html('input', {
    id: 'number',
    inputmode: 'numeric',
    autocomplete: 'off',
    // Not a form, which a sandboxed iframe would refuse to submit.
    onkeydown(event: KeyboardEvent) {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      dealByNumber();
    },
  });

  function dealByNumber(): void {
    const number = parseDealNumber(field.value);
    setAttribute(field, 'aria-invalid', !number);
    if (number) return deal({ deal: number, rules: chosenRules() });
    field.focus();
    problem.say(words.badNumber(field.value.trim().slice(0, 30), Number.MAX_SAFE_INTEGER));
    problem.element.scrollIntoView({ block: 'nearest' });
  }

  return [
    words.newGame,
    html(
      'div',
      'row',
      button(words.dailyDeal, actions.showDaily),
      button(words.restart, restart),
      other && button(...other),
    ),
    picker,
    html(
      'div',
      'row',
      button(words.randomDeal, dealAtRandom, PRIMARY),
      checkbox(words.winnableOnly, context.settings.winnableOnly, actions.setWinnableOnly),
    ),
    html(
      'div',
      'number',
      html('label', { for: 'number' }, words.dealByNumber),
      html('div', 'row', field, button(words.dealIt, dealByNumber)),
      problem.element,
    ),
  ];
}
