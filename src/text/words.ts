import type { Face, FortyThievesError, PileId, Refusal, Rules } from 'forty-thieves';
import type { CoachWords } from './topics/coach.js';
import type { EarWords } from './topics/ear.js';
import type { FamilyWords } from './topics/family.js';
import type { KeepingWords } from './topics/keeping.js';
import type { PlayWords } from './topics/play.js';
import type { SharingWords } from './topics/sharing.js';

/** A heading and its paragraphs. */
export type Section = readonly [heading: string, ...paragraphs: string[]];
/** A label, and a line that explains it. */
export type Labelled = readonly [label: string, detail: string];

/** The messages that a catalogue may leave out, since they came after the first release. */
export interface LaterWords extends CoachWords, EarWords, FamilyWords, KeepingWords, PlayWords, SharingWords {}

type Switch =
  | 'autoCollect'
  | 'stockLeft'
  | 'fourColour'
  | 'largeIndices'
  | 'highContrast'
  | 'clock'
  | 'indicator'
  | 'shortcuts'
  | 'brief';
type LaterSwitch = 'oneTap' | 'pairedFoundations' | 'fairHints';

/** A catalogue with nothing left out, as a snapshot has it. */
export interface AllWords extends Required<Words> {
  switches: Readonly<Record<Switch | LaterSwitch, string>>;
}

/** Any part of a catalogue, down to one entry of a group such as `switches`. */
export type SomeWords = {
  [Name in keyof AllWords]?: AllWords[Name] extends Readonly<Record<string, string | object>>
    ? Partial<AllWords[Name]>
    : AllWords[Name];
};

/**
 * Every word that is shown or spoken. Each message is a whole sentence or label. An argument of type `string` has been
 * through this catalogue already: a `card` through `card` or `run`, a `place` through `place`, and so on. Numbers arrive
 * as numbers, so that each language can choose its plurals.
 */
export interface Words extends Partial<LaterWords> {
  // Names
  /** What a card's corner shows. */
  index(rank: number): string;
  card(card: Face): string;
  cardBrief(card: Face): string;
  /** `count` cards, of which `card` is the highest. */
  run(card: string, count: number): string;
  /** A run, from its top card to its highest. */
  span(top: string, highest: string): string;
  /** A pile at the start of a label: "Foundation 3". */
  pile(pile: PileId): string;
  /** A pile inside a sentence, where foundations need no number. */
  place(pile: PileId): string;
  emptyColumn(pile: PileId): string;
  empty: string;
  /** `date` is YYYY-MM-DD. */
  date(date: string, options: Intl.DateTimeFormatOptions): string;

  // The table
  table: string;
  stockPile(count: number, canDraw: boolean): string;
  filledPile(pile: string, card: string, count: number): string;
  emptyPile(pile: string): string;
  runOf(count: number): string;
  deal(deal: number): string;
  dailyOf(date: string): string;
  setPosition: string;
  /** A game: its deal, then its rules. */
  title(deal: string, rules: string): string;
  pass(pass: number, passes: Rules['passes']): string;
  moveCount(count: number): string;
  time: string;
  outlook: Readonly<Record<'thinking' | 'winnable' | 'lost' | 'unknown', string>>;

  // Controls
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
  sound(on: boolean): string;
  fullScreen: string;
  close: string;
  cancel: string;
  continue: string;

  // What happened
  greeting: string;
  dealing: string;
  dealt(title: string): string;
  resumed(title: string): string;
  welcomeBack: string;
  /** English says how many are `left` only at each ten and for the last three, since a key asks for that. */
  drew(card: string, left: number): string;
  drewBrief(card: string): string;
  redealt(pass: string, count: number): string;
  moved(card: string, place: string): string;
  movedBrief(card: string, place: string): string;
  wentUp(cards: readonly string[]): string;
  manyWentUp(count: number): string;
  shows(pile: PileId, card: string): string;
  showsBrief(pile: PileId, card: string): string;
  nowEmpty(pile: string): string;
  undid(card: string, place: string): string;
  undidRedeal(pass: string): string;
  cameDown(count: number): string;
  wentBack(count: number): string;
  redid: string;
  won(moves: number): string;
  picked(card: string, places: readonly string[]): string;
  pickedBrief(card: string, places: readonly string[]): string;
  /** Where only part of the held run can go. */
  partTo(card: string, places: readonly string[]): string;
  putBack: string;
  walked(card: string, under: number, movable: boolean): string;
  refusal(refusal: Refusal): string;

  // Questions
  isEmpty(pile: string): string;
  /** `cards` run from the top down. */
  pileContents(pile: string, count: number, cards: readonly string[]): string;
  possibleMove(card: string, from: string, to: string): string;
  anyCardTo(emptyColumns: readonly PileId[]): string;
  movesEnd(anyMove: boolean, canDraw: boolean): string;
  lies(place: string, under: number): string;
  needed(card: string, places: readonly string[]): string;
  neededInStock(cards: readonly string[]): string;
  stockText(count: number, pass: string): string;
  textHeadings: readonly [pile: string, cards: string, moves: string, needed: string];

  // Hints
  thinking: string;
  hintMove(card: string, from: string, to: string): string;
  hintDraw: string;
  hintRedeal: string;
  /** `proven`: the game is known to be lost, rather than that no win was found. */
  hintBack(count: number, proven: boolean): string;
  hintNone(proven: boolean): string;
  goBack(count: number): string;
  dealWinnable: string;
  deadEnd: string;
  findWayBack: string;
  /** Spoken after a message that has a button. */
  offer(label: string): string;

  // Trouble
  cannotSave: string;
  damaged: string;
  tooNew: string;
  /** The error's own message is English. */
  badAttribute(name: string, error: FortyThievesError): string;

  // Choosing a game
  rules: string;
  easy: string;
  standard: string;
  hard: string;
  custom: string;
  hardRelaxed: string;
  hardClassic: string;
  customRules(rules: Rules): string;
  /** How Easy, Standard, Hard and Custom play. */
  ruleLines: readonly [easy: string, standard: string, hard: string, custom: string];
  runs: string;
  runsTogether: string;
  oneAtATime: string;
  mode: string;
  relaxed: Labelled;
  classic: Labelled;
  passes: string;
  unlimited: string;
  randomDeal: string;
  winnableOnly: string;
  dealByNumber: string;
  dealIt: string;
  badNumber(text: string, highest: number): string;
  dailyDeal: string;
  restart: string;
  continueOther(title: string): string;
  leaveTitle: string;
  /** `lost` is the title of the game that is given up, if the one in progress is not simply kept. */
  leaveText(lost?: string): string;
  leave: string;
  playToday: string;
  dailyStreak(days: number): string;
  day(date: string, won: boolean): string;
  previousMonth: string;
  nextMonth: string;
  howMany: string;
  countChoice(count: number, card: string): string;
  wasteOrder(count: number): string;

  // Records and the win
  tally: readonly [
    played: string,
    won: string,
    wonWithHints: string,
    winRate: string,
    streak: string,
    bestStreak: string,
    bestTime: string,
    fewestMoves: string,
  ];
  percent(share: number): string;
  withHints(best: string): string;
  reset: string;
  resetText: string;
  winTitle: string;
  moves: string;
  hints: string;
  newBest: Readonly<Record<'timeMs' | 'moves', string>>;
  result(title: string, moves: number, time: string, hints: number): string;
  copy: string;
  copied: string;
  copyByHand: string;

  // Settings and help
  switches: Readonly<Record<Switch, string> & Partial<Record<LaterSwitch, string>>>;
  howToPlay(rules: Rules): Section;
  helpSections: readonly Section[];
  keys: string;
  keyList: readonly Labelled[];
}
