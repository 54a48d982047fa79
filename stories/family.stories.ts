import type { Meta, StoryObj } from '@storybook/html-vite';
import { widget, type Attributes } from './support/game.js';

/** The other games of the family. Each is the same element, with another `rules` attribute. */
const meta: Meta<Attributes> = {
  title: 'Family',
  render: (args) => widget(args),
  args: { deal: '1', theme: 'light' },
  argTypes: { theme: { control: 'inline-radio', options: ['auto', 'light', 'dark', 'high-contrast'] } },
};
export default meta;

type Story = StoryObj<Attributes>;

/** Forty Thieves with runs that move together, and one pass. */
export const Josephine: Story = { args: { rules: 'josephine' } };

/** The aces begin on the foundations, above thirteen columns of three. */
export const Lucas: Story = { args: { rules: 'lucas' } };

/** Twelve columns of three. */
export const Limited: Story = { args: { rules: 'limited' } };

/** Eight columns of four, and two passes. */
export const FortyAndEight: Story = { args: { rules: 'forty-and-eight' } };

/** Twelve columns of four, with runs that move together. */
export const NapoleonsSquare: Story = { args: { rules: 'napoleons-square' } };

/** Twelve columns of one card. */
export const BusyAces: Story = { args: { rules: 'busy-aces' } };

/** Columns build down in alternate colours. */
export const Streets: Story = { args: { rules: 'streets' } };

/** Streets with only nine columns. */
export const Maria: Story = { args: { rules: 'maria' } };

/** Two cards of each column lie face down. Runs in alternate colours move together. */
export const NumberTen: Story = { args: { rules: 'number-ten' } };

/** Number Ten with three cards face down. */
export const RankAndFile: Story = { args: { rules: 'rank-and-file' } };

/** Rank and File, one card at a time. */
export const Emperor: Story = { args: { rules: 'emperor' } };

/** Columns of three with one card face down, which build down in any suit but their own. */
export const Indian: Story = { args: { rules: 'indian' } };

export const ThirteenColumnsOnAPhone: Story = { args: { rules: 'lucas', style: 'width:360px;height:640px' } };

/** Change `rules` to make up another: 8 to 13 columns, and 1 to 5 cards in each. */
export const ATableOfYourOwn: Story = { args: { rules: '9x5-down2-alternate-aces:runs:2' } };
