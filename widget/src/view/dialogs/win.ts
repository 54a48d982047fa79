import { clockTime, type Snapshot } from 'forty-thieves/controller';
import { button, html, PRIMARY } from '../../dom/nodes.js';
import { createAnnouncer } from '../../output/announcer.js';
import { copyTextOf } from './copy.js';
import { facts, page, type Page } from './parts.js';

export interface WinActions {
  newGame(): void;
  review(): void;
  /** Undefined if the page offers no link. */
  readonly share: (() => void) | undefined;
}

export function winPage(snapshot: Snapshot, result: string, { newGame, review, share }: WinActions): Page {
  const { words, moves, timeMs, hints, bests, practice } = snapshot;
  const resultLine = html('p', 'result', result);
  const outcome = createAnnouncer('outcome');
  const copy = async (): Promise<void> => outcome.say((await copyTextOf(resultLine)) ? words.copied : words.copyByHand);
  const figures = facts('figures', [
    [words.moves, `${moves}`],
    [words.time, clockTime(timeMs)],
    [words.hints, `${hints}`],
  ]);
  const notes = practice ? [words.practiceNote] : bests.map((best) => words.newBest[best]);
  return page(
    words.winTitle,
    html('div', 'lead', figures, ...notes.map((note) => html('p', 'best', note))),
    resultLine,
    html(
      'div',
      'row',
      button(words.newGame, newGame, { ...PRIMARY, 'data-focus': true }),
      button(words.review, review),
      share && button(words.share, share),
      button(words.copy, copy),
    ),
    outcome.element,
  );
}
