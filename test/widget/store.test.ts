import { beforeEach, expect, test, vi } from 'vitest';
import { readRecords } from '../../widget/src/storage/records.js';
import { readRound } from '../../widget/src/storage/rounds.js';
import { readSettings, writeSettings } from '../../widget/src/storage/settings.js';
import { createStore } from '../../widget/src/storage/store.js';
import entries from '../fixtures/storage-v1.json';

beforeEach(() => localStorage.clear());

const READERS = {
  'forty-thieves:settings': readSettings,
  'forty-thieves:records': readRecords,
  'forty-thieves:game:1:standard': (store) => readRound(store, '1:standard'),
};

function troubleWith(key, text) {
  const tell = vi.fn();
  localStorage.setItem(key, text);
  READERS[key](createStore('', tell));
  return tell.mock.calls.flat();
}

test.each(Object.keys(READERS))('%s opens as frozen, and anything else in its place is called damaged', (key) => {
  expect(troubleWith(key, entries[key])).toEqual([]);
  for (const text of ['', 'null', '[]', '7', '{}', '{"version":1}', '{"version":"1"}', entries[key].slice(0, -1)]) {
    expect(troubleWith(key, text), text).toEqual(['damaged']);
  }
});

test.each([
  ['forty-thieves:records', '"played":7', '"played":"7"', 'damaged'],
  ['forty-thieves:records', '"classic"', '"tough"', 'damaged'],
  ['forty-thieves:game:1:standard', '"hints":2', '"hints":-2', 'damaged'],
  ['forty-thieves:game:1:standard', '\\"deal\\":24', '\\"deal\\":25', 'damaged'],
  ['forty-thieves:game:1:standard', '\\"version\\":1', '\\"version\\":2', 'tooNew'],
])('%s with %s changed to %s is %s', (key, good, bad, trouble) => {
  expect(troubleWith(key, entries[key].replace(good, bad))).toEqual([trouble]);
});

test('what a newer version writes in another tab is not overwritten', () => {
  const store = createStore('', () => {});
  writeSettings(store, { sound: true });
  localStorage.setItem('forty-thieves:settings', '{"version":2}');
  writeSettings(store, { brief: true });
  expect([localStorage.getItem('forty-thieves:settings'), readSettings(store)]).toEqual([
    '{"version":2}',
    { brief: true },
  ]);
});
