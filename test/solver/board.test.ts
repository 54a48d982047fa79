// The solver restates the rules on a board of its own. These tests hold that board to the engine.
import fc from 'fast-check';
import { createGame, isSafe, legalMoves, parsePosition, type State } from 'forty-thieves';
import { describe, expect, test } from 'vitest';
import { position } from '../support/positions.js';
import * as solver from './internals.js';
import { SEEDED, after, anyFamilyRules, random } from './support.js';

const { Board, Positions, FOUNDATION, WASTE, countFrom, faceOf, fromOf, movedBy, toOf, topOf } = solver;
type Board = InstanceType<typeof Board>;

const pileOf = (name: string) => (name.startsWith('column') ? Number(name.slice('column-'.length)) - 1 : WASTE);

function solverMoves(board: Board): Map<string, number> {
  const list = new Int32Array(solver.MOST_MOVES);
  const moves = [...list.subarray(0, solver.listMoves(board, board.moves, list))];
  const named = (move: number) =>
    `${fromOf(move)}>${toOf(move)}×${countFrom(board.runAt(fromOf(move)), movedBy(move))}`;
  return new Map(moves.map((move) => [named(move), move]));
}

/** All but those that the solver spares itself: to a later empty column, or of a whole column to an empty one. */
function engineMoves(state: State) {
  const firstEmpty = state.columns.findIndex((cards) => !cards.length);
  const moves = legalMoves(state).flatMap((play) => {
    if (play.type !== 'move') return [];
    const [from, to] = [pileOf(play.from), pileOf(play.to)];
    const opens = to !== FOUNDATION && !state.columns[to].length;
    if (opens && (to !== firstEmpty || play.count === state.columns[from]?.length)) return [];
    return [[`${from}>${to}×${play.count}`, play] as const];
  });
  return new Map(moves);
}

function facesIn({ table }: Board, column: number): number[] {
  const faces = [];
  for (; column; column = table.under(column)) faces.unshift(topOf(column));
  return faces;
}

test('in random games of any variant, the board has the moves, the cards and the safe cards of the engine', () => {
  let longMoves = 0;
  fc.assert(
    fc.property(anyFamilyRules, fc.integer({ min: 1, max: 1e6 }), (rules, deal) => {
      let { state } = createGame({ deal, rules });
      const board = new Board(state);
      const pick = random(deal);
      for (let turn = 0; turn < 90; turn++) {
        const [ours, theirs] = [solverMoves(board), engineMoves(state)];
        const tops = state.columns.flatMap((cards) => cards.slice(-1));
        const names = [...theirs.keys()].sort();
        const mayDraw = state.stock.length > 0 || (state.waste.length > 0 && state.pass !== rules.passes);
        expect({
          moves: [...ours.keys()].sort(),
          columns: [...board.columns].map((column) => facesIn(board, column)),
          safe: tops.map((card) => board.isSafe(faceOf(card))),
          mayDraw: board.canDraw(),
        }).toEqual({
          moves: names,
          columns: state.columns.map((cards) => cards.map(faceOf)),
          safe: tops.map((card) => isSafe(state, card)),
          mayDraw,
        });
        const name = names[pick(names.length + 1)];
        if (!name && !mayDraw) break;
        if (name && !name.endsWith('×1')) longMoves++;
        state = after(state, theirs.get(name) ?? { type: 'draw' });
        board.apply(ours.get(name) ?? solver.DRAW);
      }
    }),
    { ...SEEDED, numRuns: 24 },
  );
  expect(longMoves).toBeGreaterThan(20);
});

test.each(['suit', 'alternate', 'other-suit'])(
  'building by %s, it has the engine’s safe cards at every height',
  (build) => {
    const pick = random(40);
    let safeCards = 0;
    for (let round = 0; round < 60; round++) {
      const lowest = 1 + pick(10);
      const tops = [...'CCSSHHDD'].map((suit) => 'A23456789TJQK'[lowest - 1 + (pick(4) ? 0 : pick(3))] + suit);
      const state = parsePosition(position({ foundations: tops.join(' ') }), `10x4-${build}`);
      const board = new Board(state);
      const safe = state.stock.filter((card) => isSafe(state, card));
      expect(state.stock.filter((card) => board.isSafe(faceOf(card)))).toEqual(safe);
      safeCards += safe.length;
    }
    expect(safeCards).toBeGreaterThan(100);
  },
);

test('a supermove is spelled out even when its cards turn safe on the way', () => {
  const piles = { foundations: '7C 7C KS KS KH KH KD KD', 1: '8C 8C TC 9C', 2: 'JC', stock: '9C TC JC QC QC KC KC' };
  const state = parsePosition(position(piles), 'classic');
  const ten = faceOf({ rank: 10, suit: 'clubs' });
  const line = solver.spellOut(state, [solver.moveOf(ten, 0, 1, false), ...Array(7).fill(solver.DRAW)]);
  expect([...solver.commandsOf(state, line)].reduce(after, state).status).toBe('won');
});

describe('a set of positions', () => {
  const board = new Board(createGame({ deal: 1 }).state);

  test('tells apart so many that some must share a hash', () => {
    const count = 300_000;
    const set = new Positions(board, count);
    const pick = random(40);
    for (let index = 0; index < count; index++) {
      board.columns[0] = 2 * index;
      board.columns[1] = 2 * pick(1e9) + 1;
      set.add();
    }
    expect(set.size).toBe(count);
  });

  test('does not count the order of the columns', () => {
    const set = new Positions(board, 2);
    set.add();
    board.columns.reverse();
    expect(set.add()).toBe(false);
  });
});
