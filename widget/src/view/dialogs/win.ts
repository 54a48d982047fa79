import { button, html, PRIMARY } from '../../dom/nodes.js';
import type { Words } from '../../locales/words.js';
import { createAnnouncer } from '../../output/announcer.js';
import { clockTime, roundTitle } from '../../speech/names.js';
import type { Best } from '../../storage/records.js';
import type { Round } from '../../storage/rounds.js';
import { facts, type Page } from './dialog.js';

export function winPage(words: Words, round: Round, bests: readonly Best[], newGame: () => void): Page {
  const { moves } = round.game.state;
  const time = clockTime(round.timeMs);
  const result = words.result(roundTitle(words, round), moves, time, round.hints);
  const resultLine = html('p', 'result', result);
  const outcome = createAnnouncer('outcome');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(result);
      outcome.say(words.copied);
    } catch {
      // There is no clipboard on plain HTTP, or in an iframe without leave.
      const page = resultLine.ownerDocument;
      page.getSelection()?.selectAllChildren(resultLine);
      outcome.say(page.execCommand('copy') ? words.copied : words.copyByHand);
    }
  }

  const figures = facts('figures', [
    [words.moves, `${moves}`],
    [words.time, time],
    [words.hints, `${round.hints}`],
  ]);
  return [
    words.winTitle,
    html('div', 'lead', figures, ...bests.map((best) => html('p', 'best', words.newBest[best]))),
    resultLine,
    html('div', 'row', button(words.newGame, newGame, { ...PRIMARY, 'data-focus': true }), button(words.copy, copy)),
    outcome.element,
  ];
}
