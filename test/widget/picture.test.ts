// @vitest-environment node
import { cardName, createGame, FAMILY, parsePosition } from 'forty-thieves';
import { renderSvg } from 'forty-thieves/picture';
import { expect, test } from 'vitest';
import { error } from '../engine/support.js';
import { lookAlike, midGame, seeded } from '../support/hidden-cards.js';

const { state } = createGame({ deal: 24 });
const descriptionOf = (svg) => /<desc>(.*)<\/desc>/.exec(svg)[1];
const ranksIn = (svg) => svg.match(/>([AJQK]|\d+)<\/text>/g).length;
const EVERY_CARD = Array.from({ length: 104 }, (_, id) => id);

test('the cards that nobody has seen make no difference to the text, even when they are marked', () => {
  const random = seeded(1);
  for (const rules of ['emperor', 'indian', 'number-ten']) {
    const played = midGame(rules, 7, 25, random);
    const [one, other] = [0, 1].map(() => parsePosition(lookAlike(played, random)));
    expect(one.stock).not.toEqual(other.stock);
    expect(renderSvg(one, { marks: EVERY_CARD })).toBe(renderSvg(other, { marks: EVERY_CARD }));
    expect(renderSvg(one, { marks: one.stock.map(({ id }) => id) })).toBe(renderSvg(one));
  }
});

test.each(['standard', ...Object.keys(FAMILY)])('every card that shows in %s is drawn and named', (rules) => {
  const played = midGame(rules, 3, 40, seeded(2));
  const shown = [
    ...played.columns.flatMap((cards, index) => cards.slice(played.faceDown?.[index] ?? 0)),
    ...played.foundations.flatMap((cards) => cards.slice(-1)),
    ...played.waste,
  ];
  const svg = renderSvg(played, { width: 320 });
  // Besides the ranks, there are the columns' numbers and the stock's count.
  expect(ranksIn(svg)).toBe(shown.length + played.columns.length + 1);
  expect(
    descriptionOf(svg)
      .match(/\w+ of \w+/g)
      .sort(),
  ).toEqual(shown.map(cardName).sort());
  expect(svg).not.toMatch(/NaN|undefined/);
});

test('marks and arrows are drawn, and lead the text alternative', () => {
  const pointed = { marks: [state.columns[2][3].id], arrows: [{ from: 'column-3', to: 'foundation-1' }] };
  const drawing = (options) => renderSvg(state, { ...options, description: '' });
  expect(new Set([{}, { marks: pointed.marks }, { arrows: pointed.arrows }].map(drawing)).size).toBe(3);
  expect(descriptionOf(renderSvg(state, pointed))).toMatch(
    /^An arrow goes from column 3 to foundation 1\. Marked: 5 of spades in column 3\. /,
  );
});

test('it is as wide as was asked, and a title stays text', () => {
  const svg = renderSvg(state, { width: 1200, title: '</title><script>"&\u0000\ud800' });
  expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" role="img" width="1200" /);
  expect(svg).toContain('<title>&#60;/title&#62;&#60;script&#62;&#34;&#38;  </title>');
});

test.each([
  [{ width: 0 }, 'width'],
  [{ width: '1" onload="' }, 'width'],
  [{ marks: [state.waste] }, 'marks'],
  [{ marks: [104] }, 'marks'],
  [{ arrows: [null] }, 'from'],
  [{ arrows: [{ from: 'waste', to: 'column-11' }] }, 'to'],
  [{ title: 7 }, 'title'],
])('%j is refused by name', (options, name) => {
  expect(() => renderSvg(state, options)).toThrow(error('bad-options', `"${name}"`));
});

test('what is no state is refused', () => {
  expect(() => renderSvg({})).toThrow(error('bad-position'));
});
