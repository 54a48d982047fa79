import { expect, test } from 'vitest';
import { dailyStreak } from '../../src/controller/game/dates.js';
import { parseDealNumber } from '../../src/controller/game/deal-number.js';
import { clockTime } from '../../src/text/names.js';

test.each([
  ['#1,234', 1234],
  [' 00042 ', 42],
  ['１２３', 123],
  ['＃１，２３４', 1234],
  ['1 234 567', 1234567],
  ['1\u202F234', 1234],
  ['1.234.567', 1234567],
  ['12,34,567', 1234567],
  ['\u200E77\r\n', 77],
  ['Deal 24', 24],
  ['№ 5', 5],
  ['9007199254740991', Number.MAX_SAFE_INTEGER],
  ['#ms24', 24],
  ['MS31999', 31999],
  ['١٢٣', 123],
  ['۱۲٬۳۴۵', 12345],
  ['१२३', 123],
  ['𝟙𝟚', 12],
  ['#98765432109876543210', '98765432109876543210'],
  ['98,765,432,109,876,543,210', '98765432109876543210'],
])('%j is deal %s', (text, deal) => expect(parseDealNumber(text)).toBe(`${deal}`));

test.each([
  '',
  '#',
  '0',
  '-5',
  '1.5',
  '1,23',
  '1,234.567',
  '12 34',
  '1e3',
  '0x10',
  'ten',
  '2²',
  'ms32000',
  `${2n ** 96n}`,
])('%j is not a deal number', (text) => expect(parseDealNumber(text)).toBeUndefined());

test.each([
  [['2028-02-28', '2028-02-29', '2028-03-01'], 3],
  [['2028-02-28', '2028-02-29'], 2],
  [['2028-02-28', '2028-03-01'], 1],
  [['2028-02-28'], 0],
])('on 1 March 2028, the days %j are a streak of %i', (days, streak) =>
  expect(dailyStreak(days, '2028-03-01')).toBe(streak),
);

test('times are written as on a clock', () => {
  expect([0, 59_999, 61_000, 3_600_000, 36_065_000].map(clockTime)).toEqual([
    '0:00',
    '0:59',
    '1:01',
    '1:00:00',
    '10:01:05',
  ]);
});
