// Dialogs about the cards on the table.
import { cardsIn, type PileId, type State } from 'forty-thieves';
import type { Context } from '../../context.js';
import { button, html } from '../../dom/nodes.js';
import type { Words } from '../../locales/words.js';
import { cardAt, COLUMNS, FOUNDATIONS, kindOf, range } from '../../piles.js';
import { listMoves, listNeeded } from '../../speech/questions.js';
import { looseCard } from '../table/card.js';
import { bullets, type Page } from './dialog.js';

export function wastePage(words: Words, { waste }: State): Page {
  const cards = waste.map((card) => html('li', {}, looseCard(card, words, true))).reverse();
  return [words.pile('waste'), html('p', 'lead', words.wasteOrder(waste.length)), html('ol', 'spread', ...cards)];
}

export function countPage(
  words: Words,
  state: State,
  from: PileId,
  most: number,
  choose: (count: number) => void,
): Page {
  const choices = range(most).map((fewer) => {
    const count = most - fewer;
    const label = words.countChoice(count, words.card(cardAt(state, from, count)!));
    return button(label, () => choose(count), { 'data-focus': !fewer });
  });
  return [words.howMany, ...choices];
}

/** Also answers the questions that the keys do, for a player who has only buttons. */
export function textPage(context: Context, state: State): Page {
  const { words } = context;
  const [pileHeading, cardsHeading, movesHeading, neededHeading] = words.textHeadings;

  function row(pile: PileId): HTMLElement {
    const cards = cardsIn(state, pile);
    const shown = cards.slice(kindOf(pile) === 'foundation' ? -1 : 0).map(words.card);
    const contents =
      pile === 'stock'
        ? words.stockText(cards.length, words.pass(state.pass, state.rules.passes))
        : shown.reverse().join(', ');
    return html('tr', {}, html('th', { scope: 'row' }, words.pile(pile)), html('td', {}, contents || words.empty));
  }

  const headings = [pileHeading, cardsHeading].map((text) => html('th', { scope: 'col' }, text));
  const piles: PileId[] = [...COLUMNS, 'waste', 'stock', ...FOUNDATIONS];
  return [
    words.tableAsText,
    html(
      'table',
      { 'aria-label': words.table },
      html('thead', {}, html('tr', {}, ...headings)),
      html('tbody', {}, ...piles.map(row)),
    ),
    html('section', {}, html('h3', {}, movesHeading), bullets(listMoves(context, state))),
    html('section', {}, html('h3', {}, neededHeading), bullets(listNeeded(context, state))),
  ];
}
