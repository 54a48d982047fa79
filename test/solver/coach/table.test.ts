// The coach restates the rules on a table of its own. This holds that table to the engine.
import fc from 'fast-check';
import { createGame, legalMoves, type Play, type State } from 'forty-thieves';
import { expect, test } from 'vitest';
import { coachTable, movesOn } from '../internals.js';
import { SEEDED, anyFamilyRules, random } from '../support.js';

const { FOUNDATION, Table, WASTE, faceFor, faceOf, moveOf } = coachTable;
type Table = InstanceType<typeof Table>;

const pileOf = (name: string) => (name === 'waste' ? WASTE : /^f/.test(name) ? FOUNDATION : Number(name.slice(7)) - 1);
const moveFor = (play: Play) => (play.type === 'move' ? moveOf(pileOf(play.from), pileOf(play.to!), play.count!) : 0);

/** Every move that the table accepts, of all that can be written. */
function acceptedBy(table: Table): number[] {
  const start = table.bytes.slice();
  const columns = [...Array(table.columns).keys()];
  const accepted = [];
  for (const from of [...columns, WASTE]) {
    const height = facesIn(table, from).length;
    for (const to of [...columns, FOUNDATION]) {
      for (let count = 1; count <= (from === WASTE || to === FOUNDATION ? 1 : height + 1); count++) {
        if (from === to || !table.tryPlay(moveOf(from, to, count))) continue;
        accepted.push(moveOf(from, to, count));
        table.bytes.set(start);
      }
    }
  }
  return accepted;
}

function facesIn({ tops, under }: Table, pile: number): number[] {
  const faces = [];
  for (let card = tops[pile]; card; card = under[card]) faces.unshift(faceOf(card));
  return faces;
}

function seenOn(table: Table) {
  return JSON.stringify({
    columns: Array.from({ length: table.columns }, (_, pile) => [table.hidden[pile], facesIn(table, pile)]),
    waste: facesIn(table, WASTE),
    up: table.cardsUp,
    coming: [...table.coming].flatMap((count, face) => Array(count).fill(face)),
    canDraw: table.canDraw,
  });
}

function seenIn(state: State) {
  const hidden = (pile: number) => state.faceDown?.[pile] ?? 0;
  const unseen = [...state.stock, ...state.columns.flatMap((cards, pile) => cards.slice(0, hidden(pile)))];
  return JSON.stringify({
    columns: state.columns.map((cards, pile) => [hidden(pile), cards.slice(hidden(pile)).map(faceFor)]),
    waste: state.waste.map(faceFor),
    up: state.foundations.flat().length,
    coming: unseen.map(faceFor).sort((one, other) => one - other),
    canDraw: state.stock.length > 0 || (state.waste.length > 0 && state.pass !== state.rules.passes),
  });
}

test('in random games of any variant, the table has the moves, the cards and the collection of the engine', () => {
  const met = { runs: 0, turnUps: 0, redeals: 0 };
  fc.assert(
    fc.property(anyFamilyRules, fc.integer({ min: 1, max: 1e6 }), (given, deal) => {
      // Under `single` the table moves as supermoves do, and the hint spells them out.
      const rules = given.moves === 'single' ? { ...given, moves: 'supermove' as const } : given;
      const dealt = createGame({ deal, rules }).state;
      const game = createGame({ deal, rules, autoCollect: true });
      const table = new Table(dealt);
      const pick = random(deal);
      table.collect();
      for (let turn = 0; turn < 170; turn++) {
        for (; table.uncovered; met.turnUps++) {
          const pile = 31 - Math.clz32(table.uncovered);
          table.turnUp(pile, faceFor(dealt.columns[pile][table.hidden[pile] - 1]));
        }
        const { state } = game;
        const moves = legalMoves(state).filter(({ type }) => type === 'move');
        const legal = [...new Set(moves.map(moveFor))];
        expect(seenOn(table)).toBe(seenIn(state));
        expect(acceptedBy(table).sort().join()).toBe(legal.sort().join());
        expect(movesOn(table).filter((move) => !legal.includes(move))).toEqual([]);

        const play = pick(2) || !table.canDraw ? moves[pick(moves.length)] : undefined;
        if (!game.send(play ?? { type: 'draw' }).ok) break;
        if (play) table.play(moveFor(play));
        else if (table.stock) table.draw(faceFor(state.stock.at(-1)!));
        else expect(table.redeal()).toEqual(game.state.stock.map(faceFor));
        met.runs += Number(play?.type === 'move' && play.count > 1);
        met.redeals += game.state.pass - state.pass;
      }
    }),
    { ...SEEDED, numRuns: 10 },
  );
  for (const count of Object.values(met)) expect(count).toBeGreaterThan(0);
});
