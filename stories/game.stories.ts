import type { Meta, StoryObj } from '@storybook/html-vite';
import { box, widget, type Attributes } from './support/game.js';
import { midGame } from './support/positions.js';

/** The `<forty-thieves>` element. Each control is one of its attributes. */
const meta: Meta<Attributes> = {
  title: 'Game',
  render: (args) => widget(args),
  args: {
    rules: 'standard',
    deal: '24',
    position: '',
    theme: 'light',
    lang: 'en',
    'auto-collect': 'on',
    controls: 'on',
    assists: 'on',
    games: '',
    'share-url': '',
    'storage-key': 'off',
    worker: '',
  },
  argTypes: {
    rules: {
      description: 'A name, or a mix written as `moves:passes`.',
      control: 'select',
      options: ['easy', 'standard', 'hard', 'relaxed', 'classic', 'runs:2', 'supermove:2', 'single:unlimited'],
    },
    deal: { description: 'A number, `random`, `winnable`, `daily` or `daily:2026-12-24`.' },
    position: { description: 'A position as text. It wins over `deal`.' },
    theme: { control: 'inline-radio', options: ['auto', 'light', 'dark', 'high-contrast'] },
    lang: { control: 'inline-radio', options: ['en', 'ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh'] },
    'auto-collect': {
      description: 'Whether safe cards go up by themselves.',
      control: 'inline-radio',
      options: ['on', 'off'],
    },
    controls: {
      description: 'Off for a page with buttons of its own.',
      control: 'inline-radio',
      options: ['on', 'off'],
    },
    assists: { description: 'Off for a contest: no hints.', control: 'inline-radio', options: ['on', 'off'] },
    games: { description: 'The games that New game offers, such as `forty-thieves lucas`.' },
    'share-url': { description: 'The address that shared links begin with, or `off`.' },
    'storage-key': { description: '`off` stores nothing. With any other value, this story will save its game.' },
    worker: { description: 'The address of the solver’s worker, or `off`.' },
  },
};
export default meta;

type Story = StoryObj<Attributes>;

const sized = (width: number, height: number): Story => ({
  render: (args) => widget({ style: `width:${width}px;max-width:100%;height:${height}px`, ...args }),
});

/** Runs move together, with four passes through the stock. */
export const Standard: Story = {};

/** Runs move together, with unlimited passes. */
export const Easy: Story = { args: { rules: 'easy' } };

/** The original game, where a run moves in one go if empty columns could carry it. */
export const HardRelaxed: Story = { args: { rules: 'hard' } };

/** The original game, strictly card by card. */
export const HardClassic: Story = { args: { rules: 'classic' } };

export const CustomRules: Story = { args: { rules: 'supermove:2' } };

export const Light: Story = { args: { position: midGame(70) } };

export const Dark: Story = { args: { ...Light.args, theme: 'dark' } };

export const HighContrast: Story = { args: { ...Light.args, theme: 'high-contrast' } };

const BRAND_COLOURS = {
  '--ft-felt': '#2b1a47',
  '--ft-text': '#fdf2e3',
  '--ft-accent': '#ffb86b',
  '--ft-card-face': '#fff6e9',
  '--ft-card-back': '#b8480f',
  '--ft-clubs': '#2b1a47',
  '--ft-spades': '#2b1a47',
  '--ft-hearts': '#b8380f',
  '--ft-diamonds': '#b8380f',
  '--ft-surface': '#fff6e9',
  '--ft-surface-text': '#2b1a47',
  '--ft-action': '#6b33b5',
};

/** Custom properties alone. */
export const Brand: Story = {
  args: {
    ...Light.args,
    ...BRAND_COLOURS,
    '--ft-font': 'Georgia, serif',
    '--ft-radius': '4px',
    '--ft-card-radius': '3px',
  },
  argTypes: Object.fromEntries(Object.keys(BRAND_COLOURS).map((name) => [name, { control: 'color' }])),
};

export const Spanish: Story = { args: { lang: 'es' } };

export const Japanese: Story = { args: { lang: 'ja' } };

export const German: Story = { args: { lang: 'de' } };

export const French: Story = { args: { lang: 'fr' } };

export const Portuguese: Story = { args: { lang: 'pt' } };

export const Chinese: Story = { args: { lang: 'zh' } };

/** The bars and dialogs run from right to left. The cards do not. */
export const Arabic: Story = { args: { lang: 'ar' } };

/** One date's deal for everyone, with no hints. */
export const Contest: Story = { args: { deal: 'daily:2026-12-24', assists: 'off' } };

/** While an advert plays, say. */
export const Paused: Story = { args: { paused: 'paused' } };

/** The site's own storage does not answer. The widget says that it is loading, and after a while deals anyway. */
export const StorageIsDown: Story = {
  render(args) {
    const never = (): Promise<never> => new Promise(() => {});
    const element = widget({ ...args, 'storage-key': '' });
    element.storage = { id: 'reader', getItems: never, setItem: never, removeItem: never };
    return element;
  },
};

export const Phone: Story = { ...Light, ...sized(360, 640) };

export const PhoneOnItsSide: Story = { ...Light, ...sized(740, 360) };

export const Desktop: Story = { ...Light, ...sized(1280, 800) };

/** Each has its own game, keys and announcements. */
export const TwoOnAPage: Story = {
  render: (args) =>
    box(
      'display:grid;grid-template-columns:repeat(auto-fit,minmax(320px,1fr));gap:16px',
      widget(args),
      widget({ ...args, deal: '2', theme: 'dark' }),
    ),
};

/** The page is told with a `gameerror`, and the game can still be played. */
export const WrongAttribute: Story = { args: { rules: 'tough' } };
