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

async function openPreview() {
  const page = await (await web.context()).newPage();
  await page.goto(`${web.site.origin}/iframe.html`);
  await page.evaluate('window.__STORYBOOK_PREVIEW__.ready().then(() => {})');
  return page;
}

const entriesOf = (type) =>
  Object.values(JSON.parse(readFileSync('storybook-static/index.json', 'utf8')).entries).filter(
    (entry) => entry.type === type,
  );

test('every story opens, plays, passes the accessibility add-on, and stores nothing', async () => {
  const page = await openPreview();
  for (const entry of entriesOf('story')) {
    expect.soft(await page.evaluate(problemsIn, entry), entry.id).toEqual([]);
    await page.locator('#storybook-root :is(.frame, svg[role=img])').first().waitFor();
  }
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('forty')))).toEqual([]);
}, 400_000);

/** Scrolls a docs page to one of its stories, and gives how its play function ended. */
function outcomeOf(id) {
  return new Promise((resolve) => {
    const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
    channel.on('storyRenderPhaseChanged', ({ storyId, newPhase }) => {
      if (storyId === id && ['played', 'errored'].includes(newPhase)) resolve(newPhase);
    });
    document.querySelector(`#story--${id}`).scrollIntoView({ block: 'center' });
  });
}

test('every docs page opens, and acts out each story as the reader comes to it', async () => {
  const page = await openPreview();
  const plays = entriesOf('story').filter(({ tags }) => tags.includes('play-fn') && tags.includes('autodocs'));
  expect(plays.length).toBeGreaterThan(8);
  for (const docs of entriesOf('docs')) {
    expect.soft(await page.evaluate(problemsIn, docs), docs.id).toEqual([]);
    for (const { id } of plays.filter(({ title }) => title === docs.title)) {
      await page.locator(`#story--${id} .card`).first().waitFor({ state: 'attached' });
      expect.soft(await page.evaluate(outcomeOf, id), id).toBe('played');
    }
  }
}, 400_000);
