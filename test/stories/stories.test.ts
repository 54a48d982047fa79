import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { useBrowser } from '../browser/player.js';

const web = useBrowser(['storybook-static']);

beforeAll(
  () => void execFileSync('npm', ['run', 'build:storybook'], { env: { ...process.env, NODE_ENV: 'production' } }),
  300_000,
);

/** Goes to a story or a docs page as the sidebar does, with no new page, and gives what went wrong in it. */
function problemsIn({ id, type }) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const listeners = [];
  const problems = new Promise((resolve) => {
    const on = (event, listener) => (listeners.push([event, listener]), channel.on(event, listener));
    for (const failure of ['playFunctionThrewException', 'storyThrewException', 'storyErrored', 'storyMissing']) {
      on(failure, (error) => resolve([`${failure}: ${error?.message?.split('\n\nIgnored nodes')[0] ?? error}`]));
    }
    on('docsRendered', (rendered) => rendered === id && resolve([]));
    on('storyFinished', ({ storyId, reporters }) => {
      // The docs page that is being left may finish the same story, with no report.
      const report = storyId === id && reporters.find((reporter) => reporter.type === 'a11y');
      if (report) resolve(report.result.violations.map((violation) => `${violation.id}: ${violation.nodes[0].html}`));
    });
  });
  channel.emit('setCurrentStory', { storyId: id, viewMode: type });
  return problems.finally(() => listeners.forEach(([event, listener]) => channel.off(event, listener)));
}

async function check(entries) {
  const page = await (await web.context()).newPage();
  await page.goto(`${web.site.origin}/iframe.html`);
  await page.evaluate('window.__STORYBOOK_PREVIEW__.ready().then(() => {})');
  for (const entry of entries) {
    expect.soft(await page.evaluate(problemsIn, entry), entry.id).toEqual([]);
    if (entry.type === 'story') await page.locator('#storybook-root :is(.frame, svg[role=img])').first().waitFor();
  }
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('forty')))).toEqual([]);
}

test('every story and docs page opens, plays, passes the accessibility add-on, and stores nothing', async () => {
  const entries = Object.values(JSON.parse(readFileSync('storybook-static/index.json', 'utf8')).entries);
  const plays = entries.filter(({ type, tags }) => type === 'story' && tags.includes('play-fn'));
  expect(plays.length).toBeGreaterThan(8);
  // A story that plays mostly waits, for the eye to follow, so the others are drawn meanwhile.
  await Promise.all([plays, entries.filter((entry) => !plays.includes(entry))].map(check));
}, 400_000);
