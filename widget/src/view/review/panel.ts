import type { Words, Controller, ReviewAction, ShownReview } from 'forty-thieves/controller';
import { icon, ICONS } from '../../dom/icons.js';
import { button, fill, hasFocus, html, setAttribute, setText } from '../../dom/nodes.js';
import { stepBy } from './keys.js';
import { createTimeline } from './timeline.js';

/** What a review has found, and the controls that go through it. It stands in the place of the bar. */
export interface ReviewPanel {
  readonly element: HTMLElement;
  /** With no review, it is hidden. */
  show(review: ShownReview | undefined, words: Words): void;
  focus(): void;
}

export function createReviewPanel(controller: Controller, showAsText: () => void): ReviewPanel {
  const iconButton = (name: string, press: () => void): HTMLElement =>
    button(false, press, { part: `control ${name}` });
  const back = iconButton('step-back', () => stepBy(controller, -1));
  const forward = iconButton('step-forward', () => stepBy(controller, 1));
  const play = iconButton('play-through', () => controller.playThrough(!controller.snapshot.review?.playing));
  const close = iconButton('close-review', controller.closeReview);
  const timeline = createTimeline(controller.goToTurn);
  const [finding, detail] = [html('b'), html('span')];
  const progress = html('progress', { part: 'progress' });
  const actions = html('div', 'actions');
  const actionButtons = new Map<ReviewAction, HTMLElement>();
  // The bar that has this button is away, and a player who browses by ear cannot use the keys that read the table.
  const asText = button(false, readTable, { part: 'button table-as-text' });
  const element = html(
    'div',
    { part: 'review-panel', role: 'group', hidden: true },
    progress,
    html('p', { part: 'finding' }, finding, ' ', detail),
    html('div', 'stepper', back, play, forward),
    timeline.element,
    actions,
    asText,
    close,
  );

  function readTable(): void {
    controller.playThrough(false);
    showAsText();
  }

  /** A button that stays is left alone, and so keeps the focus. */
  function showActions(wanted: ShownReview['actions']): void {
    const hadFocus = hasFocus(actions);
    for (const [kind, node] of actionButtons) if (!wanted.some((action) => action.kind === kind)) node.remove();
    wanted.forEach(({ kind, label }, place) => {
      const node = actionButtons.get(kind) ?? button(false, () => controller.actInReview(kind));
      actionButtons.set(kind, node);
      setText(node, label);
      if (actions.children[place] !== node) actions.insertBefore(node, actions.children[place] ?? null);
    });
    if (hadFocus && !hasFocus(actions)) timeline.slider.focus();
  }

  return {
    element,
    focus: () => timeline.slider.focus(),
    show(review, words) {
      setAttribute(element, 'hidden', !review);
      if (!review) return;
      const { turn, turns, playing } = review;
      setAttribute(element, 'aria-label', words.review);
      setText(finding, review.finding);
      setText(detail, review.detail);
      setText(asText, words.tableAsText);
      setAttribute(progress, 'aria-label', words.searchProgress);
      setAttribute(progress, 'hidden', review.progress === undefined);
      progress.value = review.progress ?? 0;
      label(back, words.stepBack, ICONS.previous);
      label(forward, words.stepForward, ICONS.next);
      label(play, playing ? words.pausePlaying : words.playThrough, playing ? ICONS.pause : ICONS.play);
      label(close, words.closeReview, ICONS.cross);
      setAttribute(back, 'aria-disabled', turn === 0);
      setAttribute(forward, 'aria-disabled', turn === turns);
      timeline.show(review, words);
      showActions(review.actions);
    },
  };
}

function label(node: HTMLElement, name: string, picture: string): void {
  if (node.title === name) return;
  node.title = name;
  setAttribute(node, 'aria-label', name);
  fill(node, icon(picture));
}
