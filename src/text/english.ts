import { cardName } from 'forty-thieves';
import { and, cards, count, or } from './topics/grammar.js';
import { coach } from './topics/coach.js';
import { ear } from './topics/ear.js';
import { family } from './topics/family.js';
import { keeping } from './topics/keeping.js';
import { play } from './topics/play.js';
import { sharing } from './topics/sharing.js';
import type { AllWords } from './words.js';

const place = (pile: string): string => pile.replace('-', ' ');
const pileName = (pile: string): string => pile[0].toUpperCase() + place(pile).slice(1);
const number = (pile: string): string => pile.replace('column-', '');

/** The whole catalogue, in English. */
export const english: AllWords = {
  ...coach,
  ...ear,
  ...family,
  ...keeping,
  ...play,
  ...sharing,

  index: (rank) => ({ 1: 'A', 11: 'J', 12: 'Q', 13: 'K' })[rank] ?? `${rank}`,
  card: cardName,
  cardBrief: (card) => cardName(card).replace(' of', ''),
  run: (card) => `run from ${card}`,
  span: (top, highest) => `a run from ${top} to ${highest}`,
  pile: pileName,
  place: (pile) => (pile.startsWith('foundation') ? 'foundation' : place(pile)),
  emptyColumn: (pile) => `empty ${place(pile)}`,
  empty: 'empty',
  date: (date, options) => new Date(date).toLocaleDateString('en', { ...options, timeZone: 'UTC' }),

  table: 'Forty Thieves table',
  stockPile: (left, canDraw) =>
    left ? `Stock, ${cards(left)}` : `Stock, empty, ${canDraw ? 'turn the waste over' : 'nothing left to draw'}`,
  filledPile: (pile, card, length) => `${pile}, ${card}, ${cards(length)}`,
  emptyPile: (pile) => `${pile}, empty`,
  runOf: (length) => `run of ${length}`,
  deal: (deal) => `Deal ${deal}`,
  dailyOf: (date) => `Daily Deal ${date}`,
  setPosition: 'Set position',
  title: (deal, rules) => `${deal}, ${rules}`,
  pass: (pass, passes) => (passes === 'unlimited' ? `Pass ${pass}` : `Pass ${pass} of ${passes}`),
  moveCount: (moves) => count(moves, 'move'),
  time: 'Time',
  outlook: { thinking: 'Thinking…', winnable: 'Can still be won', lost: 'Cannot be won', unknown: 'No win found' },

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
  sound: (on) => `Sound: ${on ? 'on' : 'off'}`,
  fullScreen: 'Full screen',
  close: 'Close',
  cancel: 'Cancel',
  continue: 'Continue',

  greeting: 'Arrow keys go from pile to pile, and Enter plays. Press question mark for all the keys.',
  dealing: 'Finding a winnable deal…',
  dealt: (title) => `New game: ${title}.`,
  resumed: (title) => `Continuing ${title}.`,
  welcomeBack: 'Welcome back',
  drew: (card, left) => (left > 3 && left % 10 ? `Drew ${card}.` : `Drew ${card}. ${left} left.`),
  drewBrief: (card) => `${card}.`,
  redealt: (pass, length) => `Waste turned over. ${pass}, ${cards(length)}.`,
  moved: (card, to) => `${card} to ${to}.`,
  movedBrief: (card, to) => `${card} to ${to.replace('column ', '')}.`,
  wentUp: (names) => `${and(names)} went up.`,
  manyWentUp: (length) => `${cards(length)} went up.`,
  shows: (pile, card) => `${pileName(pile)} shows ${card}.`,
  showsBrief: (pile, card) => `${number(pile)}: ${card}.`,
  nowEmpty: (pile) => `${pile} is empty.`,
  undid: (card, to) => `Undone: ${card} back to ${to}.`,
  undidRedeal: (pass) => `Undone: the stock is the waste again. ${pass}.`,
  cameDown: (length) => `${cards(length)} came back from the foundations.`,
  wentBack: (moves) => `Went back ${count(moves, 'move')}.`,
  redid: 'Redone.',
  won: (moves) => `You won in ${count(moves, 'move')}!`,
  picked: (card, places) =>
    `Picked up ${card}. ${places.length ? `Can go to ${or(places)}.` : 'It has no place to go.'}`,
  pickedBrief: (card, places) => `${card}: ${places.join(', ') || 'no place'}.`,
  partTo: (card, places) => `${card} can go to ${or(places)}.`,
  putBack: 'Put back.',
  walked: (card, under, movable) =>
    under ? `${card}, under ${under}${movable ? ', in the run' : ''}.` : `${card}, on top.`,
  refusal: ({ message }) => message,

  isEmpty: (pile) => `${pile} is empty.`,
  pileContents: (pile, length, names) => `${pile}, ${cards(length)}, from the top: ${names.join(', ')}.`,
  possibleMove: (card, from, to) => `${card}, ${from} to ${to}.`,
  anyCardTo: (piles) => `Any top card to empty column ${or(piles.map(number))}.`,
  movesEnd: (anyMove, canDraw) =>
    canDraw ? (anyMove ? 'Or draw.' : 'You can only draw.') : anyMove ? 'Nothing to draw.' : 'There is no move.',
  lies: (at, under) => (under ? `${at} under ${under}` : `top of ${at}`),
  needed: (card, places) => `${card}: ${and(places)}.`,
  neededInStock: (names) => `In the stock: ${and(names)}.`,
  stockText: (length, pass) => `${cards(length)} face down. ${pass}.`,
  textHeadings: ['Pile', 'Cards, from the top', 'Moves', 'Needed next'],

  thinking: 'Looking for a win…',
  hintMove: (card, from, to) => `Hint: move ${card} from ${from} to ${to}.`,
  hintDraw: 'Hint: draw a card.',
  hintRedeal: 'Hint: turn the waste over.',
  hintBack: (moves, proven) =>
    `${proven ? 'This position cannot be won.' : 'No win found from here.'} There is a win ${count(moves, 'move')} back.`,
  hintNone: (proven) =>
    proven
      ? 'This position cannot be won, and no way back was found, even from the deal.'
      : 'No win found from here, or even from the deal.',
  goBack: (moves) => `Go back ${count(moves, 'move')}`,
  dealWinnable: 'Deal a winnable game',
  deadEnd: 'Dead end: no useful move is left.',
  findWayBack: 'Find a way back',
  offer: (label) => `Button after the table: ${label}.`,

  cannotSave: 'This browser cannot save your game. You can still play.',
  damaged: 'Some saved data is damaged. It has been set aside, not erased.',
  tooNew: 'Some saved data is from a newer version. It has been set aside, not erased.',
  badAttribute: (name, error) => `The "${name}" attribute was ignored. ${error.message}`,

  rules: 'Rules',
  easy: 'Easy',
  standard: 'Standard',
  hard: 'Hard',
  custom: 'Custom',
  hardRelaxed: 'Hard (Relaxed)',
  hardClassic: 'Hard (Classic)',
  customRules: ({ moves, passes }) =>
    `Custom (${{ runs: 'runs', supermove: 'Relaxed', single: 'Classic' }[moves]}, ${passes} ${passes === 1 ? 'pass' : 'passes'})`,
  ruleLines: [
    'Runs move together. Unlimited passes.',
    'Runs move together. Four passes.',
    'The original game: one card at a time, one pass.',
    'Choose how runs move, and the passes.',
  ],
  runs: 'Moving runs',
  runsTogether: 'Runs together',
  oneAtATime: 'One card at a time',
  mode: 'Mode',
  relaxed: ['Relaxed', 'A run moves in one go if empty columns could carry it.'],
  classic: ['Classic', 'Strictly card by card.'],
  passes: 'Passes through the stock',
  unlimited: 'Unlimited',
  randomDeal: 'Random deal',
  winnableOnly: 'Winnable deals only',
  dealByNumber: 'Deal by number',
  dealIt: 'Deal',
  badNumber: (text, highest) =>
    `${text ? `"${text}" is not a deal number. ` : ''}Type a whole number from 1 to ${highest}.`,
  dailyDeal: 'Daily Deal',
  restart: 'Restart',
  continueOther: (title) => `Continue ${title}`,
  leaveTitle: 'Leave this game?',
  leaveText: (lost) =>
    lost ? `Your game in progress (${lost}) will count as not won.` : 'It is kept, and you can come back to it.',
  leave: 'Leave game',
  playToday: 'Play today’s deal',
  dailyStreak: (days) => `Streak: ${count(days, 'day')}`,
  day: (date, won) => (won ? `${date}, won` : date),
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  howMany: 'How many cards?',
  countChoice: (length, card) => `${cards(length)}, from ${card}`,
  wasteOrder: (length) => (length ? `${cards(length)}, from the top.` : 'The waste is empty.'),

  tally: ['Played', 'Won', 'Won with hints', 'Win rate', 'Current streak', 'Best streak', 'Best time', 'Fewest moves'],
  percent: (share) => share.toLocaleString('en', { style: 'percent' }),
  withHints: (best) => `${best} with hints`,
  reset: 'Reset records',
  resetText: 'This erases all records and the calendar of days won. It cannot be undone.',
  winTitle: 'You won!',
  moves: 'Moves',
  hints: 'Hints',
  newBest: { timeMs: 'New best time!', moves: 'New best: fewest moves!' },
  result: (title, moves, time, hints) =>
    `Forty Thieves, ${title}: ${count(moves, 'move')} in ${time}${hints ? `, ${count(hints, 'hint')}` : ''}`,
  copy: 'Copy result',
  copied: 'Copied.',
  copyByHand: 'It is selected for you to copy.',

  switches: {
    autoCollect: 'Send safe cards to the foundations automatically',
    oneTap: 'One tap plays a card',
    stockLeft: 'Stock on the left',
    pairedFoundations: 'Foundations in pairs, by suit',
    fourColour: 'Four-colour deck',
    largeIndices: 'Large indices',
    highContrast: 'High contrast',
    clock: 'Show the clock',
    fairHints: 'Hints do not peek at hidden cards (they may then lose)',
    indicator: 'Show whether the game can still be won',
    shortcuts: 'Single-key shortcuts',
    brief: 'Brief speech for screen readers',
  },
  howToPlay: ({ moves, passes }) => [
    'How to play',
    'Build all eight foundations in suit, from ace to king. Two packs are dealt: forty cards face up in ten columns, and 64 in the stock.',
    'A column takes only the next lower card of the same suit. An empty column takes any card. Cards never leave a foundation.',
    {
      runs: 'A run (one suit, in descending order) moves together, at any length.',
      supermove:
        'A run (one suit, in descending order) moves in one go if empty columns could carry it: 2 cards with one, 4 with two, and so on. An empty column that the run moves to does not count.',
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
      'Collect sends up every safe card: an ace, or a card that both foundations of its suit are ready for. Safe cards also go up automatically after each move, unless you turn that off in Settings.',
    ],
    [
      'Strategy',
      'Study the layout first: find the aces and twos.',
      'Empty a column early, and keep it. If you must fill it, use a high card.',
      'Play what you can before you draw, and keep the waste thin.',
      'Do not bury low cards.',
      'Every card has a twin. If one is out of reach, use the other.',
      'In Classic a long run is a trap: it is hard to move again.',
      'When you are stuck, go back. Hint says how far.',
    ],
    [
      'Why is it so hard?',
      'Each card can go on only two others, and the original game has one pass. Skilled players are said to win one original game in ten. Our solver, which sees the stock, won 96 of 200 deals.',
    ],
    [
      'What does “winnable” mean?',
      'The solver has found a win from the deal, under your rules. You can still lose it.',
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
    ['H, C', 'Hint, collect'],
    ['Shift + digit, Shift + W', 'Read a column, or the waste'],
    ['T', 'Read the top cards'],
    ['M', 'List the moves'],
    ['L', 'Say where the needed cards lie'],
    ['R', 'Repeat the last announcement'],
    ['?', 'Show the keys'],
  ],
};
