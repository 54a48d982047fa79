import { cardName, type Face, type PileId } from 'forty-thieves';
import { briefName, cards, count, placeName } from './grammar.js';

/** Hints, their reasons and the way back. */
export interface HintWords {
  // The hint
  thinking: string;
  hintMove(card: string, from: string, to: string): string;
  /** `above` cards lie on `card`, and move with it. */
  hintRun(card: string, above: number, from: string, to: string): string;
  hintDraw: string;
  hintRedeal: string;
  /** `proven`: the game is known to be lost, rather than that no win was found. */
  hintBack(count: number, proven: boolean): string;
  hintNone(proven: boolean): string;
  /** A hint that does not peek has no move to give. `proven`: the game is known to be lost. */
  fairHintNone(proven: boolean): string;
  /** Comes before a hint that is not on the way to a known win. */
  hintBest(proven: boolean): string;
  /** Comes before a hint that peeks, for a player who has chosen those that do not. */
  hintPeeks: string;
  deadEnd: string;

  // Its reason, which follows it. `moves` counts the hint's own, so 1 means at once.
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

  // Brief speech has no reason for a draw or for a card that goes up.
  whyFreesBrief(card: Face): string;
  whyEmptiesBrief(column: PileId): string;
  whyTurnsUpBrief(column: PileId): string;
  whyPlaysWasteBrief: string;
  whyBuildsBrief: string;
  whyUncoversBrief(card: Face): string;

  // A message's buttons
  goBack(count: number): string;
  lookLonger: string;
  dealWinnable: string;
  findWayBack: string;
  /** Spoken after a message that has a button. */
  offer(label: string): string;
}

const within = (moves: number): string => (moves > 1 ? ` within ${moves} moves` : '');

export const hints: HintWords = {
  thinking: 'Looking for a win…',
  hintMove: (card, from, to) => `Hint: move ${card} from ${from} to ${to}.`,
  hintRun: (card, above, from, to) =>
    `Hint: move ${card}, with the ${above > 1 ? cards(above) : 'card'} on it, from ${from} to ${to}.`,
  hintDraw: 'Hint: draw a card.',
  hintRedeal: 'Hint: turn the waste over.',
  hintBack: (moves, proven) =>
    `${proven ? 'This position cannot be won.' : 'No win found from here.'} There is a win ${count(moves, 'move')} back.`,
  hintNone: (proven) =>
    proven
      ? 'This position cannot be won, and no way back was found, even from the deal.'
      : 'No win found from here, or even from the deal.',
  fairHintNone: (proven) =>
    proven ? 'This position cannot be won.' : 'No useful move was found with the cards that you have seen.',
  hintBest: (proven) =>
    proven
      ? 'This position cannot be won, so this is only the best play left.'
      : 'No win found from here, so this is only the best chance.',
  hintPeeks: 'This hint peeks, to follow the win that was found.',
  deadEnd: 'Dead end: no useful move is left.',

  whyGoesUp: (safe) => (safe ? 'No card on the table can need it.' : 'It builds a foundation.'),
  whyFrees: (card, moves) => `It frees the ${cardName(card)} for a foundation${within(moves)}.`,
  whyEmpties: (column, moves) => `It empties ${placeName(column)}${within(moves)}.`,
  whyTurnsUp: (column, moves) => `It turns up a card in ${placeName(column)}${within(moves)}.`,
  whyPlaysWaste: (card, moves) =>
    moves > 1 ? `It lets the ${cardName(card)} leave the waste${within(moves)}.` : 'It thins the waste.',
  whyBuilds: (onto) => `It builds a run on the ${cardName(onto)}.`,
  whyUncovers: (card) => `It uncovers the ${cardName(card)}.`,
  whyNothingBetter: 'Nothing here is worth a move first.',
  whyNoMove: 'No card can move.',

  whyFreesBrief: (card) => `Frees ${briefName(card)}.`,
  whyEmptiesBrief: (column) => `Empties ${placeName(column)}.`,
  whyTurnsUpBrief: (column) => `Turns a card in ${placeName(column)}.`,
  whyPlaysWasteBrief: 'Thins the waste.',
  whyBuildsBrief: 'Builds a run.',
  whyUncoversBrief: (card) => `Uncovers ${briefName(card)}.`,

  goBack: (moves) => `Go back ${count(moves, 'move')}`,
  lookLonger: 'Look longer',
  dealWinnable: 'Deal a winnable game',
  findWayBack: 'Find a way back',
  offer: (label) => `Button after the table: ${label}.`,
};
