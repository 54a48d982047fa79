import type { Meta, StoryObj } from '@storybook/html-vite';
import type { Game } from 'forty-thieves';
import { expect, waitFor } from 'storybook/test';
import { BLUNDER, ONE_SPACE, SLIP } from '../test/support/slips.js';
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

/** Hard deal 1044, by a player who follows the hints but for one turn in ten. */
const CARELESS_WIN =
  '{"format":"forty-thieves","version":1,"rules":"hard","deal":1044,"autoCollect":true,"turns":"!.gjwgdg.cb..!.....wi....!.cg..wb..wbjB.wdeb!aDhd.fheidh2de!eDfefAbAbAbAbAbg!ahgAgAgAgAgA!jgcb.hA.!..wf..!.!.we..wc.wb.!fBfBwfiFiFifiAfFfFhf.wdiaiBdBdBwdwFwiwFiF..!.wD.!ji!wj..wi.wDiDiD.gihg.whih.wi...!.dj.wd.!id.waaD.!..wewFeF.wB.cewBgBgBecwewg..wh..aD.!bi.cbaD!wacFja.!.!wcwFwdwFwjcj.wbfcwbwf!wj!","undone":0}';

const reviewing = (...buttons: string[]): Story['play'] =>
  acting(async ({ element, press }) => {
    await element.newGame({ save: CARELESS_WIN });
    element.open('review');
    await waitFor(() => expect(element.controller.snapshot.review?.finding).toMatch(/Your choices|You made/), PATIENCE);
    await press(...buttons);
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

/** Where no win is known, a hint still has a play to give, and a way back. */
export const HintOfTheBestChance: Story = {
  args: { position: SLIP },
  play: acting(async ({ game, press, hears }) => {
    drawAll(game);
    await press('Hint');
    await hears(/only the best .* Go back 8 moves/);
  }),
};

/** The graph of the chance of a win is also the timeline: press it, drag along it, or use the arrow keys. */
export const Review: Story = { play: reviewing() };

export const ReviewOnAPhone: Story = {
  args: { style: 'width:360px;height:700px' },
  play: reviewing('Show the better move'),
};

export const ReviewOnItsSide: Story = {
  args: { theme: 'dark', style: 'max-width:844px;height:374px' },
  play: reviewing(),
};

/** The king of diamonds is tried again, and refused again. Any other card may take the empty column. */
export const LearnFromYourMistakes: Story = {
  args: { position: ONE_SPACE },
  play: acting(async ({ element, game, press, hears }) => {
    game.send(BLUNDER);
    element.open('review');
    await press('Learn from your mistakes', 'Column 6', 'Column 8');
    await hears('There is a better play.');
    await press('Show the answer');
    await hears('It was better to move');
  }),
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
    await hears('the win slipped away');
    element.controller.goToTurn(4);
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
