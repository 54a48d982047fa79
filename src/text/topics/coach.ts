import { cardName, type Face, type PileId } from 'forty-thieves';
import { count } from './grammar.js';

/** A move, with all that a sentence may say of it. */
export interface NamedMove {
  /** The highest of the cards that move. */
  readonly card: Face;
  /** How many cards lie on it, and move with it. */
  readonly above: number;
  readonly from: PileId;
  readonly to: PileId;
}

/** A move, a card drawn from the stock, or the waste turned over. */
export type NamedPlay = NamedMove | 'draw' | 'redeal';

/** Messages about hints, the review, graded deals and past games. */
export interface CoachWords {
  // Why a hint gives its play. Each follows the hint. `moves` counts the hint's own, so 1 means at once.
  /** A `safe` card is one that no card on the table can need. */
  whyGoesUp(safe: boolean): string;
  whyFrees(card: Face, moves: number): string;
  whyEmpties(column: PileId, moves: number): string;
  whyTurnsUp(column: PileId, moves: number): string;
  whyPlaysWaste(card: Face, moves: number): string;
  whyBuilds(onto: Face): string;
  whyUncovers(card: Face): string;
  whyNothingBetter: string;
  whyNoMove: string;
  // The same for brief speech, which has none for a draw or a card that goes up.
  whyFreesBrief(card: Face): string;
  whyEmptiesBrief(column: PileId): string;
  whyTurnsUpBrief(column: PileId): string;
  whyPlaysWasteBrief: string;
  whyBuildsBrief: string;
  whyUncoversBrief(card: Face): string;
  /** A hint that does not peek has no move to give. `proven`: the game is known to be lost. */
  fairHintNone(proven: boolean): string;

  // Coming to a review
  /** A button, and the name of the review's panel. */
  review: string;
  /** Shown with the next game. */
  gaveUp: string;
  reviewLast: string;
  nothingToReview: string;
  noReviewYet: string;
  /** A past game whose moves were too many to keep, or are damaged. */
  movesNotKept: string;
  reviewTitle(title: string): string;
  /** Spoken when a review opens. */
  reviewOpened(title: string): string;
  reviewClosed: string;
  /** Answers an attempt to move a card. */
  reviewOnly: string;

  // What a review finds. `move` is a move's number, and `moves` a number of moves.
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

  // A review's controls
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

  // Graded deals
  gradedDeal: string;
  grades: Readonly<Record<'gentle' | 'medium' | 'tough', string>>;
  gradesText: string;

  // Past games
  recentGames: string;
  pastResult(won: boolean, moves: number, time: string): string;
  pastHelp(hints: number, undos: number): string;
  earlierGames(games: number): string;
  tryAgain: string;
}

const place = (pile: PileId): string =>
  pile === 'waste' ? 'the waste' : pile.startsWith('foundation') ? 'a foundation' : pile.replace('-', ' ');
const brief = (card: Face): string => cardName(card).replace(' of', '');
const within = (moves: number): string => (moves > 1 ? ` within ${moves} moves` : '');
const path = ({ card, above, from, to }: NamedMove): string =>
  `the ${above ? 'run from the ' : ''}${cardName(card)} ${above ? 'in' : 'from'} ${place(from)} to ${place(to)}`;
const toPlay = (play: NamedPlay): string =>
  play === 'draw' ? 'draw a card' : play === 'redeal' ? 'turn the waste over' : `move ${path(play)}`;

export const coach: CoachWords = {
  whyGoesUp: (safe) => (safe ? 'No card on the table can need it.' : 'It builds a foundation.'),
  whyFrees: (card, moves) => `It frees the ${cardName(card)} for a foundation${within(moves)}.`,
  whyEmpties: (column, moves) => `It empties ${place(column)}${within(moves)}.`,
  whyTurnsUp: (column, moves) => `It turns up a card in ${place(column)}${within(moves)}.`,
  whyPlaysWaste: (card, moves) =>
    moves > 1 ? `It lets the ${cardName(card)} leave the waste${within(moves)}.` : 'It thins the waste.',
  whyBuilds: (onto) => `It builds a run on the ${cardName(onto)}.`,
  whyUncovers: (card) => `It uncovers the ${cardName(card)}.`,
  whyNothingBetter: 'Nothing here is worth a move first.',
  whyNoMove: 'No card can move.',
  whyFreesBrief: (card) => `Frees ${brief(card)}.`,
  whyEmptiesBrief: (column) => `Empties ${place(column)}.`,
  whyTurnsUpBrief: (column) => `Turns a card in ${place(column)}.`,
  whyPlaysWasteBrief: 'Thins the waste.',
  whyBuildsBrief: 'Builds a run.',
  whyUncoversBrief: (card) => `Uncovers ${brief(card)}.`,
  fairHintNone: (proven) =>
    proven ? 'This position cannot be won.' : 'No useful move was found with the cards that you have seen.',

  review: 'Review',
  gaveUp: 'Your last game was not won.',
  reviewLast: 'Review it',
  nothingToReview: 'There is nothing to review until you have made a move.',
  noReviewYet: 'There is no review until the game is over.',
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

  gradedDeal: 'A winnable deal, by how hard it is',
  grades: { gentle: 'Gentle', medium: 'Medium', tough: 'Tough' },
  gradesText: 'Beside other deals of these rules, for a player who cannot see hidden cards.',

  recentGames: 'Recent games',
  pastResult: (won, moves, time) =>
    won ? `Won in ${count(moves, 'move')}, ${time}` : `Not won: ${count(moves, 'move')}, ${time}`,
  pastHelp: (hints, undos) => `${count(hints, 'hint')}, ${count(undos, 'undo')}`,
  earlierGames: (games) => count(games, 'earlier game'),
  tryAgain: 'Try again',
};
