// Dialogs about the cards on the table.
import { cardsIn, pilesOf, type PileId, type Rank, type Suit } from 'forty-thieves';
import { kindOf } from 'forty-thieves/controller';
import { html } from '../../dom/nodes.js';
import { onShow } from '../review/on-show.js';
import { looseCard } from '../table/card.js';
import type { Page, PageContext } from './page.js';
import { bullets, fold, range, section } from './parts.js';

export function wastePage({ snapshot }: PageContext): Page {
  const { words, state } = onShow(snapshot);
  const cards = state.waste.map((card) => html('li', {}, looseCard(card, words, true))).reverse();
  return {
    title: words.pile('waste'),
    body: [html('p', 'lead', words.wasteOrder(cards.length)), html('ol', 'spread', ...cards)],
    look: 'broad',
    about: 'position',
  };
}

/** Also answers the questions that the keys do, for a player who has only buttons. */
export function textPage({ snapshot, controller: { describe } }: PageContext): Page {
  const { words, state } = onShow(snapshot);
  const [pileHeading, cardsHeading, movesHeading, neededHeading] = words.textHeadings;
  const { answerHeadings } = words;
  const { columns, foundations } = pilesOf(state);

  function contentsOf(pile: PileId): string {
    if (pile === 'stock') return words.stockText(state.stock.length, words.pass(state.pass, state.rules.passes));
    const down = state.faceDown?.[columns.indexOf(pile)] ?? 0;
    const seen = cardsIn(state, pile).slice(kindOf(pile) === 'foundation' ? -1 : down);
    const names = seen.map((card) => words.card(card)).reverse();
    return words.series([...names, ...(down ? [words.faceDown(down)] : [])]) || words.empty;
  }

  function copiesIn(suit: Suit): HTMLElement {
    const lines = range(13).flatMap((index) => describe({ about: 'card', card: { suit, rank: (index + 1) as Rank } }));
    return fold(words.suits[suit], bullets(lines));
  }

  const row = (pile: PileId): HTMLElement =>
    html('tr', {}, html('th', { scope: 'row' }, words.pile(pile)), html('td', {}, contentsOf(pile)));
  const headings = [pileHeading, cardsHeading].map((text) => html('th', { scope: 'col' }, text));
  const piles: PileId[] = [...columns, 'waste', 'stock', ...foundations];
  const body = [
    html(
      'table',
      { 'aria-label': words.table },
      html('thead', {}, html('tr', {}, ...headings)),
      html('tbody', {}, ...piles.map(row)),
    ),
    section(movesHeading, bullets(describe({ about: 'moves' }))),
    section(neededHeading, bullets(describe({ about: 'needed' }))),
    section(answerHeadings.nearlyEmpty, bullets(describe({ about: 'nearly-empty' }))),
    section(answerHeadings.foundations, bullets(describe({ about: 'foundations' }))),
    section(answerHeadings.progress, bullets(describe({ about: 'progress' }))),
    section(answerHeadings.message, html('p', {}, ...describe({ about: 'last-message' }))),
    section(answerHeadings.copies, ...(Object.keys(words.suits) as Suit[]).map(copiesIn)),
  ];
  return { title: words.tableAsText, body, look: 'broad', about: 'position' };
}
