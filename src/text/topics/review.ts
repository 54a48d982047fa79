import { cardName, type PileId } from 'forty-thieves';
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

  // What it finds. `move` is a move's number, and `moves` a number of moves.
  reviewLooking: string;
  reviewLookingAtWin: string;
  /** The first finding, while the search goes on. */
  winnableAfter(moves: number): string;
  stillWinnable: string;
  /** `proven`: that move is known to have lost the game, rather than that no win was found after it. */
  slipped(move: number, proven: boolean): string;
  neverWinnable(proven: boolean): string;
  stoppedEarly: string;
  youPlayed(play: NamedPlay): string;
  betterPlay(play: NamedPlay): string;
  /** The play that wins, where the player could not have known it. */
  winningPlay(play: NamedPlay): string;
  mistake(proven: boolean): string;
  badLuck: string;
  /** No win was found after the hint that does not peek, but there is no proof that it loses. */
  perhapsBadLuck: string;
  solverMoves(moves: number): string;
  /** Shown while the solver's win is on the table. It begins after `moves` of the player's own. */
  winningLine(moves: number): string;

  // Its controls
  timeline: string;
  /** Where the timeline stands. */
  movesOf(moves: number, all: number): string;
  /** The same as a sentence, to be spoken. */
  afterMoves(moves: number, all: number): string;
  /** Spoken at the last position from which a win is known. */
  lastChance: string;
  /** Spoken before a move that is stepped through. */
  moveNumber(move: number): string;
  stepBack: string;
  stepForward: string;
  playThrough: string;
  pausePlaying: string;
  closeReview: string;
  searchProgress: string;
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

  reviewLooking: 'Looking for the last chance to win…',
  reviewLookingAtWin: 'The solver is playing the same deal…',
  winnableAfter: (moves) =>
    moves ? `The game could still be won after ${count(moves, 'move')}.` : 'The deal could be won.',
  stillWinnable: 'The game can still be won from its last position.',
  slipped: (move, proven) => (proven ? `The win slipped away at move ${move}.` : `No win found after move ${move}.`),
  neverWinnable: (proven) =>
    proven ? 'This deal could not be won, however it was played.' : 'No win found, even from the deal.',
  stoppedEarly: 'The search was stopped before it found a win.',
  youPlayed: (play) =>
    play === 'draw'
      ? 'You drew a card.'
      : play === 'redeal'
        ? 'You turned the waste over.'
        : `You moved ${path(play)}.`,
  betterPlay: (play) => `It was better to ${toPlay(play)}.`,
  winningPlay: (play) => `The way to win was to ${toPlay(play)}.`,
  mistake: (proven) =>
    proven
      ? 'A mistake: the cards in sight showed a better way.'
      : 'Perhaps a mistake: the cards in sight showed a way.',
  badLuck: 'Bad luck: a hint that does not peek does no better.',
  perhapsBadLuck: 'Perhaps bad luck: no win was found after a hint that does not peek, either.',
  solverMoves: (moves) => `The solver, which sees every card, takes ${count(moves, 'move')}.`,
  winningLine: (moves) =>
    moves
      ? `This is the solver’s win, after ${count(moves, 'move')} of yours.`
      : 'This is the solver’s win, from the deal.',

  timeline: 'Timeline',
  movesOf: (moves, all) => `${moves} of ${count(all, 'move')}`,
  afterMoves: (moves, all) => (moves ? `After move ${moves} of ${all}.` : 'At the deal.'),
  lastChance: 'This is the last position with a known win.',
  moveNumber: (move) => `Move ${move}.`,
  stepBack: 'Step back',
  stepForward: 'Step forward',
  playThrough: 'Play through',
  pausePlaying: 'Pause',
  closeReview: 'Close the review',
  searchProgress: 'Progress of the search',
  stopLooking: 'Stop looking',
  showBetter: 'Show the better move',
  playOut: 'Play out the win',
  backToPlayed: 'Back to my moves',
  playFromHere: 'Play from here',
  gameKept: 'Your own game is kept, under New game.',
  backToGame: 'Back to my game',
};
