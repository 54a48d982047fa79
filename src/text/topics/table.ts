import type { Rules } from 'forty-thieves';
import { cards, count } from './grammar.js';

/** The labels of the piles, the status bar and the buttons. */
export interface TableWords {
  // Piles
  table: string;
  stockPile(count: number, canDraw: boolean): string;
  filledPile(pile: string, card: string, count: number): string;
  emptyPile(pile: string): string;
  runOf(count: number): string;
  /** A column's name, with how many of its cards lie face down. */
  withFaceDown(label: string, count: number): string;
  howMany: string;
  countChoice(count: number, card: string): string;
  wasteOrder(count: number): string;

  // The status bar
  pass(pass: number, passes: Rules['passes']): string;
  moveCount(count: number): string;
  time: string;
  outlook: Readonly<Record<'thinking' | 'winnable' | 'lost' | 'unknown', string>>;
  paused: string;

  // Buttons
  undo: string;
  redo: string;
  hint: string;
  collect: string;
  newGame: string;
  seeWaste: string;
  tableAsText: string;
  records: string;
  settings: string;
  help: string;
  /** The button that opens the list of those that the bar has no room for. One short word. */
  menu: string;
  sound(on: boolean): string;
  fullScreen: string;
  close: string;
  /** Leads from one page of a dialog to the page before. */
  back: string;
  cancel: string;
  continue: string;
}

export const table: TableWords = {
  table: 'Forty Thieves table',
  stockPile: (left, canDraw) =>
    left ? `Stock, ${cards(left)}` : `Stock, empty, ${canDraw ? 'turn the waste over' : 'nothing left to draw'}`,
  filledPile: (pile, card, length) => `${pile}, ${card}, ${cards(length)}`,
  emptyPile: (pile) => `${pile}, empty`,
  runOf: (length) => `run of ${length}`,
  withFaceDown: (label, length) => `${label}, ${length} face down`,
  howMany: 'How many cards?',
  countChoice: (length, card) => `${cards(length)}, from ${card}`,
  wasteOrder: (length) => (length ? `${cards(length)}, from the top.` : 'The waste is empty.'),

  pass: (pass, passes) => (passes === 'unlimited' ? `Pass ${pass}` : `Pass ${pass} of ${passes}`),
  moveCount: (moves) => count(moves, 'move'),
  time: 'Time',
  outlook: { thinking: 'Thinking…', winnable: 'Can still be won', lost: 'Cannot be won', unknown: 'No win found' },
  paused: 'Paused',

  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  collect: 'Collect',
  newGame: 'New game',
  seeWaste: 'See waste',
  tableAsText: 'Table as text',
  records: 'Records',
  settings: 'Settings',
  help: 'Help',
  menu: 'Menu',
  sound: (on) => `Sound: ${on ? 'on' : 'off'}`,
  fullScreen: 'Full screen',
  close: 'Close',
  back: 'Back',
  cancel: 'Cancel',
  continue: 'Continue',
};
