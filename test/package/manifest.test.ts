// The element is as its manifest says.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../browser/player.js';
import { DRAW, FULL, move, position } from '../support/positions.js';
import { SLIP } from '../support/slips.js';
import { winningLine } from '../support/winning-line.js';

const web = useBrowser();
const manifest = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8')).modules[0].declarations[0];
const namesOf = (list) => list.map(({ name }) => name);
const lacking = (names, found) => names.filter((name) => !found.includes(name));

test('the element has the attributes and members that the manifest names, and reads each custom property', async () => {
  const { host } = await web.open({ deal: 1 });
  const { attributes, members, styles } = await host.evaluate((element) => ({
    attributes: element.constructor.observedAttributes,
    members: Object.getOwnPropertyNames(element.constructor.prototype),
    styles: element.shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules].map((rule) => rule.cssText)),
  }));
  // A framework may write a property's own name as an attribute, which has no hyphen.
  const spellings = namesOf(manifest.attributes).flatMap((name) => [name, name.replace('-', '')]);
  expect(new Set(attributes)).toEqual(new Set(spellings));
  expect(members.filter((name) => !/Callback$|^constructor$/.test(name)).sort()).toEqual(
    namesOf(manifest.members).sort(),
  );
  expect(lacking(namesOf(manifest.cssProperties), styles.join().match(/(?<=var\()--ft-[\w-]+/g))).toEqual([]);
});

/** Fixes the day, and notes each event and each part that is ever in the widget. */
function takeNotes(events) {
  Date.now = () => Date.parse('2026-12-24T12:00Z');
  const seen = (window.seen = new Set());
  for (const type of events) addEventListener(type, () => seen.add(type));
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    const note = () => root.querySelectorAll('[part]').forEach(({ part }) => part.forEach((name) => seen.add(name)));
    new MutationObserver(note).observe(root, { subtree: true, childList: true, attributeFilter: ['part'] });
    return root;
  };
}

test('each event is sent and each part is shown, at some point of play', async () => {
  const events = namesOf(manifest.events);
  const player = await web.open(
    { deal: 'daily' },
    { permissions: ['clipboard-write'] },
    `(${takeNotes})(${JSON.stringify(events)})`,
  );
  const settings = (change) =>
    player.host.evaluate(({ controller }, given) => controller.changeSettings(given), change);

  await player.send({ type: 'draw' });
  await player.reload();
  await player.press('Continue');
  // A card is `down` only on its way back to the stock.
  await player.page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.send({ type: 'undo' });
  await player.page.emulateMedia({ reducedMotion: 'reduce' });
  await player.send(...winningLine({ deal: await player.deal() }));
  await player.press('Close');
  await player.host.evaluate((element) => element.open('daily'));
  await player.press('Close');

  for (const theme of ['light', 'dark', 'high-contrast', 'no such theme']) await player.set('theme', theme);
  await settings({ fourColour: true, indicator: true });
  await player.newGame({ deal: 1 });
  await player.part('winnable').waitFor();
  await player.host.evaluate(async (element) => {
    element.controller.walk('column-1', 1);
    await Promise.resolve();
    element.controller.select('column-8');
  });
  await player.send(move(1, 2));
  await player.host.evaluate((element) => element.hint());
  await player.newGame({ position: position({ ...FULL, 2: '5C', 1: '5C', waste: 'KD' }, 'waste'), rules: 'hard' });
  await player.part('lost').waitFor();

  await settings({ indicator: false });
  await player.newGame({ position: 'foundations: KC KC KS KS KH KH QD QD\n1: KD\n2: KD' });
  await player.pile('column-1').press('Enter');
  await player.part('twin').waitFor();
  await player.newGame({ position: 'foundations: KC KC KS KS KH KH KD JD\n1: KD | QD', rules: 'emperor' });
  await player.host.evaluate((element) => element.hint());
  await player.press('Share', 'Share this deal');
  await player.dialog.getByText('The link is copied.').waitFor();
  await player.press('Close');
  await player.host.evaluate((element) => (element.paused = true));
  await player.host.evaluate((element) => (element.paused = false));

  await player.newGame({ position: SLIP, rules: 'hard' });
  await player.send(...Array(12).fill(DRAW));
  await player.host.evaluate((element) => element.open('review'));
  await expect
    .poll(() => player.host.evaluate(({ controller }) => controller.snapshot.review.progress))
    .toBeUndefined();
  await player.newGame({ deal: 2, rules: 'hard' });
  await player.press('Records', 'Past games', 'Close');
  await player.newGame({ deal: 'daily:2026-12-23' });
  await player.send(DRAW);
  await player.host.evaluate((element) => element.open('daily'));

  // The indicator is `unknown` only when a search runs out of time, which no test can ask for.
  const parts = lacking(namesOf(manifest.cssParts), ['unknown']);
  expect(lacking([...events, ...parts], await player.page.evaluate('[...seen]'))).toEqual([]);
  web.logged = web.logged.filter((line) => !line.includes('no such theme'));
});
