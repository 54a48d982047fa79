import { cardName, type Face, type PileId, type Refusal } from 'forty-thieves';
import { and, briefName, cards, count, numberOf, or, pileName, placeName } from './grammar.js';

/** One card, or a run by its highest card. */
export interface NamedCards {
  readonly card: Face;
  /** How many cards lie on it, and move with it. */
  readonly above: number;
}

/** Where cards can go. Columns are given by their numbers. */
export interface Places {
  readonly foundation: boolean;
  /** Those that have a card to build on. */
  readonly columns: readonly number[];
  /** The first empty column, since all are alike. */
  readonly empty: number | undefined;
}

/** What happens in play. These are heard hundreds of times in a game, so every word counts. */
export interface TurnWords {
  // Beginning
  greeting: string;
  dealing: string;
  dealt(title: string): string;
  resumed(title: string): string;
  welcomeBack: string;
  practiceNote: string;

  // Drawing
  /** English says how many are `left` only at each ten and for the last three, since a key asks for that. */
  drew(card: string, left: number): string;
  drewBrief(card: string): string;
  /** Follows a draw. There is at least one place. */
  drawnFits(places: Places, card: Face): string;
  drawnFitsBrief(places: Places, card: Face): string;
  /** Follows a draw: that card went to a foundation by itself. */
  drawnWentUp(card: Face): string;
  drawnWentUpBrief(card: Face): string;
  redealt(pass: string, count: number): string;

  // Moving
  walked(card: string, under: number, movable: boolean): string;
  /** There may be no place at all. */
  pickedUp(cards: NamedCards, places: Places): string;
  pickedUpBrief(cards: NamedCards, places: Places): string;
  /** Follows `pickedUp`: where only a part of the held run can go. */
  partFits(cards: NamedCards, places: Places): string;
  /** The held cards were put down. They have just been named, so this need not name them again. */
  putDown(to: PileId, cards: NamedCards): string;
  putDownBrief(to: PileId, cards: NamedCards): string;
  putBack: string;
  moved(card: string, place: string): string;
  movedBrief(card: string, place: string): string;
  refusal(refusal: Refusal): string;
  /** Follows a refusal: the held cards are no longer held. */
  returned(cards: NamedCards, from: PileId): string;
  /** Why a card cannot move, under rules that move no runs. */
  covered(card: Face): string;
  /** Why a whole column is not sent to its best place. */
  onlyEmptyColumn: string;
  emptyFoundation: string;

  // What came of it
  /** The card that now shows on the pile that was played from. */
  uncovered(card: Face, pile: PileId): string;
  uncoveredBrief(card: Face, pile: PileId): string;
  turnedUp(pile: PileId, card: string): string;
  shows(pile: PileId, card: string): string;
  showsBrief(pile: PileId, card: string): string;
  nowEmpty(pile: string): string;
  emptiedBrief(pile: PileId): string;
  wentUp(cards: readonly string[]): string;
  wentUpBrief(cards: readonly Face[]): string;
  manyWentUp(count: number): string;
  manyWentUpBrief(count: number): string;

  // Undo and redo
  undid(card: string, place: string): string;
  undidRedeal(pass: string): string;
  cameDown(count: number): string;
  wentBack(count: number): string;
  redid: string;

  // The end
  canFinish: string;
  finish: string;
  won(moves: number): string;
  /** Shown on returning to a daily deal or a position that has been won. */
  alreadyWon: string;
  showResult: string;
  playAgain: string;
}

const named = ({ card, above }: NamedCards): string => (above ? `run from ${cardName(card)}` : cardName(card));

function listed({ foundation, columns, empty }: Places): string {
  const built = columns.map((column, index) => (index ? `${column}` : `column ${column}`));
  return or([...(foundation ? ['foundation'] : []), ...built, ...(empty ? [`empty ${empty}`] : [])]);
}

function listedBriefly({ foundation, columns, empty }: Places, up = 'up'): string {
  return [...(foundation ? [up] : []), ...columns].join(', ') || (empty ? `empty ${empty}` : '');
}

export const turns: TurnWords = {
  greeting: 'Arrow keys go from pile to pile, and Enter plays. Press question mark for all the keys.',
  dealing: 'Finding a winnable deal…',
  dealt: (title) => `New game: ${title}.`,
  resumed: (title) => `Continuing ${title}.`,
  welcomeBack: 'Welcome back',
  practiceNote: 'This game is practice, and counts for no record.',

  drew: (card, left) => (left > 3 && left % 10 ? `Drew ${card}.` : `Drew ${card}. ${left} left.`),
  drewBrief: (card) => `${card}.`,
  drawnFits: (places) => `Fits ${listed(places)}.`,
  drawnFitsBrief: (places) => `Fits ${listedBriefly(places, 'foundation')}.`,
  drawnWentUp: () => 'It went up.',
  drawnWentUpBrief: () => 'Up.',
  redealt: (pass, length) => `Waste turned over. ${pass}, ${cards(length)}.`,

  walked: (card, under, movable) =>
    under ? `${card}, under ${under}${movable ? ', in the run' : ''}.` : `${card}, on top.`,
  pickedUp: (held, places) =>
    `Picked up ${named(held)}. ${listed(places) ? `Fits ${listed(places)}.` : 'It has no place to go.'}`,
  pickedUpBrief: ({ card, above }, places) =>
    `${briefName(card)}${above ? ' run' : ''}: ${listedBriefly(places) || 'no place'}.`,
  partFits: (part, places) => `${named(part)} fits ${listed(places)}.`,
  putDown: (to) => `To ${placeName(to)}.`,
  putDownBrief: (to) => (to.startsWith('foundation') ? 'Up.' : `To ${numberOf(to)}.`),
  putBack: 'Put back.',
  moved: (card, to) => `${card} to ${to}.`,
  movedBrief: (card, to) => `${card} to ${to.replace('column ', '')}.`,
  refusal: ({ message }) => message,
  returned: (held, from) => `Put back ${named(held)} on ${from === 'waste' ? 'the waste' : placeName(from)}.`,
  covered: (card) => `The ${cardName(card)} is covered. Under these rules, cards move one at a time.`,
  onlyEmptyColumn: 'A move to another empty column would gain nothing.',
  emptyFoundation: 'This foundation is empty. Any ace can start it.',

  uncovered: (card) => `Uncovers ${cardName(card)}.`,
  uncoveredBrief: (card) => `${briefName(card)}.`,
  turnedUp: (pile, card) => `${pile.replace('column-', 'Column ')} turns up ${card}.`,
  shows: (pile, card) => `${pileName(pile)} shows ${card}.`,
  showsBrief: (pile, card) => `${numberOf(pile)}: ${card}.`,
  nowEmpty: (pile) => `${pile} is empty.`,
  emptiedBrief: (pile) => `${numberOf(pile)} empty.`,
  wentUp: (names) => `${and(names)} went up.`,
  wentUpBrief: (faces) => `${faces.map(briefName).join(', ')} up.`,
  manyWentUp: (length) => `${cards(length)} went up.`,
  manyWentUpBrief: (length) => `${cards(length)} up.`,

  undid: (card, to) => `Undone: ${card} back to ${to}.`,
  undidRedeal: (pass) => `Undone: the stock is the waste again. ${pass}.`,
  cameDown: (length) => `${cards(length)} came back from the foundations.`,
  wentBack: (moves) => `Went back ${count(moves, 'move')}.`,
  redid: 'Redone.',

  canFinish: 'Nothing is left to decide.',
  finish: 'Finish the game',
  won: (moves) => `You won in ${count(moves, 'move')}!`,
  alreadyWon: 'You have won this game.',
  showResult: 'Show the result',
  playAgain: 'Play it again',
};
