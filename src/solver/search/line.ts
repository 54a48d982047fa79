// Lines of moves. A line leaves out the safe cards, which go up before its first move and after every move.
import { decide, evolve, type PileId, type Play, type State } from 'forty-thieves';
import { Board } from './board.js';
import type { Task } from './budget.js';
import { adapt } from './moves.js';
import {
  DRAW,
  FOUNDATION,
  WASTE,
  countFrom,
  fromOf,
  moveOf,
  movedBy,
  opensColumn,
  toOf,
  topOf,
  type Move,
} from './packing.js';

export type Line = readonly Move[];

/** Taking a move out leaves at most a few later ones with nothing to do. More than that, and the line is broken. */
const MOST_SKIPS = 2;

/**
 * The moves by which a line wins from the board's position, if it does, leaving out up to `skips` that cannot be made.
 * The board is put back as it was. `sizes` are those that the talon must have before each move.
 */
export function follow(board: Board, line: Line, skips: number, sizes?: readonly number[]): Line | undefined {
  const start = board.cells.slice();
  const made = [];
  for (let index = 0; index < line.length && skips >= 0 && !board.won; index++) {
    const move = sizes && sizes[index] !== board.talonSize() ? undefined : adapt(board, line[index]);
    if (move === undefined) skips--;
    else {
      board.play(move);
      made.push(move);
    }
  }
  const { won } = board;
  board.cells.set(start);
  return won ? made : undefined;
}

/** The rest of a line from one of its moves, with that card sent straight to where it goes next. */
function withoutDetour(line: Line, index: number): Line | undefined {
  const first = line[index];
  let next = index + 1;
  while (next < line.length && movedBy(line[next]) !== movedBy(first)) next++;
  if (next === line.length) return undefined;
  const rest = line.slice(index);
  rest[0] = moveOf(movedBy(first), fromOf(first), toOf(line[next]), opensColumn(line[next]));
  rest.splice(next - index, 1);
  return rest;
}

/** A way to win from the board's position that does without one move of a line. */
function shortcut(board: Board, line: Line, index: number): Line | undefined {
  const dropped = follow(board, line.slice(index + 1), MOST_SKIPS);
  if (dropped) return dropped;
  const direct = withoutDetour(line, index);
  return direct && follow(board, direct, MOST_SKIPS);
}

/** Takes moves out of a winning line, in place, until none can be spared. The line wins at every pause. */
export function* shorten(state: State, line: Move[]): Task<void> {
  for (let length = Infinity; line.length < length;) {
    length = line.length;
    const board = Board.collected(state);
    for (let index = 0; index < line.length; board.play(line[index++])) {
      if (line[index] === DRAW || toOf(line[index]) === FOUNDATION) continue;
      const shorter = shortcut(board, line, index);
      if (shorter) line.splice(index, Infinity, ...shorter);
      yield 1;
    }
  }
}

/** The same line with no move of a whole column to an empty one. The two columns swap their parts instead. */
export function withoutIdleMoves(state: State, line: Line): Move[] {
  const board = Board.collected(state);
  const piles = Array.from({ length: WASTE + 1 }, (_, pile) => pile);
  return line.flatMap((planned) => {
    const [from, to] = [piles[fromOf(planned)], piles[toOf(planned)]];
    const move = planned === DRAW ? DRAW : moveOf(movedBy(planned), from, to, opensColumn(planned));
    const run = board.runAt(from);
    if (opensColumn(move) && from !== WASTE && !board.table.without(run, countFrom(run, movedBy(move)))) {
      [piles[fromOf(planned)], piles[toOf(planned)]] = [to, from];
      return [];
    }
    board.play(move);
    return move;
  });
}

/** The same line, with every supermove spelled out as the single moves that it stands for. */
export function spellOut(state: State, line: Line): Move[] {
  const board = Board.collected(state);
  const { columns, table } = board;
  const singles: Move[] = [];

  function play(move: Move): void {
    singles.push(move);
    board.play(move);
  }

  /** Moves all but the lowest cards of a column. Any of them may turn safe on the way, and go up instead. */
  function carry(from: number, kept: number, to: number): void {
    const height = table.height(columns[from]);
    if (height <= kept) return;
    if (height === kept + 1) return play(moveOf(topOf(columns[from]), from, to, !columns[to]));
    const spare = board.emptyColumns() - (columns[to] ? 0 : 1);
    const parking = columns.findIndex((column, pile) => !column && pile !== to);
    // Park no more cards than it takes to let the rest move with one column fewer.
    carry(from, Math.min(kept + 2 ** (spare - 1), height - 1), parking);
    carry(from, kept, to);
    carry(parking, 0, to);
  }

  for (const move of line) {
    const from = fromOf(move);
    if (move === DRAW || from === WASTE || toOf(move) === FOUNDATION) play(move);
    else carry(from, table.height(columns[from]) - countFrom(columns[from], movedBy(move)), toOf(move));
  }
  return singles;
}

/**
 * The commands of a line, safe cards included, one by one as the engine accepts them.
 * @throws if the engine disagrees with the search, which would be a bug
 */
export function* commandsOf(state: State, line: Line): Generator<Play, void> {
  const board = new Board(state);
  const pileId = (pile: number): PileId => (pile === WASTE ? 'waste' : `column-${pile + 1}`);
  for (let index = 0; state.status !== 'won';) {
    const move = board.safeMove() || line[index++];
    const from = fromOf(move);
    const to = toOf(move) === FOUNDATION ? 'foundation' : pileId(toOf(move));
    const count = countFrom(board.runAt(from), movedBy(move));
    const result = decide(state, move === DRAW ? { type: 'draw' } : { type: 'move', from: pileId(from), to, count });
    if (!result.ok) throw new Error(`The solver's line was refused: ${result.refusal.message}`);
    const [event] = result.events;
    yield event.type === 'moved' ? { type: 'move', from: event.from, to: event.to, count } : { type: 'draw' };
    state = result.events.reduce(evolve, state);
    board.apply(move);
  }
}
