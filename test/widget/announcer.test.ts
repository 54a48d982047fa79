import { expect, onTestFinished, test, vi } from 'vitest';
import { createAnnouncer } from '../../widget/src/output/announcer.js';

function listening() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const announcer = createAnnouncer();
  const after = (ms) => vi.advanceTimersByTimeAsync(ms).then(() => announcer.element.textContent.trim());
  return { ...announcer, after };
}

test('what is added joins a text that nobody can have read, and otherwise waits its turn', async () => {
  const { say, add, after } = listening();
  say('One.');
  add('Two.');
  expect(await after(20)).toBe('One. Two.');
  add('Three.');
  expect(await after(20)).toBe('One. Two.');
  add('Four.');
  expect(await after(2000)).toBe('Three. Four.');
  add('Five.');
  expect(await after(0)).toBe('Five.');
});

test('the answer to a command drops what was waiting', async () => {
  const { say, add, after } = listening();
  say('One.');
  await after(20);
  add('Two.');
  say('Three.');
  expect(await after(2000)).toBe('Three.');
});
