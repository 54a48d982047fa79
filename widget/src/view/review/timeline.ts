import type { Words, ShownReview } from 'forty-thieves/controller';
import { html, setAttribute, setStyle, setText } from '../../dom/nodes.js';

/** A slider over the turns of a game, on a track that shows where it could still be won. */
export interface Timeline {
  readonly element: HTMLElement;
  readonly slider: HTMLInputElement;
  show(review: ShownReview, words: Words): void;
}

export function createTimeline(goToTurn: (turn: number) => void): Timeline {
  const slider: HTMLInputElement = html('input', {
    type: 'range',
    min: 0,
    oninput(event: Event) {
      // The page's forms have no business with it.
      event.stopPropagation();
      goToTurn(slider.valueAsNumber);
    },
  });
  const [place, outlook] = [html('span'), html('b')];
  const [winnable, lost] = [html('div', { part: 'stretch could-win' }), html('div', { part: 'stretch could-not-win' })];
  const slip = html('div', { part: 'slip' });
  const track = html('div', 'track', winnable, lost, slip);
  // The slider's own value says the same.
  const caption = html('div', { class: 'caption', 'aria-hidden': true }, outlook, place);

  return {
    element: html('div', { part: 'timeline' }, caption, html('div', 'rail', track, slider)),
    slider,
    show(review, words) {
      const { turn, turns, moves, allMoves, lastWinnable, firstLost, playing } = review;
      const share = (part: number): string => `${turns ? (100 * part) / turns : 100}%`;
      const verdict = review.outlook ? words.outlook[review.outlook] : '';
      setText(place, words.movesOf(moves, allMoves));
      setText(outlook, verdict);
      setAttribute(slider, 'aria-label', words.timeline);
      setAttribute(slider, 'max', turns);
      slider.value = `${turn}`;
      // A screen reader would read out every turn that is played through.
      if (!playing) setAttribute(slider, 'aria-valuetext', `${words.afterMoves(moves, allMoves)} ${verdict}`.trim());

      winnable.hidden = lastWinnable === undefined;
      lost.hidden = firstLost === undefined;
      slip.hidden = lastWinnable === undefined || lastWinnable === turns;
      // A turn is lost on the way to it, so the lost stretch begins at the turn before.
      const lostTurns = Math.min(turns, turns - (firstLost ?? turns) + 1);
      setStyle(track, { '--winnable': share(lastWinnable ?? 0), '--lost': share(lostTurns) });
    },
  };
}
