import type { Meta, StoryObj } from '@storybook/html-vite';
import { FAMILY, parseRules, RULES, type Rules } from 'forty-thieves';
import { createController, type Records as Kept } from 'forty-thieves/controller';
import { action } from 'storybook/actions';
import { html } from '../widget/src/dom/nodes.js';
import { choicesPage, textPage, wastePage } from '../widget/src/view/dialogs/cards.js';
import { dailyPage } from '../widget/src/view/dialogs/daily.js';
import { Dialog } from '../widget/src/view/dialogs/dialog.js';
import { helpPage, keysPage } from '../widget/src/view/dialogs/help.js';
import { newGameForm, newGamePage } from '../widget/src/view/dialogs/new-game.js';
import { confirmPage, type Page } from '../widget/src/view/dialogs/parts.js';
import { recordsPage } from '../widget/src/view/dialogs/records.js';
import { settingsPage } from '../widget/src/view/dialogs/settings.js';
import { sharePage } from '../widget/src/view/dialogs/share.js';
import { winPage } from '../widget/src/view/dialogs/win.js';
import { midGame, tableWith } from './support/positions.js';
import { LOOK_CONTROLS, LOOKS, snapshotWith, stage, type Looks } from './support/stage.js';

interface Args extends Looks {
  width: number;
}

/** In the game these are modal. Here they stay open, so that several can be seen at once. */
const meta: Meta<Args> = {
  title: 'Components/Dialogs',
  args: { ...LOOKS, width: 680 },
  argTypes: { ...LOOK_CONTROLS, width: { control: { type: 'range', min: 320, max: 900 } } },
};
export default meta;

const RECORDS: Kept = {
  tallies: {
    standard: {
      played: 31,
      streak: 4,
      bestStreak: 9,
      unaided: { won: 19, timeMs: 512_000, moves: 231 },
      hinted: { won: 5, timeMs: 470_000, moves: 224 },
    },
    streets: {
      played: 12,
      streak: 0,
      bestStreak: 1,
      unaided: { won: 1, timeMs: 1_630_000, moves: 348 },
      hinted: { won: 0 },
    },
  },
  days: [3, 4, 8, 11, 12, 13, 14].map((day) => `2026-05-${`${day}`.padStart(2, '0')}`),
  recent: [
    { deal: '617', rules: 'standard', won: true, moves: 238, timeMs: 498_000, hints: 0, undos: 3 },
    { deal: '813333040', rules: 'hard', won: false, moves: 96, timeMs: 612_000, hints: 2, undos: 11 },
    {
      deal: '20260514',
      date: '2026-05-14',
      rules: 'standard',
      won: true,
      moves: 281,
      timeMs: 731_000,
      hints: 1,
      undos: 0,
    },
    { deal: '52', rules: 'streets', won: false, moves: 41, timeMs: 205_000, hints: 0, undos: 1 },
    { deal: '9001', rules: 'standard', won: true, moves: 254, timeMs: 655_000, hints: 0, undos: 6 },
  ].map((game, index) => ({ ...game, id: `${index}`, at: 0, save: '' })),
};

const snapshot = await snapshotWith({
  records: RECORDS,
  today: '2026-05-15',
  dailyStreak: 4,
  waiting: [{ slot: 'daily', title: 'Daily Deal 2026-05-09, Standard', date: '2026-05-09' }],
});
const { words } = snapshot;
const GAMES = ['forty-thieves', ...Object.keys(FAMILY)];

function dialogOf(height: number, page: () => Page | Promise<Page>): StoryObj<Args> {
  return {
    loaders: [async () => ({ page: await page() })],
    render(args, { loaded }) {
      const show = (): void => dialog.show(loaded.page, { words, modal: false });
      const dialog = new Dialog({ frame: html('div'), toggled: () => dialog.element.open || show(), refocus() {} });
      show();
      return stage(args, args.width, height, dialog.element);
    },
  };
}

const choosing = (rules: Rules): Page =>
  newGamePage(snapshot, newGameForm(rules, GAMES), GAMES, {
    deal: async (options) => action('deal')(options),
    continueGame: action('continue'),
    setWinnableOnly: action('winnable only'),
    showDaily: action('daily deal'),
    restart: action('restart'),
  });

const asking = (title: string, text: string, label: string): StoryObj<Args> =>
  dialogOf(280, () => confirmPage(words, { title, text, label, yes: action('yes'), no: action('cancel') }));

export const NewGame = dialogOf(720, () => choosing(RULES.standard));

export const OtherGames = dialogOf(900, () => choosing(FAMILY.emperor));

export const CustomRules = dialogOf(900, () => choosing(parseRules('supermove:2')));

export const DailyDeal = dialogOf(540, () => dailyPage(snapshot, { month: undefined }, 'en', action('play')));

export const LeaveThisGame = asking(words.leaveTitle, words.leaveText(snapshot.title), words.leave);

export const Restart = asking(words.restartTitle, words.restartText, words.restart);

export const Records = dialogOf(760, () => {
  const { exportGames, importGames } = createController({ deal: 24 });
  const past = { review: action('review'), share: action('share'), tryAgain: action('try again') };
  const actions = { exportGames, importGames, past, askToReset: action('reset'), redraw: action('done') };
  return recordsPage(snapshot, { outcome: undefined }, actions);
});

export const ResetRecords = asking(words.reset, words.resetText, words.reset);

export const Settings = dialogOf(620, () => settingsPage(snapshot, action('change')));

export const Help = dialogOf(680, () => helpPage(words, RULES.hard));

export const HelpForAnotherGame = dialogOf(680, () => helpPage(words, FAMILY['rank-and-file']));

export const Keys = dialogOf(680, () => keysPage(words, RULES.standard));

export const Waste = dialogOf(380, () =>
  wastePage(words, tableWith({ waste: '3S 9C 7D 4S 8H TH JC 4H 7H QS QC 7C KD 2H' })),
);

export const TableAsText = dialogOf(680, async () => {
  const controller = createController({ position: midGame(60) });
  await controller.ready;
  return textPage(controller.snapshot, controller.describe);
});

export const HowManyCards = dialogOf(340, () => {
  const choices = ['9', '8', '7'].map((rank, fewer) => words.countChoice(3 - fewer, `${rank} of spades`));
  return choicesPage(words.howMany, choices, action('count'));
});

export const Share = dialogOf(420, async () => {
  const controller = createController({ deal: 24, attended: false });
  await controller.ready;
  controller.send({ type: 'draw' });
  return sharePage(words, controller.share('https://example.com/solitaire'));
});

export const Win = dialogOf(380, () => {
  const won = { ...snapshot, moves: 238, timeMs: 498_000, bests: ['timeMs' as const] };
  const result = words.result(won.title, won.moves, '8:18', won.hints);
  return winPage(won, result, { newGame: action('new game'), review: action('review'), share: action('share') });
});
