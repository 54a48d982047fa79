import type { Words, Controller, ReviewAction, ShownReview } from 'forty-thieves/controller';
import { icon, ICONS } from '../../dom/icons.js';
import { button, fill, hasFocus, html, setAttribute, setParts, setText } from '../../dom/nodes.js';
import { badge, chanceShown, createTimeline } from './timeline.js';

/** What a review has found, and the controls that go through it. It stands in the place of the bar. */
export interface ReviewPanel {
  readonly element: HTMLElement;
  /** With no review, it is hidden. */
  show(review: ShownReview | undefined, words: Words): void;
  focus(): void;
}

/** These are links under the buttons, for the few who want them, unless there is nothing else to do. */
const QUIET: readonly ReviewAction[] = [
  'end-learning',
  'undo-try',
  'play-from-here',
  'play-out',
  'stop-looking',
  'look-longer',
];

export function createReviewPanel(controller: Controller, showAsText: () => void, focusTable: () => void): ReviewPanel {
  let shown: ShownReview | undefined;
  const iconButton = (name: string, press: () => void): HTMLElement =>
    button(false, press, { part: `control ${name}` });
  const stepBy = (turns: number) => () => controller.goToTurn((shown?.turn ?? 0) + turns);
  const back = iconButton('step-back', stepBy(-1));
  const forward = iconButton('step-forward', stepBy(1));
  const play = iconButton('play-through', () => controller.playThrough(!shown?.playing));
  const close = iconButton('close-review', controller.closeReview);
  const timeline = createTimeline((turn) => controller.goToTurn(turn, { sayPlace: false }));
  const [chance, chanceLabel, place] = [html('b'), html('small'), html('small')];
  // The slider's own value says the same.
  const caption = html('div', { class: 'caption', 'aria-hidden': true }, chance, html('div', {}, chanceLabel, place));
  const [heading, finding, detail] = [html('b'), html('p'), html('small')];
  // It can take the focus so that keys can scroll it.
  const text = html('div', { part: 'finding', tabindex: 0 }, heading, finding, detail);
  // A screen reader would call out a bare "50 percent", which sounds like the chance of a win.
  const progress = html('progress', { part: 'progress', 'aria-hidden': true });
  const [actions, quiet, moments] = [html('div', 'actions'), html('div', 'actions quiet'), html('div', 'moments')];
  const actionButtons = new Map<ReviewAction, HTMLElement>();
  // The bar that has this button is away, and a player who browses by ear cannot use the keys that read the table.
  const asText = button(false, readTable, { part: 'button table-as-text' });
  const element = html(
    'div',
    { part: 'review-panel', role: 'group', hidden: true },
    html('div', 'stepper', caption, back, play, forward, close),
    ...[timeline.element, progress, text, actions, quiet, moments, asText],
  );

  function readTable(): void {
    controller.playThrough(false);
    showAsText();
  }

  /** A button that stays is left alone, and so keeps the focus. */
  function showActions(row: HTMLElement, wanted: ShownReview['actions'], primary?: ReviewAction): void {
    const nodes = wanted.map(({ kind, label }) => {
      const node = actionButtons.get(kind) ?? button(false, () => controller.actInReview(kind));
      actionButtons.set(kind, node);
      setText(node, label);
      setParts(node, 'button', kind === primary && 'primary');
      return node;
    });
    for (const node of [...row.children]) if (!nodes.includes(node as HTMLElement)) node.remove();
    nodes.forEach((node, place) => row.children[place] !== node && row.insertBefore(node, row.children[place] ?? null));
  }

  function showMarks(review: ShownReview, isNew: boolean): void {
    const { marks, turn, note, retry } = review;
    if (isNew) {
      const rows = marks.map(({ turn, kind, label, change }) =>
        html(
          'button',
          { type: 'button', onclick: () => controller.goToTurn(turn) },
          badge(kind),
          label,
          ' ',
          html('small', {}, change),
        ),
      );
      fill(moments, ...rows);
    }
    moments.hidden = !!retry;
    const here = note ? marks.findLast((mark) => mark.turn === turn) : undefined;
    marks.forEach((mark, index) => setAttribute(moments.children[index], 'aria-current', mark === here));
    const sign = retry === 'solved' ? html('i', 'mark solved', icon(ICONS.tick)) : here && badge(here.kind);
    fill(heading, sign, review.heading);
  }

  return {
    element,
    focus: () => timeline.slider.focus(),
    show(review, words) {
      const before = shown;
      shown = review;
      setAttribute(element, 'hidden', !review);
      if (!review) return;
      const { turn, turns, playing, note, retry } = review;
      const hadFocus = hasFocus(element);
      setAttribute(element, 'aria-label', words.review);
      setText(chance, chanceShown(review, words));
      setText(chanceLabel, review.line === 'played' ? words.chanceOfWin : '');
      setText(place, words.movesOf(review.moves, review.allMoves));
      setText(finding, note || review.finding);
      setText(detail, note ? '' : review.detail);
      setText(asText, words.tableAsText);
      setAttribute(progress, 'hidden', review.progress === undefined);
      progress.value = review.progress ?? 0;
      label(back, words.stepBack, ICONS.previous);
      label(forward, words.stepForward, ICONS.next);
      label(play, playing ? words.pausePlaying : words.playThrough, playing ? ICONS.pause : ICONS.play);
      label(close, words.closeReview, ICONS.cross);
      setAttribute(back, 'aria-disabled', turn === 0);
      setAttribute(forward, 'aria-disabled', turn === turns);
      timeline.show(review, words);
      showMarks(review, review.marks !== before?.marks);
      const isSettled = !!retry || review.progress === undefined;
      const main = review.actions.filter(({ kind }, place) => !QUIET.includes(kind) || (!place && isSettled));
      showActions(actions, main, retry === 'solved' ? main[0].kind : 'learn');
      showActions(
        quiet,
        review.actions.filter((action) => !main.includes(action)),
      );

      const isLost = !hasFocus(element);
      if (hadFocus && retry === 'open' && (isLost || turn !== before?.turn)) focusTable();
      else if (hadFocus && isLost) timeline.slider.focus();
    },
  };
}

function label(node: HTMLElement, name: string, picture: string): void {
  if (node.title === name) return;
  node.title = name;
  setAttribute(node, 'aria-label', name);
  fill(node, icon(picture));
}
