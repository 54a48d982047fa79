import type { Meta, StoryObj } from '@storybook/html-vite';
import { createGame, type Card } from 'forty-thieves';
import { html, setStyle } from '../widget/src/dom/nodes.js';
import { looseCard } from '../widget/src/view/table/card.js';
import { context, LOOK_CONTROLS, LOOKS, stage, type Looks } from './support/stage.js';

interface Args extends Looks {
  width: number;
  bold: boolean;
}

const { stock, columns } = createGame({ deal: 1 }).state;
const PACK = [...stock, ...columns.flat()].sort((a, b) => a.id - b.id).slice(0, 52);

function spread(args: Args, perRow: number, cards: readonly HTMLElement[]): HTMLElement {
  const gap = Math.round(args.width / 8);
  const row = html('div', {}, ...cards);
  setStyle(row, {
    '--width': `${args.width}px`,
    display: 'flex',
    'flex-wrap': 'wrap',
    gap: `${gap}px`,
    padding: '20px',
  });
  return stage(args, perRow * (args.width + gap) - gap + 40, 'auto', row);
}

const faces =
  (cards: readonly Card[], perRow: number) =>
  (args: Args): HTMLElement =>
    spread(
      args,
      perRow,
      cards.map((card) => looseCard(card, context.words, args.bold)),
    );

/** The cards are vectors, drawn for this game. The table uses the bold face when a card is under 60 px wide. */
const meta: Meta<Args> = {
  title: 'Components/Cards',
  args: { ...LOOKS, width: 72, bold: false },
  argTypes: {
    ...LOOK_CONTROLS,
    width: { control: { type: 'range', min: 24, max: 240 } },
    bold: { name: 'bold index' },
  },
  render: faces(PACK, 13),
};
export default meta;

type Story = StoryObj<Args>;

export const Large: Story = {};

/** As on the foundations of a phone 320 px wide. */
export const Small: Story = { args: { width: 30, bold: true } };

export const FourColours: Story = { args: { width: 48, bold: true, fourColour: true } };

export const Courts: Story = {
  args: { width: 150 },
  render: faces(
    PACK.filter(({ rank }) => rank > 10),
    6,
  ),
};

export const Back: Story = {
  args: { width: 150 },
  render: (args) => spread(args, 1, [html('div', { part: 'slot back' }, html('b', { part: 'count' }, '64'))]),
};

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 14"><path d="m5 4 3 3-3 3-3-3z" fill="gold"/></svg>`;

/** With `--ft-card-back` and `--ft-card-back-image`. */
export const BackWithALogo: Story = {
  args: { width: 150 },
  render(args) {
    const host = spread(args, 1, [html('div', { part: 'slot back' }, html('b', { part: 'count' }, '64'))]);
    setStyle(host, {
      '--ft-card-back': '#14324f',
      '--ft-card-back-image': `url("data:image/svg+xml,${encodeURIComponent(LOGO)}")`,
    });
    return host;
  },
};
