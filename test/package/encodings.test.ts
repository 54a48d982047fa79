// A browser reads a classic script in the encoding of its page, unless the server names another. The test site does not.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../browser/player.js';

const web = useBrowser();
const [, TWO_LINES] = /```html\n([^]*?)```/.exec(readFileSync('README.md', 'utf8'));

test.each([
  ['no charset', '', 'windows-1252'],
  ['Shift_JIS', '<meta charset="shift_jis">', 'Shift_JIS'],
])('the README’s two lines give the same game on a page with %s', async (_, head, encoding) => {
  const player = await web.visit(web.site.add(`${head}${TWO_LINES}<script src="locales/ja.js"></script>`));
  expect(await player.page.evaluate('document.characterSet')).toBe(encoding);

  await player.press('Hint');
  await expect.poll(player.message).toMatch(/^Hint: /);
  expect(player.page.workers()).toHaveLength(1);
  await player.host.evaluate((element) => element.open('daily'));
  expect(await player.dialog.innerText()).toContain('Play today’s deal');
  await player.keys('Escape');
  await player.set('lang', 'ja');
  await player.button('ヒント').waitFor();
});
