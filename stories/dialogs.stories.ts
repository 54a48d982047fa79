import type { Meta, StoryObj } from '@storybook/html-vite';
import { FAMILY } from 'forty-thieves';
import { createController, type Controller, type Records as Kept, type Snapshot } from 'forty-thieves/controller';
import { action } from 'storybook/actions';
import { within } from 'storybook/test';
import { html } from '../widget/src/dom/nodes.js';
import { Dialogs } from '../widget/src/view/dialogs/dialogs.js';
import type { DialogName } from '../widget/src/view/dialogs/names.js';
import { position } from './support/positions.js';
import { LOOK_CONTROLS, LOOKS, stage, type Looks } from './support/stage.js';

interface Args extends Looks {
  width: number;
}

/** In the game these are modal. Here they stay open, so that several can be seen at once. Their buttons work. */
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
    {
      deal: '813333040',
      rules: 'hard',
      grade: 1 as const,
      won: false,
      moves: 96,
      timeMs: 612_000,
      hints: 2,
      undos: 11,
    },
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
  ].map((game, index) => ({ ...game, id: `${index}`, at: Date.UTC(2026, 4, 15 - index, 12) })),
};

const REGULAR: Partial<Snapshot> = {
  records: RECORDS,
  today: '2026-05-15',
  dailyStreak: 4,
  waiting: [
    {
      slot: 'daily',
      title: 'Daily Deal 2026-05-09, Standard',
      date: '2026-05-09',
      moves: 42,
      timeMs: 310_000,
      at: Date.UTC(2026, 4, 9, 12),
      canGiveUp: true,
    },
  ],
};

const SITE = {
  games: ['forty-thieves', ...Object.keys(FAMILY)],
  ownGames: [],
  shared: action('gameshare'),
  locale: 'en',
  shareAddress: () => 'https://example.com/solitaire',
};

interface Scene {
  /** The dialog, and the buttons that are pressed in it. */
  readonly path: readonly [DialogName | 'keys', ...string[]];
  readonly game?: Parameters<typeof createController>[0];
  readonly snapshot?: Partial<Snapshot>;
}

/** A real game with one card drawn, in the hands of a regular player. */
async function controllerFor({ game, snapshot }: Scene): Promise<Controller> {
  const controller = createController({ deal: 24, attended: false, ...game });
  await controller.ready;
  controller.send({ type: 'draw' });
  return {
    ...controller,
    pastGames: () => [...RECORDS.recent],
    get snapshot() {
      return { ...controller.snapshot, ...REGULAR, ...snapshot };
    },
  };
}

function dialogOf(height: number, scene: Scene): StoryObj<Args> {
  const [name, ...presses] = scene.path;
  return {
    loaders: [async () => ({ controller: await controllerFor(scene) })],
    render(args, { loaded }) {
      const controller: Controller = loaded.controller;
      const dialogs: Dialogs = new Dialogs(controller, {
        frame: html('div'),
        site: () => SITE,
        visible: () => true,
        toggled: () => dialogs.element.open || queueMicrotask(() => dialogs.open(name, false)),
        refocus() {},
      });
      let before = controller.snapshot;
      controller.subscribe((news) => {
        const last = before;
        before = controller.snapshot;
        dialogs.follow(before, last, news);
      });
      const felt = stage(args, args.width, height, dialogs.element);
      // A dialog opens only once it is in the page.
      requestAnimationFrame(() => {
        dialogs.open(name, false);
        for (const name of presses) within(dialogs.element).getByText(name).click();
      });
      return felt;
    },
  };
}

export const NewGame = dialogOf(520, { path: ['new-game'] });

export const Difficulty = dialogOf(620, { path: ['new-game', 'Difficulty'], game: { rules: 'hard' } });

export const OtherGames = dialogOf(680, { path: ['new-game', 'Other games'] });

export const DealByNumber = dialogOf(360, { path: ['new-game', 'Deal by number'] });

export const UnfinishedGames = dialogOf(300, { path: ['new-game', 'Unfinished games'] });

export const Restart = dialogOf(280, { path: ['new-game', 'Restart'] });

export const DailyDeal = dialogOf(540, { path: ['daily'] });

export const Records = dialogOf(600, { path: ['records'] });

export const PastGames = dialogOf(520, { path: ['records', 'Past games'] });

export const ExportAndImport = dialogOf(440, { path: ['records', 'Export, import or reset'] });

export const Settings = dialogOf(620, { path: ['settings'] });

export const Help = dialogOf(680, { path: ['help'] });

export const HelpForAnotherGame = dialogOf(560, { path: ['help'], game: { rules: 'rank-and-file' } });

export const Keys = dialogOf(680, { path: ['keys'] });

export const Waste = dialogOf(300, {
  path: ['see-waste'],
  game: { position: position({ waste: '3S 9C 7D 4S 8H TH JC 4H 7H QS QC 7C KD 2H' }), autoCollect: false },
});

export const TableAsText = dialogOf(680, { path: ['table-as-text'], game: { rules: 'emperor' } });

export const Share = dialogOf(380, { path: ['share'] });

export const Result = dialogOf(420, {
  path: ['result'],
  snapshot: { phase: 'won', moves: 238, timeMs: 498_000, bests: ['timeMs'] },
});
