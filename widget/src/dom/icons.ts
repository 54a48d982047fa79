import { svg } from './nodes.js';

/** Strokes on a 24 by 24 grid. */
export const ICONS = {
  undo: 'M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 10h-4',
  redo: 'm15 4 5 5-5 5m5-5H9a5 5 0 0 0 0 10h4',
  hint: 'M10 21h4m-5-4c0-4-3-4-3-8a6 6 0 0 1 12 0c0 4-3 4-3 8z',
  collect: 'M5 4h14m-7 16V9m-5 5 5-5 5 5',
  newGame: 'M5 3h14v18H5zm7 6v6m-3-3h6',
  seeWaste: 'M2 12q10-14 20 0-10 14-20 0m9 0a1 1 0 1 0 0-.1',
  tableAsText: 'M4 6h16M4 12h16M4 18h9',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  records: 'M6 20v-7m6 7V4m6 16V9',
  settings: 'M4 8h16M4 16h16M9 5v6m6 2v6',
  help: 'M8 8a4 4 0 1 1 6 4q-2 1-2 3m0 5v.1',
  sound: 'M3 9v6h4l5 4V5L7 9zm13 0q3 3 0 6m3-9q5 6 0 12',
  mute: 'M3 9v6h4l5 4V5L7 9zm13 0 6 6m0-6-6 6',
  fullScreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  menu: 'M4 12a1 1 0 1 0 0-.1m7 .1a1 1 0 1 0 0-.1m7 .1a1 1 0 1 0 0-.1',
  cross: 'm6 6 12 12m0-12L6 18',
  redeal: 'M19 14a7 7 0 1 1-1-7l2 2m0-5v5h-5',
  review: 'M4 12a8 8 0 1 0 3-6L4 9m0-5v5h5m3-1v4l3 2',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14m8-14v14',
  calendar: 'M4 6h16v14H4zm0 5h16M8 3v4m8-4v4',
  games: 'M9 8h11v13H9zm-4 9V4h11',
  number: 'M10 4 8 20m8-16-2 16M5 9h15M4 15h15',
  file: 'M12 3v12m-4-4 4 4 4-4M5 16v5h14v-5',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  tick: 'm5 13 5 5 9-11',
  previous: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
};

export function icon(d: string): SVGElement {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true }, svg('path', { d }));
}
