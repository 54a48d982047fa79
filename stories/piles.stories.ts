import type { Meta, StoryObj } from '@storybook/html-vite';
import { createGame, type PileId, type State } from 'forty-thieves';
import { setStyle } from '../widget/src/dom/nodes.js';
import { FOUNDATIONS } from '../widget/src/piles.js';
import { layOut } from '../widget/src/view/table/layout.js';
import type { Marks } from '../widget/src/view/table/marks.js';
import { createTable } from '../widget/src/view/table/table.js';
import { tableWith } from './support/positions.js';
import { context, LOOK_CONTROLS, LOOKS, stage, type Looks } from './support/stage.js';

const [WIDTH, HEIGHT, MARGIN] = [1100, 580, 6];

/** The real table, cropped to the piles that a story is about. */
function closeUp(piles: readonly PileId[], state: State, marks: Marks = {}): StoryObj<Looks> {
  return {
    render(looks, { abortSignal }) {
      const { areas } = layOut(WIDTH, HEIGHT, context.settings);
      const [first, last] = [areas.get(piles[0])!, areas.get(piles.at(-1)!)!];
      const table = createTable(context);
      setStyle(table.element, {
        position: 'absolute',
        width: `${WIDTH}px`,
        height: `${HEIGHT}px`,
        left: `${MARGIN - first.x}px`,
        top: `${MARGIN - first.y}px`,
      });
      for (const [pile, button] of table.buttons) button.hidden = !piles.includes(pile);
      table.watchSize(abortSignal);
      table.show(state, marks);
      return stage(looks, last.x + last.width - first.x + 2 * MARGIN, first.height + 2 * MARGIN, table.element);
    },
  };
}

const COLUMN: PileId[] = ['column-1'];
const TALON: PileId[] = ['waste', 'stock'];
const RUN = tableWith({ 1: '4C KD 9S 8S 7S' });
const dealt = createGame({ deal: 1 });
const FRESH = dealt.state;
for (let draw = 0; draw < 12; draw++) dealt.send({ type: 'draw' });
const ALL_DRAWN = { waste: '4C KD 9S 2H QH' };

/** Each pile is one button, over a picture of its cards. */
const meta: Meta<Looks> = { title: 'Components/Piles', args: LOOKS, argTypes: LOOK_CONTROLS };
export default meta;

export const ShortColumn = closeUp(COLUMN, tableWith({ 1: '3D AS KD 7D' }));

/** The longest that a deal can give. It closes up inside the run first. */
export const LongColumn = closeUp(COLUMN, tableWith({ 1: '3D AS 9C KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH' }));

export const EmptyColumn = closeUp(COLUMN, tableWith({}));

export const HeldRun = closeUp(COLUMN, RUN, { held: { from: 'column-1', count: 3 } });

/** The held card can go here. */
export const TargetColumn = closeUp(COLUMN, RUN, { targets: COLUMN });

/** The up and down arrow keys have walked to a covered card. */
export const WalkedColumn = closeUp(COLUMN, RUN, { cursor: { from: 'column-1', count: 4 } });

export const EmptyFoundations = closeUp(FOUNDATIONS, tableWith({}));

export const Foundations = closeUp(FOUNDATIONS, tableWith({ foundations: '3C AH 7S KD 2D QH' }));

export const FullStock = closeUp(TALON, FRESH);

export const StockAndFannedWaste = closeUp(TALON, dealt.state);

export const StockMarkedByAHint = closeUp(TALON, dealt.state, { hint: { type: 'draw' } });

export const StockThatCanBeTurnedOver = closeUp(TALON, tableWith(ALL_DRAWN, 'waste'));

export const StockWithNoPassLeft = closeUp(TALON, tableWith({ ...ALL_DRAWN, pass: '4' }, 'waste'));
