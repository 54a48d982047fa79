import type { Meta, StoryObj } from '@storybook/html-vite';
import { expect, userEvent, waitFor } from 'storybook/test';
import { SLIP } from '../test/support/slips.js';
import { acting, PATIENCE, PAUSE_MS, withCaption } from './support/acting.js';
import type { Attributes } from './support/game.js';
import { position } from './support/positions.js';

/** Each is acted out and checked by a play function. Afterwards, the game is yours to play on. */
const meta: Meta<Attributes> = {
  title: 'Moments',
  render: withCaption,
  args: { 'auto-collect': 'off', theme: 'light' },
  parameters: { controls: { disable: true } },
};
export default meta;

type Story = StoryObj<Attributes>;

const OTHER_COLUMNS = { 5: 'QH 4D', 6: 'KC 2H 7C', 7: '5H JC', 8: '9D KH', 9: '3C QS', 10: '6H TD' };

/** The reason is shown and spoken in the same words. */
export const IllegalMove: Story = {
  args: { deal: '1' },
  play: acting(async ({ game, press, hears }) => {
    await press('Column 1', 'Column 2');
    await hears('Only the 8 of spades can go on the 9 of spades.');
    await expect(game.state.moves).toBe(0);
  }),
};

/** Two empty columns can carry four cards. */
export const Supermove: Story = {
  args: { rules: 'hard', position: position({ 1: 'KD 9S 8S 7S 6S', 2: '4H TS', ...OTHER_COLUMNS }) },
  play: acting(async ({ game, press, hears }) => {
    await press('Column 1', 'Column 2');
    await hears('To column 2.');
    await expect(game.state.columns[1]).toHaveLength(6);
  }),
};

export const Redeal: Story = {
  args: { position: position({ 1: 'KD 9S', 2: '4H', 3: '8C', 4: '2S 6D', ...OTHER_COLUMNS }, 'waste') },
  play: acting(async ({ game, press, hears }) => {
    await press('Stock');
    await hears('Waste turned over. Pass 2 of 4');
    await expect(game.state.waste).toHaveLength(0);
  }),
};

export const Hint: Story = {
  args: { position: 'foundations: KC KC KS KS KD KD KH 9H\n3: KH TH\n6: QH\n8: JH' },
  play: acting(async ({ root, press, hears }) => {
    await press('Hint');
    await hears('Hint: move 10 of hearts from column 3 to foundation.');
    await expect(root.querySelector('[part=arrow]')).not.toBeEmptyDOMElement();
  }),
};

/**
 * Drawing the whole stock throws this game away. Hint finds the latest position that can still be won. Its budget is
 * one of work and not of time, so every machine finds the same one.
 */
export const GoingBack: Story = {
  args: { position: SLIP },
  play: acting(async ({ game, press, hears }) => {
    while (game.send({ type: 'draw' }).ok);
    await press('Hint');
    await hears('Go back 8 moves');
    await press(/^Go back/);
    await hears('Went back 8 moves');
    await expect(game.state.stock).toHaveLength(8);
  }),
};

/** The game says so without being asked. */
export const DeadEnd: Story = {
  args: {
    rules: 'hard',
    position: position({ 1: 'KD 9S AH', 2: '4H', 3: '8C 9C', 4: '2S 6D', ...OTHER_COLUMNS, waste: 'KS' }, 'waste'),
  },
  play: acting(async ({ press, hears }) => {
    await press('Column 1', 'Foundation 1');
    await hears('Dead end: no useful move is left.');
  }),
};

export const LastMovesOfAWin: Story = {
  args: {
    'auto-collect': 'on',
    position: 'foundations: KC KC KS 8S KD KD KH 9H\n2: KS JS 9S TS\n5: KH JH TH QH\n7: QS',
  },
  play: acting(async ({ game, root, press, hears }) => {
    await press('Column 5', 'Column 1', 'Column 2', 'Column 3');
    await hears('You won');
    await expect(game.state.status).toBe('won');
    await waitFor(() => expect(root.querySelector('dialog')).toHaveTextContent('You won!'), PATIENCE);
  }),
};

export const PlayByKeys: Story = {
  args: { deal: '1' },
  play: acting(async ({ game, root, hears }) => {
    const keys = userEvent.setup({ delay: PAUSE_MS });
    root.querySelector<HTMLElement>('[part~=stock]')!.focus({ preventScroll: true });
    await keys.keyboard('[Space]');
    await hears('Drew 3 of spades.');
    await keys.keyboard('[Digit0]');
    await hears('Picked up 2 of spades.');
    await keys.keyboard('[Escape][Space][Space][Space][Space][Space][KeyW][Digit4]');
    await hears('To column 4.');
    await keys.keyboard('[KeyZ]');
    await hears('Undone: 10 of hearts back to waste.');
    await expect(game.state.moves).toBe(6);
  }),
};

/** A tap does not say how much of a run should go to an empty column, so the game asks. */
export const HowManyCards: Story = {
  args: { position: position({ 1: 'KD 9S 8S 7S', 3: '8C', 4: '2S 6D', ...OTHER_COLUMNS }) },
  play: acting(async ({ game, press }) => {
    await press('Column 1', 'Column 2', /^2 cards/);
    await expect(game.state.columns[1]).toHaveLength(2);
  }),
};
