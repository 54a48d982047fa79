import type { Meta, StoryObj } from '@storybook/html-vite';
import type { Message as Shown, Snapshot } from 'forty-thieves/controller';
import { action } from 'storybook/actions';
import { html, setStyle } from '../widget/src/dom/nodes.js';
import { createControls } from '../widget/src/view/bars/controls.js';
import { createNotice } from '../widget/src/view/bars/notice.js';
import { createStatus } from '../widget/src/view/bars/status.js';
import { welcomePanel } from '../widget/src/view/bars/panels.js';
import { context, LOOK_CONTROLS, LOOKS, snapshotWith, stage, type Looks } from './support/stage.js';

interface Args extends Looks {
  width: number;
}

const { words } = context;
const snapshot = await snapshotWith({ timeMs: 83_000, outlook: 'winnable' });

/** What stands around the table. It lays itself out for the width that it has. */
const meta: Meta<Args> = {
  title: 'Components/Controls',
  args: { ...LOOKS, width: 1120 },
  argTypes: { ...LOOK_CONTROLS, width: { control: { type: 'range', min: 300, max: 1280 } } },
};
export default meta;

type Story = StoryObj<Args>;

/** The bars around a bare table, since they go by the height of the whole widget too. */
function bars(width: number, height: number, changes: Partial<Snapshot> = {}): Story {
  return {
    args: { width },
    render(args, { abortSignal }) {
      const [status, controls] = [createStatus(), createControls(action('pressed'))];
      const layout = html('div', 'layout', status.element, controls.element);
      status.show({ ...snapshot, ...changes });
      controls.show({ ...snapshot, ...changes }, { share: true });
      controls.watchSize(layout, abortSignal);
      return stage(args, args.width, height, layout);
    },
  };
}

export const Buttons = bars(1120, 450);

/** The buttons that play needs, and a menu for the rest. */
export const ButtonsOnAPhone = bars(360, 520);

export const ButtonsOnAPhoneOnItsSide = bars(780, 340);

/** Buttons that no longer fit go to the menu. */
export const ButtonsWithLongWords = bars(360, 520, {
  words: {
    ...words,
    undo: 'Rückgängig',
    redo: 'Wiederholen',
    collect: 'Einsammeln',
    newGame: 'Neues Spiel',
    menu: 'Menü',
  },
});

function status(changes: Partial<Snapshot>): Story {
  return {
    render(args) {
      const bar = createStatus();
      bar.show({ ...snapshot, ...changes });
      return stage(args, args.width, 'auto', bar.element);
    },
  };
}

export const Status = status({});

export const StatusWhenSavingFails = status({ unsaved: true });

function message(text: string, offers: Shown['offers'] = []): Story {
  return {
    args: { width: 720 },
    render(args) {
      const notice = createNotice(action('accepted'), () => {});
      const place = html('div', 'voice', notice.element);
      setStyle(place, { margin: '20px 0' });
      notice.show({ text, offers });
      return stage(args, args.width, 'auto', place);
    },
  };
}

export const Message = message(words.hintDraw);

export const MessageWithAnOffer = message(words.hintBack(12, true), [{ kind: 'go-back', label: words.goBack(12) }]);

export const OfferToFinish = message(words.canFinish, [{ kind: 'finish', label: words.finish }]);

export const WelcomeBack: Story = {
  render(args) {
    const panel = welcomePanel(words, 'Deal 24, Standard', action('continue'), action('new game'));
    setStyle(panel, { margin: '30px' });
    return stage(args, 360, 'auto', panel);
  },
};
