import { parseRules } from 'forty-thieves';
import { clockTime, gameTitle, type Words, type PastGame } from 'forty-thieves/controller';
import { button, html } from '../../dom/nodes.js';
import { section } from './parts.js';

export interface PastGameActions {
  review(past: PastGame): void;
  tryAgain(past: PastGame): unknown;
  /** Undefined if the page offers no link. */
  readonly share: ((past: PastGame) => void) | undefined;
}

/** The rest are folded away, so that what follows the list stays within reach. */
const FIRST_SHOWN = 3;

export function pastGamesSection(words: Words, games: readonly PastGame[], actions: PastGameActions): HTMLElement {
  const items = games.map((past, index) => pastGame(words, past, `past-${index}`, actions));
  const earlier = items.slice(FIRST_SHOWN);
  return section(
    words.recentGames,
    html('ol', 'past-games', ...items.slice(0, FIRST_SHOWN)),
    earlier.length > 0 &&
      html(
        'details',
        {},
        html('summary', {}, words.earlierGames(earlier.length)),
        html('ol', 'past-games', ...earlier),
      ),
  );
}

function pastGame(words: Words, past: PastGame, id: string, actions: PastGameActions): HTMLElement {
  const { deal, date, rules, won, moves, timeMs, hints, undos } = past;
  const { review, share, tryAgain } = actions;
  const action = (label: string, act: (past: PastGame) => unknown): HTMLElement =>
    button(label, () => act(past), { 'aria-describedby': id });
  return html(
    'li',
    { part: 'past-game' },
    html(
      'p',
      { id },
      html('b', {}, gameTitle(words, { deal, date, rules: parseRules(rules) })),
      html('small', {}, words.pastResult(won, moves, clockTime(timeMs))),
      html('small', {}, words.pastHelp(hints, undos)),
    ),
    html(
      'div',
      'row',
      action(words.review, review),
      share && action(words.share, share),
      action(words.tryAgain, tryAgain),
    ),
  );
}
