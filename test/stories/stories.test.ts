import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { useBrowser } from '../browser/player.js';

const web = useBrowser(['storybook-static']);

beforeAll(
  () => void execFileSync('npm', ['run', 'build:storybook'], { env: { ...process.env, NODE_ENV: 'production' } }),
  300_000,
);

const FAILURES = ['playFunctionThrewException', 'storyThrewException', 'storyErrored', 'storyMissing'];

/** Opens a story or a docs page, and gives what went wrong in it. */
async function problemsIn(page, { id, type }) {
  await page.goto(`${web.site.origin}/iframe.html?id=${id}&viewMode=${type}`);
  const last = (event) => `window.__STORYBOOK_ADDONS_CHANNEL__?.last('${event}')?.[0]`;
  await page.waitForFunction([type === 'docs' ? 'docsRendered' : 'storyFinished', ...FAILURES].map(last).join(' || '));
  const failures = await page.evaluate(
    `[${FAILURES.map(last)}].filter(Boolean).map((error) => error.message ?? error)`,
  );
  if (type === 'docs' || failures.length) return failures;

  await page.locator('#storybook-root .frame').first().waitFor();
  const { reporters } = await page.evaluate(last('storyFinished'));
  const { violations } = reporters.find((reporter) => reporter.type === 'a11y').result;
  return violations.map((violation) => `${violation.id}: ${violation.nodes[0].html}`);
}

test('every story and docs page opens, plays, passes the accessibility add-on, and stores nothing', async () => {
  const entries = Object.values(JSON.parse(readFileSync('storybook-static/index.json', 'utf8')).entries);
  expect(entries.filter(({ tags }) => tags.includes('play-fn')).length).toBeGreaterThan(8);
  const page = await (await web.context()).newPage();
  for (const entry of entries) expect.soft(await problemsIn(page, entry), entry.id).toEqual([]);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('forty')))).toEqual([]);
}, 400_000);
