import { cardName, type Face, type PileId } from 'forty-thieves';
import { count, placeName } from './grammar.js';
import type { NamedCards } from './turns.js';

/** A move, with all that a sentence may say of it. */
export interface NamedMove extends NamedCards {
  readonly from: PileId;
  readonly to: PileId;
}

/** A move, a card drawn from the stock, or the waste turned over. */
export type NamedPlay = NamedMove | 'draw' | 'redeal';

/** The review of a game. */
export interface ReviewWords {
  // Coming to a review
  /** A button, and the name of the review's panel. */
  review: string;
  /** Shown with the next game. */
  gaveUp: string;
  reviewLast: string;
  nothingToReview: string;
  noReviewYet: string;
  /** Asked before a review that would make a win aided, and said once it has. */
  reviewAids: string;
  seenCards: string;
  /** A past game whose moves have given way, or are damaged. */
  movesNotKept: string;
  reviewTitle(title: string): string;
  /** Spoken when a review opens. */
  reviewOpened(title: string): string;
  reviewClosed: string;
  /** Answers an attempt to move a card. */
  reviewOnly: string;

  // What it finds. `move` is a move's number, and `moves` a number of moves. `points` are hundredths of the chance of a
  // win, and are left out for a game whose chances are not measured.
  reviewLooking: string;
  stoppedEarly: string;
  dealChance(percent: string): string;
  notMeasured: string;
  stayedSure: string;
  movesAndPasses(moves: number, passes: number): string;
  /** `move` is the costliest. */
  choicesCost(move: number, points?: number): string;
  smallCosts(points: number): string;
  noErrors: string;
  cardsWere(kind: boolean, points?: number): string;
  evenLuck: string;

  // The graph's marks
  chanceOfWin: string;
  marks: Readonly<Record<'inaccuracy' | 'mistake' | 'blunder' | 'lucky' | 'unlucky', string>>;
  markAt(mark: string, move: number): string;
  /** Two percentages. */
  fromTo(from: string, to: string): string;
  cardShown(card: Face): string;
  youPlayed(play: NamedPlay): string;
  /** These five say what the play before them gives up. */
  thatBuries(card: Face): string;
  thatCovers(card: Face): string;
  thatFills(column: PileId): string;
  thatGoesUpEarly(card: Face): string;
  thatSpendsPass: string;
  betterPlay(play: NamedPlay): string;

  // Trying the mistakes again
  learn: string;
  lesson(number: number, all: number): string;
  findBetter: string;
  goodSoFar: string;
  playsLeft(plays: number): string;
  goodPlay: string;
  lastLesson: string;
  tryAnother: string;
  showAnswer: string;
  nextMistake: string;
  backToReview: string;

  // What the solver knows by peeking
  winnableAfter(moves: number): string;
  stillWinnable: string;
  /** That move is proven to have lost the game. */
  slipped(move: number): string;
  neverWinnable(proven: boolean): string;
  /** The play that wins, where the player could not have known it. */
  winningPlay(play: NamedPlay): string;
  solverMoves(moves: number): string;
  /** Shown while the solver's win is on the table. It begins after `moves` of the player's own. */
  winningLine(moves: number): string;

  // Its controls
  timeline: string;
  /** Where the timeline stands. */
  movesOf(moves: number, all: number): string;
  /** The same as a sentence, to be spoken. */
  afterMoves(moves: number, all: number): string;
  /** Said at the last position from which a win is known. */
  lastChance: string;
  /** Said where a line that wins ends. */
  endOfWin: string;
  /** Spoken before a move that is stepped through. */
  moveNumber(move: number): string;
  stepBack: string;
  stepForward: string;
  playThrough: string;
  pausePlaying: string;
  closeReview: string;
  stopLooking: string;
  showBetter: string;
  playOut: string;
  backToPlayed: string;
  playFromHere: string;
  /** Follows `practiceNote`, when a game in progress has made way for practice. */
  gameKept: string;
  backToGame: string;
}

const thePile = (pile: PileId): string =>
  pile === 'waste' ? 'the waste' : pile.startsWith('foundation') ? 'a foundation' : placeName(pile);
const path = ({ card, above, from, to }: NamedMove): string =>
  `the ${above ? 'run from the ' : ''}${cardName(card)} ${above ? 'in' : 'from'} ${thePile(from)} to ${thePile(to)}`;
const toPlay = (play: NamedPlay): string =>
  play === 'draw' ? 'draw a card' : play === 'redeal' ? 'turn the waste over' : `move ${path(play)}`;

export const review: ReviewWords = {
  review: 'Review',
  gaveUp: 'Your last game was not won.',
  reviewLast: 'Review it',
  nothingToReview: 'There is nothing to review until you have made a move.',
  noReviewYet: 'There is no review until the game is over.',
  reviewAids: 'A review shows how to play these cards, so a win will then count as one with hints.',
  seenCards: 'You have had help with these cards, so a win counts as one with hints.',
  movesNotKept: 'The moves of this game were not kept, so it cannot be reviewed.',
  reviewTitle: (title) => `Review: ${title}`,
  reviewOpened: (title) => `Reviewing ${title}. Page Up and Page Down step through it, and Escape closes it.`,
  reviewClosed: 'Review closed.',
  reviewOnly: 'This is a review. To move cards, choose “Play from here”.',

  reviewLooking: 'Weighing your choices…',
  stoppedEarly: 'The review was stopped before it had weighed every choice.',
  dealChance: (percent) => `With good play, your chance began at ${percent}.`,
  notMeasured: 'In this game, the graph shows only whether things got better or worse.',
  stayedSure: 'Your chance stayed near 100% throughout.',
  movesAndPasses: (moves, passes) => `You used ${count(moves, 'move')} and ${count(passes, 'pass', 'passes')}.`,
  choicesCost: (move, points) =>
    points
      ? `Your choices cost ${count(points, 'percentage point')}, and move ${move} cost most.`
      : `Your costliest choice was move ${move}.`,
  smallCosts: (points) => `Your choices cost ${points} percentage points, with no one clear mistake.`,
  noErrors: 'You made no clear mistake.',
  cardsWere: (kind, points) =>
    `The cards ${points ? `${kind ? 'added' : 'took'} ${count(points, 'point')}` : kind ? 'were kind' : 'were unkind'}.`,
  evenLuck: 'Your luck was about even.',

  chanceOfWin: 'Chance of a win',
  marks: {
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
    lucky: 'Luckiest card',
    unlucky: 'Unluckiest card',
  },
  markAt: (mark, move) => `${mark} at move ${move}`,
  fromTo: (from, to) => `from ${from} to ${to}`,
  cardShown: (card) => `It was the ${cardName(card)}.`,
  youPlayed: (play) =>
    play === 'draw'
      ? 'You drew a card.'
      : play === 'redeal'
        ? 'You turned the waste over.'
        : `You moved ${path(play)}.`,
  thatBuries: (card) => `That buries the ${cardName(card)}.`,
  thatCovers: (card) => `Then no other card can go on the ${cardName(card)}.`,
  thatFills: (column) => `That fills empty ${placeName(column)}.`,
  thatGoesUpEarly: (card) => `Then nothing can be built on the ${cardName(card)}.`,
  thatSpendsPass: 'That spends a pass.',
  betterPlay: (play) => `It was better to ${toPlay(play)}.`,

  learn: 'Learn from your mistakes',
  lesson: (number, all) => `Mistake ${number} of ${all}.`,
  findBetter: 'Find a better play on the table.',
  goodSoFar: 'Good so far.',
  playsLeft: (plays) => `About ${count(plays, 'play')} to go.`,
  goodPlay: 'Yes! That is about as good as the best.',
  lastLesson: 'That was the last one.',
  tryAnother: 'There is a better play. Try again.',
  showAnswer: 'Show the answer',
  nextMistake: 'Next mistake',
  backToReview: 'Back to the review',

  winnableAfter: (moves) =>
    `Seeing every card, the solver found a win ${moves ? `as late as move ${moves}` : 'from the deal'}.`,
  stillWinnable: 'The game can still be won from its last position.',
  slipped: (move) => `For a player who saw every card, the win slipped away at move ${move}.`,
  neverWinnable: (proven) =>
    proven ? 'This deal could not be won, however it was played.' : 'Even seeing every card, the solver found no win.',
  winningPlay: (play) => `The way to win was to ${toPlay(play)}.`,
  solverMoves: (moves) => `The solver, which sees every card, takes ${count(moves, 'move')}.`,
  winningLine: (moves) =>
    moves
      ? `This is the solver’s win, after ${count(moves, 'move')} of yours.`
      : 'This is the solver’s win, from the deal.',

  timeline: 'Timeline',
  movesOf: (moves, all) => `${moves} of ${count(all, 'move')}`,
  afterMoves: (moves, all) => (moves ? `After move ${moves} of ${all}.` : 'At the deal.'),
  lastChance: 'This is the last position with a known win.',
  endOfWin: 'Every card is up, and the game is won.',
  moveNumber: (move) => `Move ${move}.`,
  stepBack: 'Step back',
  stepForward: 'Step forward',
  playThrough: 'Play through',
  pausePlaying: 'Pause',
  closeReview: 'Close the review',
  stopLooking: 'Stop looking',
  showBetter: 'Show the better move',
  playOut: 'Play out the win',
  backToPlayed: 'Back to my moves',
  playFromHere: 'Play from here',
  gameKept: 'Your own game is kept, under New game.',
  backToGame: 'Back to my game',
};
