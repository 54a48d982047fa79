import { parseRules } from 'forty-thieves';
import { clockTime, gameTitle, type PastGame } from 'forty-thieves/controller';
import { button, html, setAttribute } from '../../dom/nodes.js';
import { dayOf, detailOf, gameList } from './game-list.js';
import type { PageBuilder, PageContext } from './page.js';
import { fold, withDetail } from './parts.js';
import { sharePage } from './share.js';

/** Where the player is in the list: its page, and the game that is being shared. */
interface Place {
  page: number;
  sharing?: string;
}

export function pastGamesPage(): PageBuilder {
  const place: Place = { page: 0 };
  return (context) => {
    const { words } = context.snapshot;
    const body = gameList(words, context.controller.pastGames(), place, (past) => pastGame(context, place, past));
    return { title: words.pastGames, body };
  };
}

function pastGame(context: PageContext, place: Place, past: PastGame): HTMLElement {
  const { snapshot, controller, site, go, close } = context;
  const { words } = snapshot;
  const { id, at, won, moves, timeMs, hints, undos } = past;

  /** The answer may be only a message, which the dialog would hide. */
  const leavingFor = (act: (past: PastGame) => unknown) => async () => {
    const loaded = await controller.loadPastGame(past);
    // A player who has left the list while the moves were loading has changed their mind.
    if (!game.isConnected) return;
    await act(loaded);
    if (!controller.snapshot.question) close();
  };

  async function share(): Promise<void> {
    const loaded = await controller.loadPastGame(past);
    place.sharing = id;
    if (game.isConnected) go(sharePage(loaded));
  }

  const title = gameTitle(words, { ...past, rules: parseRules(past.rules) });
  const game = fold(
    withDetail(title, words.pastResult(won, moves, clockTime(timeMs))),
    html('small', {}, detailOf(dayOf(words, at), words.pastHelp(hints, undos))),
    html(
      'div',
      'buttons',
      button(words.review, leavingFor(controller.requestReview)),
      button(words.tryAgain, leavingFor(controller.tryAgain)),
      site.shareAddress && button(words.share, share),
    ),
  );
  game.part.add('past-game');
  game.classList.toggle('was-won', won);
  setAttribute(game, 'open', id === place.sharing);
  return game;
}
