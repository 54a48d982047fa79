import { expect, test } from 'vitest';
import { faceAt } from '../../src/solver/search/packing.js';
import { Room, addTo, fewestColumns } from '../../src/solver/search/room.js';

function handOf(...ranks: number[]) {
  const hands = new Int32Array(4);
  for (const rank of ranks) addTo(hands, faceAt(0, rank));
  return hands;
}

test.each([
  ['nothing', [], 0],
  ['a king', [13], 0],
  ['a 5, so that one 6 to king must wait', [5], 1],
  ['both 5s, so that two runs must', [5, 5], 2],
  ['a 5 and a 6, which leave no gap', [5, 6], 1],
  ['a 5 and a 9, which cuts the waiting run in two', [5, 9], 2],
])('the columns that a suit needs without %s', (_, ranks, columns) => {
  const room = new Room();
  room.reset();
  expect(room.neededWithout(handOf(...ranks))).toBe(columns);
  for (const rank of ranks) room.setAside(faceAt(0, rank));
  expect(room.needed).toBe(columns);
});

test('a card is held back from the higher foundation to be a parent, unless it is up already', () => {
  // The second 2 can lie on the 3, which can lie on a column's 4.
  const [hand] = handOf(1, 2, 2, 3);
  const [tops] = handOf(4);
  expect([fewestColumns(hand, tops, 2), fewestColumns(hand, tops, 3), fewestColumns(hand, 0, 2)]).toEqual([0, 1, 1]);
});
