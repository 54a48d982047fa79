import { ICONS } from '../../dom/icons.js';
import { html } from '../../dom/nodes.js';
import { dailyPage } from './daily.js';
import { dealNumberPage } from './deal-number.js';
import { difficultyPage } from './difficulty.js';
import { dealAgainButton, gamesOffered, lastChoice } from './games.js';
import { otherGamesPage } from './other-games.js';
import type { Page, PageContext } from './page.js';
import { item } from './parts.js';
import { unfinishedPage } from './unfinished.js';

/** One button deals another game like the last. Every other wish has a line, which leads to a page of its own. */
export function newGamePage(context: PageContext): Page {
  const { snapshot, controller, site, go } = context;
  const { words, waiting, dailyStreak, can } = snapshot;
  const streak = dailyStreak > 0 && words.dailyStreak(dailyStreak);
  const lines = html(
    'div',
    'list ways',
    waiting.length > 0 && item(ICONS.play, words.unfinishedGames, `${waiting.length}`, () => go(unfinishedPage())),
    (site.hasOwnDaily || site.games.includes('forty-thieves')) &&
      item(ICONS.calendar, words.dailyDeal, streak, () => go(dailyPage())),
    item(ICONS.records, words.chooseDifficulty, false, () => go(difficultyPage(lastChoice(context)))),
    gamesOffered(site).length > 1 && item(ICONS.games, words.otherGames, false, () => go(otherGamesPage)),
    item(ICONS.number, words.dealByNumber, false, () => go(dealNumberPage(lastChoice(context).rules))),
    can.undo && item(ICONS.redeal, words.restart, false, controller.requestRestart),
  );
  return {
    title: words.newGame,
    body: [dealAgainButton(context), lines],
    watches: ({ waiting, dailyStreak }) => [waiting.length, dailyStreak],
  };
}
