import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compact, EMPTY_LEDGER, merge, talliesOf, withFact } from '../../src/controller/records/ledger.js';

const device = fc.nat(2);
const step = fc.oneof(fc.record({ plays: device, games: fc.nat(70) }), fc.record({ from: device, to: device }));

test('however three devices play and import from each other, each game counts once in the end', () => {
  const check = (steps) => {
    const ledgers = Array(3).fill(EMPTY_LEDGER);
    const add = (from, to) => (ledgers[to] = compact(merge(ledgers[to], { ...ledgers[from], origin: '' })));
    let won = 0;
    for (const { plays, games, from, to } of steps) {
      if (plays === undefined) add(from, to);
      for (let game = 0; game < games; game++) {
        const fact = { game: `${++won}`, what: 'won', rules: 'standard', at: won };
        ledgers[plays] = withFact(ledgers[plays], fact, `device ${plays}`);
      }
      if (games) ledgers[plays] = compact(ledgers[plays]);
    }
    add(1, 0);
    add(2, 0);
    expect(talliesOf(ledgers[0]).standard?.unaided.won ?? 0).toBe(won);
  };
  fc.assert(fc.property(fc.array(step, { minLength: 12, maxLength: 20 }), check), { seed: 40, numRuns: 25 });
});
