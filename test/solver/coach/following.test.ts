// Follows hints of both kinds to the end, and checks each one on the way.
import fc from 'fast-check';
import { FAMILY, cardsIn, createGame, isSafe, legalMoves } from 'forty-thieves';
import type { Face, Game, GameEvent, State } from 'forty-thieves';
import { findWinnableDeal, hint, review, type Reason } from 'forty-thieves/solver';
import { expect, test } from 'vitest';
import { FULL, given, move } from '../../support/positions.js';
import { SEEDED, anyFamilyRules } from '../support.js';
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
  const canMove = () => legalMoves(before).some(({ type }) => type === 'move');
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
      return first.type !== 'moved' && canMove() === (reason.code === 'nothing-better');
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

const movesWholeColumn = ({ before, events: [first] }: Turn) =>
  first.type === 'moved' &&
  [first.from, first.to].every((pile) => pile.startsWith('column')) &&
  !cardsIn(before, first.to).length &&
  cardsIn(before, first.from).length === first.cards.length;

function keyOf({ columns, faceDown, waste, stock, pass, rules }: State): string {
  const piles = [...columns, waste, stock].map((cards) => cards.map(({ id }) => id).join());
  return [...piles, faceDown, rules.passes === 'unlimited' ? '' : pass].join('/');
}

/** Gives the codes of the reasons that were met. */
function followSoundly(game: Game, options: object): string[] {
  const hinted: Omit<Turn, 'events'>[] = [];
  expect(follow(game, options, ({ reason }) => hinted.push({ reason, before: game.state })).kind).toBe('none');
  const turns = hinted.map((turn, at) => ({ ...turn, events: game.turns[at] }));
  const unsound = turns.filter(
    (turn, at) => !comesTrue(turns.slice(at)) || !namesOnlyCardsOnShow(turn) || movesWholeColumn(turn),
  );
  expect(unsound.map(({ reason, before }) => [before.moves, reason])).toEqual([]);
  expect(new Set(turns.map(({ before }) => keyOf(before))).size).toBe(turns.length);
  return turns.map(({ reason }) => reason.code);
}

const GAMES = ['standard', 'hard', 'classic', ...Object.keys(FAMILY)];
/** Set ROUNDS for a longer check after a change to the hints. */
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const anyDeal = fc.integer({ min: 1, max: 1e6 });

test.each(GAMES)('under %s, hints that peek win and those that do not end, each with a true reason', (rules) => {
  fc.assert(
    fc.property(anyDeal, fc.boolean(), (from, autoCollect) => {
      const { deal, plan } = findWinnableDeal({ rules, from, work: 1e6 })!;
      const game = createGame({ deal, rules, autoCollect });
      followSoundly(game, { plan, work: 1 });
      expect(game.state.status).toBe('won');
      followSoundly(createGame({ deal, rules, autoCollect: !autoCollect }), { peek: false });
    }),
    { seed: GAMES.indexOf(rules), numRuns: ROUNDS, endOnFailure: true },
  );
});

test('hints that do not peek come to an end on any table, under any moves and passes', () => {
  fc.assert(
    fc.property(anyFamilyRules, anyDeal, (rules, deal) => {
      followSoundly(createGame({ deal, rules, autoCollect: true }), { peek: false });
    }),
    { ...SEEDED, numRuns: 2 * ROUNDS, endOnFailure: true },
  );
});

test('Easy 8870, whose plan has a shortcut through another talon, and Indian 2, with lone cards, give every reason', () => {
  const games = [createGame({ deal: 8870, rules: 'easy' }), createGame({ deal: 2, rules: 'indian' })];
  const codes = games.flatMap((game) => followSoundly(game, { work: 750_000 }));
  expect(games.map(({ state }) => state.status)).toEqual(['won', 'won']);
  expect(new Set(codes).size).toBe(9);
});

test.each([
  ['hard', 247, false],
  ['emperor', 3, true],
])('following the hints that do not peek earns no verdict under %s, on deal %i', (rules, deal, autoCollect) => {
  const game = createGame({ deal, rules, autoCollect });
  follow(game, { peek: false });
  expect(review(game, { work: 1 }).turns.filter(({ verdict }) => verdict)).toEqual([]);
});

test('a move is explained by what it leads to', () => {
  expect(hint(given({ ...FULL, 1: '9D 5H', 2: '6H', waste: '8D' }, 'hard'), { work: 1, peek: false })).toMatchObject({
    command: move(1, 2, 1),
    reason: { code: 'plays-waste', card: { rank: 8, suit: 'diamonds' }, moves: 2 },
  });
});
