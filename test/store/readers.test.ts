// Stored values and exports are a stranger's text.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { english, LONGEST_EXPORT } from 'forty-thieves/controller';
import { describe, expect, test } from 'vitest';
import { counts, draw, open, saveOf, siteOf, storageOf } from '../controller/support.js';
import { damage, fixture, HOSTILE } from './damage.js';

const released = fixture('storage-v1');
const [SETTINGS, RECORDS, GAME] = ['settings', 'records', 'game:1:standard'].map((name) => `forty-thieves:${name}`);
const EXPORTS = ['export-v1', 'export-v2'].map((name) => readFileSync(`test/fixtures/${name}.json`, 'utf8'));

describe('stored text that cannot be read', () => {
  const RUBBISH = ['', 'null', '[]', '7', '{}', '{"version":1}', '{"version":"1"}', '['.repeat(100_000)];

  test.each([
    ...[SETTINGS, RECORDS, GAME].map((key) => [key, [...RUBBISH, released[key].slice(0, -1)], 'damaged']),
    ...['ledger', 'history', 'games', 'line:a', 'part:000001.a', 'other'].map((name) => [
      `forty-thieves:${name}`,
      RUBBISH,
      'damaged',
    ]),
    [
      GAME,
      [released[GAME].replace('"hints":2', '"hints":-2'), released[GAME].replace('\\"deal\\":24', '\\"deal\\":25')],
      'damaged',
    ],
    [GAME, [released[GAME].replace('\\"version\\":1', '\\"version\\":9'), '{"version":2}'], 'tooNew'],
    ['forty-thieves:part:000001.a', ['{"version":3,"result":[]}'], 'tooNew'],
  ])('under %s stays as it is, the player is told once, and play is kept beside it', async (key, texts, trouble) => {
    for (const text of texts) {
      const storage = storageOf({ [key]: text });
      const controller = await open({ storage, deal: 'random' });
      expect(controller.snapshot.message?.text, text).toBe(english[trouble]);
      await draw(controller, 2);
      const later = await open({ storage, deal: 'random' });
      const { moves, message } = later.snapshot;
      expect([storage.getItem(key), moves, counts(later).played, message]).toEqual([text, 2, 1, undefined]);
    }
  });

  test('from a server that answers with a page still leaves a game to play, and nothing is written', async () => {
    const site = Object.assign(siteOf(), { getItems: () => '<html>' });
    const controller = await open({ deal: 1, storage: site });
    await draw(controller);
    expect([controller.snapshot.moves, controller.snapshot.unsaved, site.requests]).toEqual([1, true, []]);
  });
});

test('rules and settings that this version does not know are kept, and the rest is used', async () => {
  const storage = storageOf({
    [RECORDS]: released[RECORDS].replace('"classic"', '"tough"'),
    [SETTINGS]: '{"version":1,"chosen":{"fourColour":true,"brief":"yes","pace":3}}',
  });
  const controller = await open({ storage });
  expect(controller.snapshot).toMatchObject({ message: undefined, settings: { fourColour: true, brief: false } });
  expect(Object.keys(controller.snapshot.records.tallies)).toEqual(['standard']);
  expect(await controller.exportGames()).toMatch(/(?=.*"pace",3)(?=.*"tough",7)/);
});

/** What a controller has taken in must be fit to show, to play on, to store and to export. */
async function expectSound(controller, storage) {
  for (const { slot } of controller.snapshot.waiting) await controller.continueGame(slot);
  await draw(controller);
  expect(await controller.flush()).toBe(true);
  const later = await open({ storage, deal: 'random' });
  expect(later.snapshot.records.tallies).toEqual(controller.snapshot.records.tallies);
  await later.importGames(await controller.exportGames());
}

test('no damage to a stored value stops the game, or is written over', () => {
  const stored = fc.constantFrom(...['storage-v1', 'storage-v1-ledger', 'storage-v2'].map(fixture));
  const check = async (items, choice, how) => {
    const key = Object.keys(items)[choice % Object.keys(items).length];
    const storage = storageOf({ ...items, [key]: damage(items[key], how) });
    const text = storage.getItem(key);
    const controller = await open({ storage, deal: 'random' });
    const isSetAside = [english.damaged, english.tooNew].includes(controller.snapshot.message?.text);
    await expectSound(controller, storage);
    if (isSetAside) expect(storage.getItem(key)).toBe(text);
  };
  return fc.assert(fc.asyncProperty(stored, fc.nat(), fc.array(fc.nat(), { minLength: 2, maxLength: 2 }), check), {
    seed: 40,
    numRuns: Number(process.env.RUNS ?? 60),
  });
});

test('a damaged export is taken whole, or refused with a code and nothing changed', () => {
  const check = async (file, how) => {
    const storage = storageOf();
    const controller = await open({ storage, deal: 'random' });
    const before = [controller.snapshot, [...storage.items]];
    const error = await controller.importGames(damage(file, how)).then(
      () => undefined,
      (thrown) => thrown,
    );
    if (!error) return expectSound(controller, storage);
    await controller.flush();
    expect([error.name, controller.snapshot, [...storage.items]]).toEqual(['FortyThievesError', ...before]);
  };
  const how = fc.array(fc.nat(), { minLength: 2, maxLength: 2 });
  return fc.assert(fc.asyncProperty(fc.constantFrom(...EXPORTS), how, check), {
    seed: 40,
    numRuns: Number(process.env.RUNS ?? 60),
  });
});

test.each([
  ['cut short', () => EXPORTS[1].slice(0, -5), 'bad-save'],
  ['a save', () => saveOf({ deal: 1 }), 'bad-save'],
  ['no text', () => null, 'bad-save'],
  ['timed in the far future', () => EXPORTS[0].replace(/"at":\d+/, `"at":${Number.MAX_SAFE_INTEGER}`), 'bad-save'],
  ['newer', () => EXPORTS[1].replace('"version":2', '"version":3'), 'save-too-new'],
  ['too long', () => ' '.repeat(LONGEST_EXPORT + 1), 'too-large'],
  ['of too many games', () => EXPORTS[1].replace('"result":[', `$&${'0,'.repeat(100_000)}`), 'too-large'],
  ['of a past game of 3 MB', HOSTILE['a past game of 3 MB'], 'too-large'],
  ['nested thousands deep', HOSTILE['a field nested 100,000 deep'], 'bad-save'],
  ['of one game with thousands of ends', HOSTILE['one game with 5,000 writers and ends'], 'too-large'],
  ['of one game in a thousand lines', HOSTILE['one game in 1,000 lines'], 'too-large'],
])('an export that is %s is refused', async (_, text, code) => {
  const controller = await open({ deal: 1 });
  await expect(controller.importGames(text())).rejects.toMatchObject({ code });
  expect(controller.snapshot.records.tallies).toEqual({});
});

test('an export of 2,001 unfinished games opens', async () => {
  const controller = await open({ deal: 1 });
  expect(await controller.importGames(HOSTILE['2,001 unfinished games']())).toBe(2001);
  expect(controller.snapshot.waiting.length).toBe(2001);
});
