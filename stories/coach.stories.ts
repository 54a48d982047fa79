import type { Meta, StoryObj } from '@storybook/html-vite';
import type { Game } from 'forty-thieves';
import { expect, waitFor } from 'storybook/test';
import { LATER_SLIP, SLIP } from '../test/support/slips.js';
import { acting, PATIENCE, withCaption } from './support/acting.js';
import type { Attributes } from './support/game.js';

/** Each is acted out by a play function. Afterwards, it is yours to go on with. */
const meta: Meta<Attributes> = {
  title: 'Coach',
  render: withCaption,
  args: { 'auto-collect': 'off', theme: 'light' },
  parameters: { controls: { disable: true } },
};
export default meta;

type Story = StoryObj<Attributes>;

function drawAll(game: Game): void {
  while (game.state.stock.length) game.send({ type: 'draw' });
}

const reviewing = acting(async ({ element, game, hears }) => {
  drawAll(game);
  element.open('review');
  await hears(/The win slipped away at move \d+/);
});

export const HintThatSaysWhy: Story = {
  args: { position: 'foundations: KC KC KS KS KD KD KH JH\n4: QH KH' },
  play: acting(async ({ press, hears }) => {
    await press('Hint');
    await hears('It empties column 4 within 2 moves.');
  }),
};

/** With this setting, a hint knows no more than the player does. */
export const HintThatDoesNotPeek: Story = {
  args: { deal: '1', rules: 'hard' },
  play: acting(async ({ element, press, hears }) => {
    element.controller.changeSettings({ fairHints: true });
    await press('Hint');
    await hears(/Hint: .+\. .+\./);
  }),
};

/** The solid stretch of the timeline could be won, and the hatched one is proven lost. */
export const Review: Story = { args: { position: LATER_SLIP }, play: reviewing };

export const ReviewOnAPhone: Story = {
  args: { position: LATER_SLIP, style: 'width:320px;height:568px' },
  play: reviewing,
};

export const ReviewOnItsSide: Story = {
  args: { position: LATER_SLIP, theme: 'dark', style: 'max-width:844px;height:340px' },
  play: reviewing,
};

export const PlayOutTheWin: Story = {
  args: { position: SLIP },
  play: acting(async ({ element, game, press, hears }) => {
    drawAll(game);
    element.open('review');
    await press('Play out the win');
    await hears('This is the solver’s win');
  }),
};

/** Practice counts for no record, and the game that was reviewed is kept. */
export const PlayFromHere: Story = {
  args: { position: SLIP },
  play: acting(async ({ element, game, press, hears }) => {
    drawAll(game);
    element.open('review');
    await hears('The win slipped away');
    await press('Play from here');
    await hears('This game is practice');
    await expect(element.game?.state.stock).toHaveLength(8);
  }),
};

export const ReviewOfAWin: Story = {
  args: { position: 'foundations: KC KC KS KS KH KH KD JD\n1: QD\n2: KD' },
  play: acting(async ({ element, press, hears }) => {
    await press('Column 1', 'Column 3', 'Column 3', 'Foundation 8', 'Column 2', 'Foundation 8');
    element.open('review');
    await hears('takes 2 moves');
  }),
};

/** The game that was given up is offered at once, and stays in Records. */
export const AfterGivingUp: Story = {
  args: { position: SLIP },
  play: acting(async ({ element, game, root, hears }) => {
    drawAll(game);
    await element.controller.requestGame({ deal: 24 });
    element.controller.answer(0);
    await hears('Your last game was not won.');
    await waitFor(() => expect(root.querySelector('[part~=message] button')).toHaveTextContent('Review it'), PATIENCE);
  }),
};
