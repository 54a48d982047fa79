import { cardsIn, createGame, isSafe, legalMoves, type Face, type GameEvent, type State } from 'forty-thieves';
import { findWinnableDeal, hint, type Reason } from 'forty-thieves/solver';
import { expect, test } from 'vitest';
import { FULL, given, move } from '../../support/positions.js';
import { follow } from './support.js';

interface Turn {
  reason: Reason;
  before: State;
  events: readonly GameEvent[];
}

const shows = (card: Face | undefined, face: Face) => card?.rank === face.rank && card.suit === face.suit;

/** Whether the reason of the first of these turns comes true in them. */
function comesTrue(turns: Turn[]): boolean {
  const { reason, before, events } = turns[0];
  const [first] = events;
  const soon = turns.slice(0, 'moves' in reason ? reason.moves : 1);
  const moves = soon.flatMap((turn) => turn.events).filter((event) => event.type === 'moved');
  const canMove = legalMoves(before).some(({ type }) => type === 'move');
  const leftIn = (pile) =>
    moves.reduce(
      (left, { from, to, cards }) => {
        const now = left.at(-1)! + (to === pile ? cards.length : 0) - (from === pile ? cards.length : 0);
        return [...left, now];
      },
      [cardsIn(before, pile).length],
    );

  switch (reason.code) {
    case 'no-move':
    case 'nothing-better':
      return first.type !== 'moved' && canMove === (reason.code === 'nothing-better');
    case 'goes-up':
      return (
        shows(moves[0].cards[0], reason.card) && /^f/.test(moves[0].to) && isSafe(before, reason.card) === reason.safe
      );
    case 'frees-card': {
      const tops = [before.waste, ...before.columns].map((pile) => pile.at(-1));
      return moves.some(({ cards: [card], to }) => shows(card, reason.card) && /^f/.test(to) && !tops.includes(card));
    }
    case 'empties-column':
      return leftIn(reason.column)[0] > 0 && leftIn(reason.column).includes(0);
    case 'turns-up':
      return moves.some(({ from, revealed }) => from === reason.column && revealed);
    case 'plays-waste':
      return moves.some(({ from, cards }) => from === 'waste' && shows(cards[0], reason.card));
    case 'builds-run':
      return shows(moves[0].cards[0], reason.card) && shows(cardsIn(before, moves[0].to).at(-1), reason.onto);
    case 'uncovers':
      return shows(cardsIn(before, moves[0].from).at(-1 - moves[0].cards.length), reason.card);
  }
}

function namesOnlyCardsOnShow({ reason, before }: Turn): boolean {
  const onShow = [...before.waste, ...before.columns.flatMap((cards, index) => cards.slice(before.faceDown?.[index]))];
  const named = Object.values(reason).filter((fact) => typeof fact === 'object');
  return named.every((face) => !('id' in face) && onShow.some((card) => shows(card, face)));
}

test('every reason comes true, and names no hidden card', () => {
  const codes = new Set();
  for (const [index, rules] of ['classic', 'emperor'].entries()) {
    const { deal } = findWinnableDeal({ rules, from: 1, work: 1e6 })!;
    for (const peek of [true, false]) {
      const game = createGame({ deal, rules, autoCollect: peek === (index % 2 === 0) });
      const hinted: Omit<Turn, 'events'>[] = [];
      follow(game, { peek }, ({ reason }) => hinted.push({ reason, before: game.state }));
      const turns = hinted.map((turn, at) => ({ ...turn, events: game.turns[at] }));
      const untrue = turns.filter((turn, at) => !comesTrue(turns.slice(at)) || !namesOnlyCardsOnShow(turn));
      expect(untrue.map(({ reason }) => reason)).toEqual([]);
      for (const { reason } of turns) codes.add(reason.code);
    }
  }
  expect(codes.size).toBe(9);
});

test('a move is explained by what it leads to', () => {
  expect(hint(given({ ...FULL, 1: 'KD 9D 5H', 2: '6H', waste: '8D' }, 'hard'), { work: 1, peek: false })).toMatchObject(
    {
      command: move(1, 2, 1),
      reason: { code: 'plays-waste', card: { rank: 8, suit: 'diamonds' }, moves: 2 },
    },
  );
});
