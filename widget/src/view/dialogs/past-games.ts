import { parseRules } from 'forty-thieves';
import { clockTime, gameTitle, type PastGame } from 'forty-thieves/controller';
import { button, html } from '../../dom/nodes.js';
import type { PageBuilder, PageContext } from './page.js';
import { fold, list } from './parts.js';
import { sharePage } from './share.js';

export function pastGamesPage(): PageBuilder {
  return (context) => {
    const { words, records } = context.snapshot;
    return { title: words.pastGames, body: [list(...records.recent.map((past) => pastGame(context, past)))] };
  };
}

function pastGame({ snapshot: { words }, controller, site, go, close }: PageContext, past: PastGame): HTMLElement {
  const { deal, date, rules, won, moves, timeMs, hints, undos } = past;

  function review(): void {
    // It may only say why there can be none, which the dialog would hide.
    close();
    controller.review(past);
  }

  async function tryAgain(): Promise<void> {
    await controller.tryAgain(past).catch(() => controller.notify(({ damaged }) => damaged));
    if (!controller.snapshot.question) close();
  }

  const game = fold(
    html(
      'span',
      won ? 'was-won' : '',
      gameTitle(words, { deal, date, rules: parseRules(rules) }),
      html('small', {}, words.pastResult(won, moves, clockTime(timeMs))),
    ),
    html('small', {}, words.pastHelp(hints, undos)),
    html(
      'div',
      'buttons',
      button(words.review, review),
      button(words.tryAgain, tryAgain),
      site.shareAddress && button(words.share, () => go(sharePage(past))),
    ),
  );
  game.part.add('past-game');
  return game;
}
