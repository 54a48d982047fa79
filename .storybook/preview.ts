import type { Preview } from '@storybook/html-vite';

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    a11y: { config: { rules: [{ id: 'target-size', enabled: true }] } },
    controls: { expanded: true },
    docs: { canvas: { sourceState: 'none' } },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Game',
          'Family',
          'Moments',
          'Event log',
          'Components',
          ['Cards', 'Piles', 'Controls', 'Dialogs'],
        ],
      },
    },
  },
};

export default preview;
