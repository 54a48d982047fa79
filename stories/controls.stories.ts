import type { Meta, StoryObj } from '@storybook/html-vite';
import type { Message as Shown } from 'forty-thieves/controller';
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

export const Buttons: Story = {
  render(args) {
    const controls = createControls(action('pressed'));
    controls.show(snapshot, { share: true });
    return stage(args, args.width, 'auto', controls.element);
  },
};

export const ButtonsOnAPhone: Story = { ...Buttons, args: { width: 360 } };

export const Status: Story = {
  render(args) {
    const status = createStatus();
    status.show(snapshot);
    return stage(args, args.width, 'auto', status.element);
  },
};

function message(text: string, offers: Shown['offers'] = []): Story {
  return {
    args: { width: 720 },
    render(args) {
      const notice = createNotice(action('accepted'), () => {});
      const place = html('div', 'voice', notice.element);
      setStyle(place, { height: '60px', margin: '0 0 20px' });
      notice.show({ text, offers });
      return stage(args, args.width, 'auto', place);
    },
  };
}

export const Message = message(words.hintDraw);

export const MessageWithAnOffer = message(words.hintBack(12, true), [{ kind: 'go-back', label: words.goBack(12) }]);

export const WelcomeBack: Story = {
  render(args) {
    const panel = welcomePanel(words, 'Deal 24, Standard', action('continue'), action('new game'));
    setStyle(panel, { margin: '30px' });
    return stage(args, 360, 'auto', panel);
  },
};
