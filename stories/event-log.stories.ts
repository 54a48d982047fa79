import type { Meta, StoryObj } from '@storybook/html-vite';
import { cardName, replay, type Game, type GameEvent } from 'forty-thieves';
import { expect, fireEvent, waitFor, within } from 'storybook/test';
import { fill, html, setStyle } from '../widget/src/dom/nodes.js';
import { createTable } from '../widget/src/view/table/table.js';
import { box, widget } from './support/game.js';
import { winningLine } from './support/positions.js';
import { context, LOOKS, stage } from './support/stage.js';

const HEIGHT = 600;

function describe(event: GameEvent): string {
  switch (event.type) {
    case 'moved':
      return `moved ${event.cards.map(cardName).join(', ')}: ${event.from} → ${event.to}${event.automatic ? ' (automatic)' : ''}`;
    case 'drew':
      return `drew ${cardName(event.card)}`;
    default:
      return JSON.stringify(event);
  }
}

function eventLog(signal: AbortSignal): HTMLElement {
  const live = widget({ deal: '24', theme: 'light', 'auto-collect': 'off', style: `height:${HEIGHT}px` });
  const table = createTable(context);
  setStyle(table.element, { height: '100%' });
  table.element.inert = true;
  table.watchSize(signal);
  const past = stage({ ...LOOKS, theme: 'dark' }, 2000, HEIGHT, table.element);
  const slider = html('input', { type: 'range', min: 1, style: 'width:100%', oninput: showPoint });
  const label = html('output');
  const list = html('ol', {
    tabindex: 0,
    'aria-label': 'Events',
    style: 'position:relative;margin:0;padding-left:3em;overflow:auto;font:12px/1.6 ui-monospace,monospace',
  });
  let game: Game;

  /** The past is a fold of the first events, and the live game is left as it is. */
  function showPoint(): void {
    const [point, { length }] = [slider.valueAsNumber, game.events];
    table.show(replay(game.events.slice(0, point)), {});
    [live.hidden, past.hidden] = [point < length, point === length];
    label.value = point < length ? `Replayed to event ${point} of ${length}` : `Live, at event ${length}`;
    fill(
      list,
      ...game.events.map((event, index) =>
        html('li', { style: index === point - 1 && 'background:#ffd766' }, describe(event)),
      ),
    );
    list.scrollTop = (list.children[point - 1] as HTMLElement).offsetTop - list.clientHeight / 2;
  }

  function follow(): void {
    game = live.game!;
    slider.max = `${game.events.length}`;
    slider.value = slider.max;
    showPoint();
  }

  live.addEventListener('gamestart', follow);
  live.addEventListener('gamechange', follow);
  live.addEventListener('gamestart', () => winningLine().slice(0, 40).forEach(live.game!.send), { once: true });
  return box(
    'display:flex;flex-wrap:wrap;gap:16px;font:14px system-ui,sans-serif',
    box('flex:3 1 420px', live, past),
    box(
      `flex:1 1 280px;display:flex;flex-direction:column;gap:8px;height:${HEIGHT}px`,
      html('label', {}, 'Replay', slider),
      label,
      list,
    ),
  );
}

/** State is only ever a fold of the log. Play on the left, or drag the slider to replay to any point. */
const meta: Meta = { title: 'Event log', tags: ['!autodocs'], render: (_, { abortSignal }) => eventLog(abortSignal) };
export default meta;

export const EventLog: StoryObj = {
  name: 'Event log',
  async play({ canvasElement }) {
    const screen = within(canvasElement);
    await waitFor(() => expect(screen.getAllByRole('listitem')).toHaveLength(41));
    await fireEvent.input(screen.getByRole('slider'), { target: { value: 1 } });
    const past = canvasElement.querySelector('forty-thieves + div')!.shadowRoot!;
    await expect(past.querySelector('[part~=stock]')).toHaveAttribute('aria-label', 'Stock, 64 cards');
    await fireEvent.input(screen.getByRole('slider'), { target: { value: 41 } });
    await expect(screen.getByText('Live, at event 41')).toBeVisible();
  },
};
