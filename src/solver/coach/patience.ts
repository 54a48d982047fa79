// A draw covers only the waste. Any move between the columns can as well be made after it, when one more card is known,
// and the place that it would have taken may then have a better use.
import { keyOf } from './choices.js';
import {
  FOUNDATION,
  SUITS,
  WASTE,
  countOf,
  faceAt,
  fromOf,
  rankOf,
  suitOf,
  toOf,
  type Move,
  type Table,
} from './table.js';

/** Each later search has to find the waiting moves again, so only a few may wait. */
const MOST_WAITING = 6;

/** What does not wait: the waste's cards, a card that turns up, and gains so plain that a player would expect them. */
interface Gains {
  readonly wasteTop: number;
  readonly turnsUp: boolean;
  readonly onLowerFoundations: number;
  readonly emptyColumns: number;
}

function gainsOn(table: Table): Gains {
  return {
    wasteTop: table.tops[WASTE],
    turnsUp: table.uncovered > 0,
    onLowerFoundations: table.heights.reduce((sum, height, index) => sum + (index % 2 ? 0 : height), 0),
    emptyColumns: table.emptyColumns,
  };
}

function hasGains(table: Table, wanted: Gains): boolean {
  const gains = gainsOn(table);
  return (
    gains.wasteTop === wanted.wasteTop &&
    gains.turnsUp === wanted.turnsUp &&
    gains.onLowerFoundations === wanted.onLowerFoundations &&
    gains.emptyColumns >= wanted.emptyColumns
  );
}

/** The moves of a line that should be made before the next draw. The table is left as it was. */
export function urgentMoves(table: Table, line: readonly Move[]): Move[] {
  if (!line.length) return [];
  const start = table.bytes.slice();
  const playFromStart = (moves: readonly Move[]): boolean => {
    table.bytes.set(start);
    return moves.every((move) => table.tryPlay(move));
  };
  playFromStart(line);
  const goal = keyOf(table);
  const gains = gainsOn(table);
  const reachesGoal = (moves: readonly Move[]): boolean => playFromStart(moves) && keyOf(table) === goal;

  let urgent = [...line];
  let waiting: Move[] = [];
  for (let index = line.length - 1; index >= 0 && waiting.length < MOST_WAITING; index--) {
    const others = urgent.filter((_, other) => other !== index);
    const doesAsMuch = playFromStart(others) && hasGains(table, gains);
    if (!doesAsMuch || !reachesGoal([...others, line[index], ...waiting])) continue;
    urgent = others;
    waiting = [line[index], ...waiting];
  }

  for (let index = 0; index < waiting.length && !gains.turnsUp; index++) {
    const move = waiting[index];
    const others = waiting.filter((_, other) => other !== index);
    if (!reachesGoal([...urgent, move, ...others]) || !playFromStart(urgent) || !costsNothing(table, move)) continue;
    urgent.push(move);
    waiting = others;
    index--;
  }
  table.bytes.set(start);
  return urgent;
}

/** Whether a legal move empties a column, or takes a place that no unseen card could want. */
function costsNothing(table: Table, move: Move): boolean {
  const { tops, under, coming, partners } = table;
  let base = tops[fromOf(move)];
  for (let count = countOf(move); count > 1; count--) base = under[base];
  if (!under[base] && !table.hidden[fromOf(move)]) return true;
  const isUnseen = (suit: number, rank: number): boolean => coming[faceAt(suit, rank)] > 0;
  const hasUnseenChild = (card: number): boolean =>
    Array.from({ length: SUITS }).some(
      (_, suit) => (partners[suitOf(card)] >> suit) & 1 && isUnseen(suit, rankOf(card) - 1),
    );

  if (toOf(move) === FOUNDATION) return !isUnseen(suitOf(base), rankOf(base)) && !hasUnseenChild(base);
  return tops[toOf(move)] > 0 && !hasUnseenChild(tops[toOf(move)]);
}
