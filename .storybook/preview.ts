import type { Preview } from '@storybook/html-vite';

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    a11y: {
      config: { rules: [{ id: 'target-size', enabled: true }] },
      // Every rule runs, but one that passes lists a single element: describing them all is slow.
      options: { resultTypes: ['violations', 'incomplete'] },
    },
    controls: { expanded: true },
    docs: { canvas: { sourceState: 'none' }, story: { autoplay: true } },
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
