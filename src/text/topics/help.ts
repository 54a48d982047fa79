import type { Rules, Variant } from 'forty-thieves';
import { count, type Labelled } from './grammar.js';

/** A heading and its paragraphs. */
export type Section = readonly [heading: string, ...paragraphs: string[]];

/** Help, and the list of keys. */
export interface HelpWords {
  // Help
  howToPlay(rules: Rules, variant: Variant): Section;
  /** These hold for every game of the family. */
  helpSections: readonly Section[];
  /** This and `aboutSections` are for Forty Thieves alone. */
  strategy: Section;
  about: string;
  aboutSections: readonly Section[];

  // Keys
  keys: string;
  keyList: readonly Labelled[];
  /** Listed in a game of more than ten columns. */
  wideKeys: readonly Labelled[];
  reviewKeys: readonly Labelled[];
  /** One line of the list of keys, as it is spoken. */
  keyLine(keys: string, action: string): string;
  /** Spoken after `greeting`. */
  focusModeTip: string;
  /** Follows the list of keys. */
  focusModeText: string;
}

export const help: HelpWords = {
  howToPlay: ({ moves, passes }, { columns, depth, faceDown, build, acesUp }) => [
    'How to play',
    [
      `Build all eight foundations in suit, from ace to king${acesUp ? '. The aces begin there' : ''}.`,
      `Two packs are dealt: ${columns} columns of ${count(depth, 'card')}, and the rest in the stock.`,
      ...(faceDown
        ? [`Each column has ${count(faceDown, 'card')} face down. A card turns up when it is uncovered.`]
        : []),
    ].join(' '),
    `A column takes only the next lower card ${
      { suit: 'of the same suit', alternate: 'of the other colour', 'other-suit': 'of any other suit' }[build]
    }. An empty column takes any card. Cards never leave a foundation.`,
    {
      runs: 'A run (face-up cards that build on each other) moves together, at any length.',
      supermove:
        'A run (face-up cards that build on each other) moves in one go if empty columns could carry it: 2 cards with one, 4 with two, and so on. An empty column that the run moves to does not count.',
      single: 'Cards move strictly one at a time.',
    }[moves],
    `Draw one card at a time to the waste, where only the top card plays. ${
      passes === 1
        ? 'You have one pass through the stock.'
        : `When the stock is empty, turn the waste over: you have ${passes} passes.`
    }`,
  ],
  helpSections: [
    [
      'Controls',
      'Tap a card or a run, then tap a dotted frame. Or drag it. Or double-tap it to send it to its best place. Tap the stock to draw.',
      'Collect sends up every safe card: one that no other card can still need to build on. Safe cards also go up automatically after each move, unless you turn that off in Settings.',
    ],
    [
      'What does “winnable” mean?',
      'The solver, which sees every card, has found a win from the deal, under your rules. You can still lose it.',
    ],
    [
      'Hints, review, practice and grades',
      'A hint names a play and says why. Hints peek at the hidden cards unless you turn that off in Settings. Where no win is known, a hint gives the best chance and offers a way back.',
      'Review draws your chance of a win, move by move, from the cards that you could see. A point is 1% of that chance. It marks your mistakes and your luck, and “Learn from your mistakes” lets you try each one again. A win after a hint or a review counts as one with hints.',
      '“Play from here”, in a review, is practice: it counts for no record, and your own game is kept.',
      'Gentle, Medium and Tough deals can all be won. The grade says how hard that is without peeking, beside other deals of the same rules.',
    ],
  ],
  strategy: [
    'Strategy',
    'Study the layout first: find the aces and twos.',
    'Empty a column early, and keep it. If you must fill it, use a high card.',
    'Play what you can before you draw, and keep the waste thin.',
    'Do not bury low cards.',
    'Every card has a twin. If one is out of reach, use the other.',
    'In Classic a long run is a trap: it is hard to move again.',
    'When you are stuck, go back. Hint says how far.',
  ],
  about: 'About the game',
  aboutSections: [
    [
      'Why is it so hard?',
      'Each card can go on only two others, and the original game has one pass. Skilled players are said to win one original game in ten. Our solver, which sees the stock, wins more than half.',
    ],
    ['Why do cards stay on foundations?', 'It is the original rule, and makes sending a card up a real choice.'],
    [
      'How does it differ from Klondike and Spider?',
      'No card in the columns is hidden, and you build in suit. Klondike builds in alternating colours, and Spider on any suit.',
    ],
    ['Can I stop and continue later?', 'Yes: every move is saved in this browser.'],
    [
      'History',
      'The game is also called Napoleon at St Helena, after an unproven story that he played it in exile. It was in a book of patience games by 1870, and has been known in America as Forty Thieves or Big Forty since about the 1920s.',
    ],
  ],

  keys: 'Keys',
  keyList: [
    ['Left, Right, Home, End', 'Go from pile to pile'],
    ['Up, Down', 'Walk through a pile, or choose how much of a run to take'],
    ['Enter', 'Pick up or put down'],
    ['Escape', 'Put the card back'],
    ['1 to 9, 0', 'Pick up from, or put down on, columns 1 to 10'],
    ['W', 'Pick up the waste card'],
    ['F', 'Send to a foundation'],
    ['Space, D', 'Draw'],
    ['Z, Y', 'Undo, redo'],
    ['H', 'Hint'],
    ['C', 'Collect'],
    ['Shift + digit, Shift + W', 'Read a column, or the waste'],
    ['T', 'Read the top cards'],
    ['M', 'List the moves'],
    ['L', 'Say where the needed cards lie'],
    ['R', 'Repeat the last announcement'],
    ['?', 'Show the keys'],
    ['O', 'Read the foundations'],
    ['S', 'Say the stock, pass, moves and time'],
    ['E', 'Say which columns are nearest to empty'],
    ['B, then a rank and a suit', 'Say where both copies of a card lie: B Q S for the queen of spades'],
    ['P, then a digit or W', 'Read a column, or the waste, without Shift'],
    ['N', 'Say the last message again, such as a hint'],
  ],
  wideKeys: [['The two keys after 0, and Backspace', 'As the digits, for columns 11, 12 and 13']],
  reviewKeys: [['Page Up, Page Down', 'In a review, step back and forward']],
  keyLine: (keys, action) => `${keys}: ${action}.`,
  focusModeTip: 'Your screen reader must be in focus mode for the keys to work.',
  focusModeText:
    'A screen reader in browse mode keeps most letters and digits for itself. Tab into the table, or turn on focus mode: Insert+A in Orca, Insert+Space in NVDA. Buttons work in either mode, and Table as text answers every question.',
};
