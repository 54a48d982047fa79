import fc from 'fast-check';
import * as engine from 'forty-thieves';
import { expect, test } from 'vitest';
import { COLLECT, move, REDO, RESTART, text, UNDO } from '../support/positions.js';
import { anyRules } from './support.js';

const { cardsIn, createGame, decide, evolve, formatPosition, legalMoves, loadGame, parsePosition, replay } = engine;

const COLUMNS = Array.from({ length: 13 }, (_, index) => `column-${index + 1}`);
const PILES = ['stock', 'waste', ...COLUMNS, ...Array.from({ length: 8 }, (_, index) => `foundation-${index + 1}`)];

/** Late positions, where runs, empty columns, redeals and wins are common. */
const lateLayouts = fc
  .tuple(fc.array(fc.integer({ min: 4, max: 13 }), { minLength: 8, maxLength: 8 }), fc.infiniteStream(fc.nat(13)))
  .map(([heights, picks]) => {
    const labels = ['stock', 'waste', 1, 2, 3, 4, 5, 6, 7, 8];
    const piles = labels.map(() => []);
    const card = (rank, foundation) => 'A23456789TJQK'[rank - 1] + 'CSHD'[foundation % 4];
    heights.forEach((height, foundation) => {
      for (let rank = 13, pile = 2; rank > height; rank--) {
        const pick = picks.next().value;
        if (pick < labels.length && rank % 3 === pick % 3) pile = pick;
        piles[pile].push(card(rank, foundation));
      }
    });
    const lines = labels.map((label, index) => `${label}: ${piles[index].join(' ')}`);
    return { position: [`foundations: ${heights.map(card).join(' ')}`, ...lines].join('\n') };
  });

const games = fc
  .tuple(
    fc.oneof(fc.record({ deal: fc.integer({ min: 1, max: Number.MAX_SAFE_INTEGER }) }), lateLayouts),
    anyRules,
    fc.boolean(),
    fc.array(fc.nat(999), { maxLength: 80, size: 'max' }),
  )
  .map(([start, rules, autoCollect, picks]) => () => {
    const game = createGame({ ...start, rules, autoCollect });
    for (const pick of picks) {
      const plays = legalMoves(game.state);
      if (pick === 500) game.send(RESTART);
      else if (pick % 40 === 1) game.setAutoCollect(!game.autoCollect);
      else game.send([UNDO, REDO, COLLECT][(pick % 20) - 2] ?? plays[pick % plays.length] ?? UNDO);
    }
    return game;
  });

// Playing the games takes most of the time, so they are played once, and each check gets a copy.
const played = fc.sample(games, 50).map((play) => play());
const forAnyGame = (check) => () => played.forEach((game) => check(loadGame(game.save())));

const everyMove = ['stock', 'waste', 'foundation-1', ...COLUMNS].flatMap((from, row) =>
  [undefined, 'foundation', ...PILES].map((to, place) => move(from, to, [undefined, 1, 2, 3][(row + place) % 4])),
);

test(
  'the 104 cards are conserved',
  forAnyGame(({ state }) => {
    const ids = PILES.flatMap((pile) => cardsIn(state, pile).map(({ id }) => id));
    expect(ids.sort((a, b) => a - b)).toEqual([...Array(104).keys()]);
  }),
);

test(
  'a refusal changes nothing',
  forAnyGame((game) => {
    const [state, save] = [game.state, game.save()];
    let heard = 0;
    game.subscribe(() => heard++);
    for (const command of everyMove) if (!decide(state, command).ok) game.send(command);
    expect(game.state).toBe(state);
    expect([game.save(), heard]).toEqual([save, 0]);
  }),
);

test(
  'all that legalMoves lists is accepted, and all that is accepted resolves to one that it lists',
  forAnyGame(({ state }) => {
    const listed = legalMoves(state);
    for (const play of listed) expect(decide(state, play).ok).toBe(true);
    for (const play of [{ type: 'draw' }, ...everyMove]) {
      const [event] = decide(state, play).events ?? [];
      if (event) expect(listed).toContainEqual(event.cards ? move(event.from, event.to, event.cards.length) : play);
    }
  }),
);

test(
  'replay equals the live state, also through JSON',
  forAnyGame((game) => expect(replay(JSON.parse(JSON.stringify(game.events)))).toEqual(game.state)),
);

test(
  'undo then redo is the identity',
  forAnyGame((game) => {
    const before = [game.state, game.events, game.save()];
    if (game.send(UNDO).ok) game.send(REDO);
    expect([game.state, game.events, game.save()]).toEqual(before);
  }),
);

test(
  'the state at each turn is that of the log so far',
  forAnyGame((game) => {
    let state = replay(game.events.slice(0, game.events.length - game.turns.flat().length));
    expect(game.stateAt(0)).toEqual(state);
    game.turns.forEach((events, turn) => {
      state = events.reduce(evolve, state);
      expect(JSON.stringify(game.stateAt(turn + 1))).toBe(JSON.stringify(state));
    });
  }),
);

test('save then load is the identity, history included', () => {
  for (const game of fc.sample(games, 25).map((play) => play())) {
    const loaded = loadGame(game.save());
    expect([loaded.state, loaded.events, loaded.autoCollect]).toEqual([game.state, game.events, game.autoCollect]);
    for (const command of [REDO, UNDO]) {
      for (let more = true; more;) {
        const result = game.send(command);
        expect(loaded.send(command)).toEqual(result);
        more = result.ok;
      }
    }
  }
});

test(
  'a position’s text round-trips',
  forAnyGame(({ state }) => {
    const read = parsePosition(formatPosition(state));
    const faces = (table) => [
      table.rules,
      table.faceDown,
      table.pass,
      table.status,
      PILES.map((pile) => text(cardsIn(table, pile))),
    ];
    expect(faces(read)).toEqual(faces(state));
    expect(formatPosition(read)).toBe(formatPosition(state));
  }),
);

test('every legal supermove could be made by single moves through empty columns', () => {
  const carry = (state, from, to, count, [spare, ...others]) => {
    if (count === 1) return decide(state, move(from, to, 1)).events.reduce(evolve, state);
    const half = count >> 1;
    const parked = carry(state, from, spare, half, others);
    return carry(carry(parked, from, to, count - half, others), spare, to, half, others);
  };
  let checked = 0;
  forAnyGame((game) => {
    const state = { ...game.state, rules: { ...game.state.rules, moves: 'supermove' } };
    for (const play of legalMoves(state).filter(({ count }) => count > 1)) {
      const spares = engine
        .pilesOf(state)
        .columns.filter((column) => column !== play.to && !cardsIn(state, column).length);
      const stepwise = carry(
        { ...state, rules: { ...state.rules, moves: 'single' } },
        play.from,
        play.to,
        play.count,
        spares,
      );
      expect(stepwise.columns).toEqual(decide(state, play).events.reduce(evolve, state).columns);
      checked++;
    }
  })();
  expect(checked).toBeGreaterThan(20);
});

test('any value given to send is applied or refused', () => {
  const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true, withBoxedValues: true });
  const field = fc.oneof(anything, fc.constantFrom(...PILES, 1, Symbol('pile')));
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const values = fc.oneof(anything, fc.record({ type: fc.constant('move'), from: field, to: field, count: field }));
  const refusedOrApplied = (value) => {
    const result = createGame({ deal: 1 }).send(value);
    expect(result.ok ? result.events.length : result.refusal.message).toBeTruthy();
  };
  fc.assert(fc.property(values, refusedOrApplied), { numRuns: 1000 });
  [revoked.proxy, { type: revoked.proxy }].forEach(refusedOrApplied);
});

test('any text given to the readers is read, or gets our own error', () => {
  const spliced = fc
    .tuple(
      fc.nat(played.length - 1),
      fc.boolean(),
      fc.nat(500),
      fc.nat(5),
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.json(),
    )
    .map(([index, asSave, at, length, noise, json]) => {
      const game = played[index];
      const good = asSave ? game.save() : formatPosition(game.state);
      const fields = ['version', 'rules', 'deal', 'position', 'autoCollect', 'turns', 'undone'];
      if (asSave && length > 3) return `${good.slice(0, -1)},"${fields[at % fields.length]}":${json}}`;
      return good.slice(0, at % good.length) + noise + good.slice((at % good.length) + length);
    });
  const readOrRejected = (input) => {
    for (const read of [loadGame, parsePosition]) {
      try {
        read(input);
      } catch (error) {
        expect(error).toBeInstanceOf(engine.FortyThievesError);
      }
    }
  };
  fc.assert(fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), spliced), readOrRejected), { numRuns: 400 });
});
