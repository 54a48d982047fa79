import { clockTime, type WaitingGame } from 'forty-thieves/controller';
import { ICONS } from '../../dom/icons.js';
import { html, setAttribute } from '../../dom/nodes.js';
import { dayOf, detailOf, gameList } from './game-list.js';
import type { PageBuilder } from './page.js';
import { iconButton, item } from './parts.js';

/** Every game in progress but the one on the table, to continue or to give up. */
export function unfinishedPage(): PageBuilder {
  const place = { page: 0 };

  return ({ snapshot: { words, waiting }, controller }) => {
    function line({ slot, title, moves, timeMs, at, canGiveUp }: WaitingGame): HTMLElement {
      const detail = detailOf(words.moveCount(moves), clockTime(timeMs), dayOf(words, at));
      const resume = item(false, title, detail, () => controller.continueGame(slot));
      setAttribute(resume, 'data-focus', true);
      return html(
        'div',
        'waiting',
        resume,
        canGiveUp && iconButton(ICONS.bin, words.giveUp(title), () => controller.giveUp(slot)),
      );
    }

    return {
      title: words.unfinishedGames,
      body: gameList(words, waiting, place, line),
      watches: ({ waiting }) => [waiting],
      isEmpty: !waiting.length,
    };
  };
}
