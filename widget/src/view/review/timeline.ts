import { chanceText, type MarkKind, type ShownReview, type Words } from 'forty-thieves/controller';
import { fill, html, setAttribute, setStyle, setText, svg } from '../../dom/nodes.js';

/** The graph of the chance of a win, which is also a slider over the game's turns. */
export interface Timeline {
  readonly element: HTMLElement;
  readonly slider: HTMLInputElement;
  show(review: ShownReview, words: Words): void;
}

/** A slim chance is drawn larger, up to the first of these that holds it. */
const SCALES = [0.1, 0.25, 0.5];
/** A tap this near to a mark, in pixels, means that mark. */
const REACH = 12;
/** The signs that chess gives its errors, so that colour is not the only difference. */
const SIGNS: Record<MarkKind, string> = { inaccuracy: '?!', mistake: '?', blunder: '??', lucky: '', unlucky: '' };

export const badge = (kind: MarkKind): HTMLElement =>
  html('i', { part: `mark ${kind}`, 'aria-hidden': true }, SIGNS[kind]);

export function createTimeline(goToTurn: (turn: number) => void): Timeline {
  let shown: ShownReview | undefined;
  let pressedAt = 0;
  const slider: HTMLInputElement = html('input', {
    type: 'range',
    min: 0,
    oninput(event: Event) {
      // The page's forms have no business with it.
      event.stopPropagation();
      goToTurn(slider.valueAsNumber);
    },
    onpointerdown: ({ clientX }: PointerEvent) => (pressedAt = clientX),
    // Safari on a phone would move the slider only by its thumb.
    onpointermove: (event: PointerEvent) => event.buttons === 1 && point(event),
    onpointerup: (event: PointerEvent) => point(event, Math.abs(event.clientX - pressedAt) < REACH / 2),
  });
  const [area, line] = [svg('path', 'area'), svg('path')];
  const [top, marks, cursor] = [html('small'), html('div'), html('div', 'playhead')];
  const [winnable, lost] = [html('div', { part: 'stretch could-win' }), html('div', { part: 'stretch could-not-win' })];
  const slip = html('div', { part: 'slip' });
  // The slider's own value says the same.
  const graph = html(
    'div',
    { part: 'graph', 'aria-hidden': true },
    svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' }, area, line),
    ...[top, winnable, lost, slip, cursor, marks],
  );
  const element = html('div', { part: 'timeline' }, slider, graph);

  function point({ clientX }: PointerEvent, isTap = false): void {
    if (!shown) return;
    const { left, right, width } = slider.getBoundingClientRect();
    const along = getComputedStyle(slider).direction === 'rtl' ? right - clientX : clientX - left;
    const { turns } = shown;
    const gap = ({ turn }: { turn: number }): number => Math.abs((width * turn) / turns - along);
    const [mark] = shown.marks.filter((mark) => isTap && gap(mark) < REACH).sort((one, other) => gap(one) - gap(other));
    const turn = mark?.turn ?? Math.round((turns * along) / width);
    if (mark || turn !== shown.turn) goToTurn(turn);
  }

  return {
    element,
    slider,
    show(review, words) {
      const { turn, turns, chances, calibrated, lastWinnable, firstLost } = review;
      const scale = SCALES.find((scale) => chances.length && chances.every((chance) => chance <= scale)) ?? 1;
      const x = (turn: number): number => (100 * turn) / (turns || 1);
      const y = (turn: number): number => 100 - (100 * (chances[turn] ?? scale)) / scale;
      function place(node: HTMLElement, turn: number): HTMLElement {
        setStyle(node, { '--x': `${x(turn)}%`, '--y': `${y(turn)}%` });
        return node;
      }

      if (chances !== shown?.chances || review.marks !== shown.marks || turns !== shown.turns) {
        const curve = chances.map((_, turn) => `${turn ? 'L' : 'M'}${x(turn)} ${y(turn)}`).join('');
        setAttribute(line, 'd', curve);
        setAttribute(area, 'd', curve && `${curve}V100H0z`);
        fill(marks, ...review.marks.map(({ kind, turn }) => place(badge(kind), turn)));
      }
      shown = review;
      setText(top, calibrated && chances.length > 1 ? words.percent(scale) : '');
      place(cursor, turn).classList.toggle('on-curve', turn < chances.length);
      place(winnable, lastWinnable ?? 0).hidden = lastWinnable === undefined;
      place(slip, lastWinnable ?? 0).hidden = lastWinnable === undefined || lastWinnable === turns;
      // A turn is lost on the way to it, so the lost stretch begins at the turn before.
      place(lost, Math.max(0, (firstLost ?? 0) - 1)).hidden = firstLost === undefined;

      setAttribute(slider, 'aria-label', words.timeline);
      setAttribute(slider, 'max', turns);
      slider.value = `${turn}`;
      const chance = chanceShown(review, words);
      const value = `${words.afterMoves(review.moves, review.allMoves)} ${chance && words.title(words.chanceOfWin, chance)}`;
      // A screen reader would read out every turn that is played through.
      if (!review.playing) setAttribute(slider, 'aria-valuetext', value.trim());
    },
  };
}

/** Empty where there is no percentage to give. */
export const chanceShown = ({ chances, turn, calibrated }: ShownReview, words: Words): string =>
  calibrated && turn < chances.length ? chanceText(words, chances[turn]) : '';
