import { expect, test } from 'vitest';
import { useBrowser } from '../../browser/player.js';
import { startSite } from '../../support/site.js';

const web = useBrowser();

test('after one visit the page opens, resumes and gives hints with its server gone', async () => {
  const site = await startSite(['examples/installable', 'dist']);
  const player = await web.visit(`${site.origin}/`);
  await player.pile('stock').click();
  const played = await player.state();
  await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const session = await player.page.context().newCDPSession(player.page);
  expect(await session.send('Page.getAppManifest')).toMatchObject({ errors: [], url: `${site.origin}/manifest.json` });
  site.close();

  await player.page.goto(`${site.origin}/?from=home-screen`);
  await player.ready();
  expect(await player.state()).toEqual(played);
  expect(await player.host.evaluate((element) => element.hint())).toMatchObject({ kind: 'move' });
});
