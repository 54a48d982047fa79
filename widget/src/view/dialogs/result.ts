import { clockTime } from 'forty-thieves/controller';
import { button, html, slot } from '../../dom/nodes.js';
import { createCopier } from './copy.js';
import { dealAgainButton } from './games.js';
import type { Page, PageContext } from './page.js';
import { facts, pane } from './parts.js';
import { sharePage } from './share.js';

export function resultPage(context: PageContext): Page {
  const { snapshot, controller, site, go } = context;
  const { words, title, moves, timeMs, hints, bests, practice } = snapshot;
  const copier = createCopier(words);
  function copy(): void {
    const text = controller.share('')?.text ?? '';
    void copier.copy(text, words.copied, () => site.shared({ id: snapshot.id, what: 'result', text }));
  }
  const figures = [
    [words.moves, `${moves}`],
    [words.time, clockTime(timeMs)],
    [words.hints, `${hints}`],
  ] as const;
  const notes = practice
    ? [html('small', {}, words.practiceNote)]
    : bests.map((best) => html('b', 'best', words.newBest[best]));
  const passOn = site.shareAddress ? button(words.share, () => go(sharePage())) : button(words.copy, copy);
  return {
    title: words.winTitle,
    body: [
      html(
        'div',
        'pane lead',
        html('small', {}, title),
        facts('figures', figures.slice(0, hints ? 3 : 2)),
        notes.length > 0 && html('div', 'row', ...notes),
      ),
      pane(
        dealAgainButton(context),
        html(
          'div',
          'buttons',
          button(words.review, () => controller.requestReview()),
          passOn,
        ),
        copier.element,
        slot('result'),
      ),
    ],
    look: 'result',
    about: 'position',
  };
}
