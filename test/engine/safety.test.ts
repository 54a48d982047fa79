// Safety is held against a naive statement of the rules, which tries every single move and knows nothing of safety.
import { isSafe, parsePosition } from 'forty-thieves';
import { expect, test } from 'vitest';
import { random } from './support.js';

const SUITS = ['clubs', 'spades', 'hearts', 'diamonds'];
const BUILDS = {
  suit: (card, onto) => card.suit === onto.suit,
  alternate: (card, onto) => card.suit >> 1 !== onto.suit >> 1,
  'other-suit': (card, onto) => card.suit !== onto.suit,
};
const name = ({ rank, suit }) => 'A23456789TJQK'[rank - 1] + 'CSHD'[suit];

/** An ending on eight columns. Kings lie on their queens or worse, so that room is scarce and each place matters. */
function ending(pick) {
  const heights = Array.from({ length: 8 }, (_, foundation) => (foundation < 2 ? 11 - pick(2) * pick(4) : 11));
  heights[4] -= pick(4);
  heights[5] -= pick(4);
  const columns = heights.map((_, foundation) => [{ rank: 13, suit: foundation >> 1 }]);
  heights.forEach((height, foundation) => {
    const suit = foundation >> 1;
    for (let rank = height + 1; rank < 13; rank++) {
      if (rank === 12 && (suit % 2 || pick(3) === 0)) columns[foundation].unshift({ rank, suit });
      else columns[pick(3) * 2].splice(1 + pick(4), 0, { rank, suit });
    }
  });
  return { heights, columns };
}

const foundationFor = (heights, card) =>
  heights.findIndex((height, at) => at >> 1 === card.suit && height === card.rank - 1);

function sentUp({ heights, columns }, from) {
  const card = columns[from].at(-1);
  const to = card ? foundationFor(heights, card) : -1;
  if (to >= 0) return { heights: heights.with(to, card.rank), columns: columns.with(from, columns[from].slice(0, -1)) };
}

function* successors(table, build) {
  const { heights, columns } = table;
  for (const from of columns.keys()) if (sentUp(table, from)) yield sentUp(table, from);
  for (const [from, source] of columns.entries()) {
    for (const [to, target] of columns.entries()) {
      const [card, onto] = [source.at(-1), target.at(-1)];
      if (!card || (onto && !(onto.rank === card.rank + 1 && BUILDS[build](card, onto)))) continue;
      yield { heights, columns: columns.with(from, source.slice(0, -1)).with(to, [...target, card]) };
    }
  }
}

function canWin(table, build, seen = new Set()) {
  if (table.columns.every((column) => !column.length)) return true;
  const key = `${table.columns.map((column) => column.map(name).join('')).sort()}`;
  if (seen.size === seen.add(key).size) return false;
  for (const next of successors(table, build)) if (canWin(next, build, seen)) return true;
  return false;
}

function stateOf({ heights, columns }, build) {
  const tops = heights.map((rank, foundation) => name({ rank, suit: foundation >> 1 }));
  const lines = columns.map((cards, index) => `${index + 1}: ${cards.map(name).join(' ')}`);
  return parsePosition([`foundations: ${tops.join(' ')}`, ...lines].join('\n'), `8x4-${build}`);
}

test.each(Object.keys(BUILDS))('building by %s, a safe card never loses a game', (build) => {
  const pick = random(40);
  const sent = [];
  for (let round = 0; round < 1000; round++) {
    const table = ending(pick);
    for (const [from, column] of table.columns.entries()) {
      const next = sentUp(table, from);
      if (!next) continue;
      const { rank, suit } = column.at(-1);
      const state = stateOf(table, build);
      sent.push({
        safe: isSafe(state, { rank, suit: SUITS[suit] }),
        ownSuitIsReady: table.heights.slice(2 * suit, 2 * suit + 2).every((height) => height >= rank - 1),
        lost: !canWin(next, build) && canWin(table, build),
      });
    }
  }
  expect(sent.filter(({ safe }) => safe).length).toBeGreaterThan(100);
  expect(sent.filter(({ safe, lost }) => safe && lost)).toEqual([]);
  // The endings are tight enough to catch a looser rule.
  expect(sent.some(({ lost, ownSuitIsReady }) => lost && ownSuitIsReady === (build !== 'suit'))).toBe(true);
});
