import type { Meta, StoryObj } from '@storybook/html-vite';
import { createGame, parsePosition, parseRules, RULES, type Rules } from 'forty-thieves';
import { action } from 'storybook/actions';
import { countPage, textPage, wastePage } from '../widget/src/view/dialogs/cards.js';
import { dailyPage } from '../widget/src/view/dialogs/daily.js';
import { confirmPage, createDialog, type Page } from '../widget/src/view/dialogs/dialog.js';
import { helpPage, keysPage } from '../widget/src/view/dialogs/help.js';
import { newGamePage } from '../widget/src/view/dialogs/new-game.js';
import { recordsPage } from '../widget/src/view/dialogs/records.js';
import { settingsPage } from '../widget/src/view/dialogs/settings.js';
import { winPage } from '../widget/src/view/dialogs/win.js';
import type { Records as Kept } from '../widget/src/storage/records.js';
import { newRound } from '../widget/src/storage/rounds.js';
import { midGame, tableWith, winningLine } from './support/positions.js';
import { context, LOOK_CONTROLS, LOOKS, stage, type Looks } from './support/stage.js';

interface Args extends Looks {
  width: number;
}

const { words } = context;

/** In the game these are modal. Here they stay open, so that several can be seen at once. */
const meta: Meta<Args> = {
  title: 'Components/Dialogs',
  args: { ...LOOKS, width: 680 },
  argTypes: { ...LOOK_CONTROLS, width: { control: { type: 'range', min: 320, max: 900 } } },
};
export default meta;

function dialogOf(height: number, page: () => Page): StoryObj<Args> {
  return {
    render(args) {
      const dialog = createDialog(
        context,
        () => dialog.element.open || dialog.show(page(), 'aside'),
        () => {},
      );
      dialog.show(page(), 'aside');
      return stage(args, args.width, height, dialog.element);
    },
  };
}

const choosing = (rules: Rules): Page =>
  newGamePage(context, rules, {
    deal: action('deal'),
    setWinnableOnly: action('winnable only'),
    showDaily: action('daily deal'),
    restart: action('restart'),
  });

const RECORDS: Kept = {
  tallies: {
    standard: {
      played: 31,
      streak: 4,
      bestStreak: 9,
      unaided: { won: 19, timeMs: 512_000, moves: 231 },
      hinted: { won: 5, timeMs: 470_000, moves: 224 },
    },
    classic: {
      played: 12,
      streak: 0,
      bestStreak: 1,
      unaided: { won: 1, timeMs: 1_630_000, moves: 348 },
      hinted: { won: 0 },
    },
  },
  days: [3, 4, 8, 11, 12, 13, 14].map((day) => `2026-05-${`${day}`.padStart(2, '0')}`),
  counted: [],
};

export const NewGame = dialogOf(600, () => choosing(RULES.standard));

export const CustomRules = dialogOf(820, () => choosing(parseRules('supermove:2')));

export const DailyDeal = dialogOf(500, () => dailyPage(words, '2026-05-15', RECORDS.days, action('play')));

export const LeaveThisGame = dialogOf(280, () =>
  confirmPage(
    words,
    words.leaveTitle,
    words.leaveText('Deal 24, Standard'),
    words.leave,
    action('leave'),
    action('cancel'),
  ),
);

export const Records = dialogOf(600, () => recordsPage(words, RECORDS, RULES.standard, action('reset')));

export const ResetRecords = dialogOf(280, () =>
  confirmPage(words, words.reset, words.resetText, words.reset, action('reset'), action('cancel')),
);

export const Settings = dialogOf(520, () => settingsPage(context, action('change')));

export const Help = dialogOf(680, () => helpPage(words, RULES.hard));

export const Keys = dialogOf(680, () => keysPage(words));

export const Waste = dialogOf(380, () =>
  wastePage(words, tableWith({ waste: '3S 9C 7D 4S 8H TH JC 4H 7H QS QC 7C KD 2H' })),
);

export const TableAsText = dialogOf(680, () => textPage(context, parsePosition(midGame(60))));

export const HowManyCards = dialogOf(340, () =>
  countPage(words, tableWith({ 1: 'KD 9S 8S 7S' }), 'column-1', 3, action('count')),
);

export const Win = dialogOf(380, () => {
  const game = createGame({ deal: 24 });
  winningLine().forEach(game.send);
  return winPage(words, { ...newRound(game), timeMs: 498_000 }, ['timeMs'], action('new game'));
});
