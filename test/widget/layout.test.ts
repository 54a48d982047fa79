import { createGame, parsePosition } from 'forty-thieves';
import { describe, expect, test } from 'vitest';
import { hitAt } from '../../widget/src/input/hits.js';
import { cardBox } from '../../widget/src/view/table/geometry.js';
import { layOut } from '../../widget/src/view/table/layout.js';
import { sceneOf } from '../../widget/src/view/table/scene.js';
import { position } from '../support/positions.js';

/** The table's own size in each window, and the least strip of a column of 16 beside a waste of 48. */
const TABLES = [
  ['320 × 568', 304, 465, 12],
  ['390 × 780', 374, 620, 17],
  ['568 × 320', 488, 276, 14],
  ['640 × 300', 560, 254, 12],
  ['844 × 340', 764, 296, 14],
  ['1366 × 650', 1350, 505, 22],
  ['1920 × 1080', 1904, 935, 22],
];
const SETTINGS = [{}, { largeIndices: true }, { stockLeft: true, pairedFoundations: true }];

const fresh = createGame({ deal: 1 }).state;
const CARDS = [...fresh.stock, ...fresh.columns.flat()];

/** Only the lengths of its piles matter here: the first column is as long as a game can build. */
function crowded(columns: number, waste: number, rules = fresh.rules) {
  const rest = Array.from({ length: columns - 1 }, (_, at) => [CARDS[16 + at]]);
  return { ...fresh, rules, columns: [CARDS.slice(0, 16), ...rest], waste: CARDS.slice(30, 30 + waste), stock: [] };
}

const sceneIn = (width, height, state, settings = {}) => sceneOf(layOut({ width, height }, state, settings), state, {});
const boxesOf = ({ layout }, { spot, poses }) =>
  [spot.home, ...poses.map(({ place }) => place)].map((place) => cardBox(place, layout.cardWidth));
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const pileOf = (scene, name) => scene.piles.find(({ spot }) => spot.pile === name);
const rulesWith = (columns) => createGame({ deal: 1, rules: `${columns}x3-suit:single:1` }).state.rules;

describe.each(TABLES)('in a window of %s', (_, width, height, leastStrip) => {
  test.each([8, 9, 10, 11, 12, 13])(
    'with %i columns, every card is on the table, and no pile lies on another',
    (columns) => {
      for (const settings of SETTINGS) {
        for (const waste of [0, 20, 64]) {
          const scene = sceneIn(width, height, crowded(columns, waste, rulesWith(columns)), settings);
          const piles = scene.piles.map((pile) => ({ name: pile.spot.pile, boxes: boxesOf(scene, pile) }));
          const faults = piles.flatMap(({ name, boxes }, at) => [
            ...boxes
              .filter((box) => box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height)
              .map(() => name),
            ...piles
              .slice(at + 1)
              .filter((other) => other.boxes.some((a) => boxes.some((b) => overlap(a, b))))
              .map((other) => `${name} on ${other.name}`),
          ]);
          expect(faults, JSON.stringify({ settings, waste })).toEqual([]);
        }
      }
    },
  );

  test.each(SETTINGS)(
    'each card of the longest column and of a deep waste can be read and hit, with %j',
    (settings) => {
      const scene = sceneIn(width, height, crowded(10, 48), settings);
      const { poses } = pileOf(scene, 'column-1');
      poses.slice(0, -1).forEach(({ place, index }, at) => {
        const strip = poses[at + 1].place.y - place.y;
        expect(strip).toBeGreaterThanOrEqual(Math.max(leastStrip, index));
        expect(index).toBeGreaterThanOrEqual(11);
        expect(hitAt(scene, { x: place.x + 5, y: place.y + strip / 2 })).toMatchObject({
          pile: 'column-1',
          depth: 16 - at,
        });
      });

      const waste = pileOf(scene, 'waste');
      expect(Math.min(...waste.poses.map(({ index, place }) => index * place.scale))).toBeGreaterThanOrEqual(9.5);
      const boxes = boxesOf(scene, waste).slice(1);
      expect(boxes.filter((box, at) => boxes.slice(at + 1).some((other) => overlap(box, other)))).toEqual([]);
    },
  );

  test('large indices are larger', () => {
    const [usual, large] = [false, true].map(
      (largeIndices) => layOut({ width, height }, fresh, { largeIndices }).index,
    );
    expect(large).toBeGreaterThan(usual * 1.15);
  });
});

test('on an upright phone the stock and the waste are at the foot, and large enough for a thumb', () => {
  const scene = sceneIn(374, 620, crowded(13, 30, rulesWith(13)));
  for (const name of ['stock', 'waste']) {
    const { y, width } = pileOf(scene, name).spot.area;
    expect([y > 500, width >= 48]).toEqual([true, true]);
  }
});

test.each([
  ['standard', 25, 55],
  ['lucas', 19, 48],
])('on an upright phone, %s has ranks of %i px, and cards %i px high to tap', (rules, rank, height) => {
  const scene = sceneIn(344, 520, createGame({ deal: 1, rules }).state);
  const column = pileOf(scene, 'column-1');
  expect(Math.min(...column.poses.map(({ index }) => index))).toBeGreaterThanOrEqual(rank);
  expect(boxesOf(scene, column).at(-1).height).toBeGreaterThanOrEqual(height);
});

test('the rows of the waste all begin at one edge', () => {
  const scene = sceneIn(344, 520, crowded(10, 26));
  const covered = pileOf(scene, 'waste').poses.slice(0, -1);
  const starts = covered.filter(({ place }, at) => place.y !== covered[at - 1]?.place.y).map(({ place }) => place.x);
  expect(starts).toEqual(Array(3).fill(pileOf(scene, 'column-1').spot.home.x));
});

test('with paired foundations, a hint for an ace and its frames are on the pair of its own suit', () => {
  const state = parsePosition(position({ foundations: 'AS', 1: 'AD' }));
  const layout = layOut({ width: 1000, height: 700 }, state, { pairedFoundations: true });
  const [from, to] = ['column-1', 'foundation-2'];
  const { marks } = sceneOf(layout, state, {
    hint: { type: 'move', from, to },
    held: { from, count: 1 },
    targets: [to],
  });
  const suits = [marks.hint.to, ...marks.targets].map((name) => layout.spots.find(({ pile }) => pile === name).suit);
  expect(suits).toEqual(['diamonds', 'diamonds']);
});

test('thirteen columns in a window of 360 px are each 24 px wide to a finger', () => {
  const { spots } = layOut({ width: 344, height: 560 }, crowded(13, 0), {});
  expect(Math.min(...spots.map(({ area }) => area.width))).toBeGreaterThanOrEqual(24);
});

test('paired foundations stand by suit, each under its own name', () => {
  const state = parsePosition(position({ foundations: 'AD AS 2D' }));
  const { spots } = layOut({ width: 1000, height: 700 }, state, { pairedFoundations: true });
  const shown = spots.filter(({ kind }) => kind === 'foundation').sort((a, b) => a.home.x - b.home.x);
  expect(shown.map(({ pile, suit }) => suit[0] + pile.at(-1)).join(' ')).toBe('s2 s4 h5 h6 c7 c8 d1 d3');
});

test('a narrow table that loses some height, as to a notice over a review, keeps the size of its cards', () => {
  const widths = [220, 210, 200, 190, 180].map((height) => sceneIn(304, height, fresh).layout.cardWidth);
  expect(Math.min(...widths)).toBeGreaterThan(0.8 * widths[0]);
});
