import type { Meta, StoryObj } from '@storybook/html-vite';
import { createGame, pilesOf, type PileId, type State } from 'forty-thieves';
import { setStyle } from '../widget/src/dom/nodes.js';
import { around, cardBox, grown } from '../widget/src/view/table/geometry.js';
import { layOut } from '../widget/src/view/table/layout.js';
import type { Marks } from '../widget/src/view/table/marks.js';
import { sceneOf } from '../widget/src/view/table/scene.js';
import { createTable } from '../widget/src/view/table/table.js';
import { tableWith } from './support/positions.js';
import { context, LOOK_CONTROLS, LOOKS, stage, type Looks } from './support/stage.js';

const MARGIN = 3;
const DESKTOP = { width: 1200, height: 720 };
const PHONE = { width: 344, height: 520 };

/** The real table, cropped to the piles that a story is about. */
function closeUp(
  piles: readonly PileId[],
  state: State,
  marks: Marks = {},
  { settings = context.settings, size = DESKTOP } = {},
): StoryObj<Looks> {
  return {
    render(looks, { abortSignal }) {
      const scene = sceneOf(layOut(size, state, settings), state, marks);
      const boxes = scene.piles
        .filter(({ spot }) => piles.includes(spot.pile))
        .flatMap(({ spot, poses }) => [spot.area, ...poses.map(({ place }) => cardBox(place, scene.layout.cardWidth))]);
      const crop = grown(around(boxes), MARGIN);
      const table = createTable({ ...context, settings });
      setStyle(table.element, {
        position: 'absolute',
        width: `${size.width}px`,
        height: `${size.height}px`,
        left: `${-crop.x}px`,
        top: `${-crop.y}px`,
      });
      table.watchSize(abortSignal);
      table.show(state, marks);
      for (const [pile, button] of table.buttons) button.hidden = !piles.includes(pile);
      return stage(looks, crop.width, crop.height, table.element);
    },
  };
}

const COLUMN: PileId[] = ['column-1'];
const FOUNDATIONS = pilesOf(createGame().state).foundations;
const TALON: PileId[] = ['waste', 'stock'];
const RUN = tableWith({ 1: '4C KD 9S 8S 7S' });
const dealt = createGame({ deal: 1 });
const FRESH = dealt.state;
for (let draw = 0; draw < 12; draw++) dealt.send({ type: 'draw' });
const drawnOut = createGame({ deal: 1 });
for (let draw = 0; draw < 60; draw++) drawnOut.send({ type: 'draw' });
const ALL_DRAWN = { foundations: 'KC KC KS KS KH TH KD TD', waste: 'QD JH KD QH' };

/** Each pile is one button, over a picture of its cards. */
const meta: Meta<Looks> = { title: 'Components/Piles', args: LOOKS, argTypes: LOOK_CONTROLS };
export default meta;

export const ShortColumn = closeUp(COLUMN, tableWith({ 1: '3D AS KD 7D' }));

/** The longest that a deal can give. It closes up, and its ranks shrink with their strips. */
export const LongColumn = closeUp(COLUMN, tableWith({ 1: '3D AS 9C KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH' }));

/** A card cannot be wider here, so it is taller, and its suit stands under its rank. */
export const ColumnsOnAPhone = closeUp(pilesOf(FRESH).columns, FRESH, {}, { size: PHONE });

export const EmptyColumn = closeUp(COLUMN, tableWith({}));

export const HeldRun = closeUp(COLUMN, RUN, { held: { from: 'column-1', count: 3 } });

/** The held card can go here. */
export const TargetColumn = closeUp(COLUMN, RUN, { targets: COLUMN });

/** The up and down arrow keys have walked to a covered card. */
export const WalkedColumn = closeUp(COLUMN, RUN, { cursor: { from: 'column-1', count: 4 } });

/** The hint would move these three cards. */
export const SuggestedRun = closeUp(COLUMN, RUN, { hint: { type: 'move', from: 'column-1', count: 3 } });

/** The other 9 of spades is in the hand. */
export const TwinOfTheHeldCard = closeUp(COLUMN, RUN, { twin: RUN.columns[0][2].id });

export const FaceDownCards = closeUp(COLUMN, createGame({ deal: 1, rules: 'emperor' }).state);

export const EmptyFoundations = closeUp(FOUNDATIONS, tableWith({}));

export const Foundations = closeUp(FOUNDATIONS, tableWith({ foundations: '3C AH 7S KD 2D QH' }));

export const FoundationsInPairs = closeUp(
  FOUNDATIONS,
  tableWith({ foundations: '3C AH 7S KD 2D' }),
  {},
  { settings: { ...context.settings, pairedFoundations: true } },
);

export const FullStock = closeUp(TALON, FRESH);

export const StockAndWaste = closeUp(TALON, dealt.state);

/** However deep the waste is, every card of it shows. */
export const DeepWaste = closeUp(TALON, drawnOut.state);

export const DeepWasteOnAPhone = closeUp(TALON, drawnOut.state, {}, { size: PHONE });

export const StockMarkedByAHint = closeUp(TALON, dealt.state, { hint: { type: 'draw' } });

export const StockThatCanBeTurnedOver = closeUp(TALON, tableWith(ALL_DRAWN, 'waste'));

export const StockWithNoPassLeft = closeUp(TALON, tableWith({ ...ALL_DRAWN, pass: '4' }, 'waste'));
