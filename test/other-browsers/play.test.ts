import { expect, test } from 'vitest';
import { pageOf, SCRIPT, startSite } from '../support/site.js';
import { firefox, webkit } from './drivers.js';

const HOST = "document.querySelector('forty-thieves')";
const WATCH = `<script>
  window.faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  window.answers = 0;
  window.Worker = class extends Worker {
    constructor(...options) { super(...options); this.addEventListener('message', () => answers++); }
  };
</script>`;

test.for([
  ['Firefox', firefox],
  ['WebKit', webkit],
])(
  '%s plays by pointer and by keys, hints in a worker, and continues after a reload',
  async ([, launch], { onTestFinished }) => {
    const [site, browser] = await Promise.all([startSite(), launch()]);
    onTestFinished(() => (site.close(), browser.close()));
    const inside = (selector) => `${HOST}.shadowRoot.querySelector('${selector}')`;
    const sees = (expression) => expect.poll(() => browser.run(expression), { timeout: 20_000 });
    const hears = (words) => sees(`${inside('[role=status]')}.textContent`).toContain(words);
    async function pointOn(selector) {
      await sees(`!!${inside(selector)} && !${HOST}.shadowRoot.getAnimations().length`).toBe(true);
      const { x, y, width, height } = await browser.run(`${inside(selector)}.getBoundingClientRect().toJSON()`);
      return { x: x + width / 2, y: y + height / 2 };
    }
    const pile = (name) => pointOn(`[aria-label^="${name},"]`);
    const url = site.add(pageOf('<forty-thieves deal="1" auto-collect="off"></forty-thieves>', WATCH + SCRIPT));

    await browser.open(url);
    await pointOn('.card');
    await browser.press(await pile('Stock'));
    await hears('Drew 3 of spades.');
    await browser.press(await pile('Column 9'));
    await browser.press(await pile('Column 2'));
    await hears('Only the 8 of spades can go on the 9 of spades.');

    await browser.type('dz');
    await browser.type('d');
    await hears('Drew 9 of clubs.');
    await browser.type('dddd');
    await hears('Drew 10 of hearts.');
    const [waste, column] = [await pile('Waste'), await pile('Column 4')];
    await browser.press(waste, { x: waste.x - 40, y: waste.y + 40 }, column);
    await hears('To column 4.');
    await browser.type('w1');
    await hears('Only the 6 of diamonds can go on the 7 of diamonds.');

    await browser.press(await pointOn('.hint'));
    await hears('Hint: ');
    await sees('answers').toBe(2);
    await browser.press(await pointOn('.settings'));
    await browser.press(await pointOn('dialog .control'));
    await sees(`${HOST}.shadowRoot.activeElement.title`).toBe('Settings');
    await sees('faults').toEqual([]);

    await browser.open(url);
    await browser.press(await pointOn('.welcome .primary'));
    await browser.type('z');
    await hears('Undone: 10 of hearts back to waste.');
    await sees('faults').toEqual([]);
  },
);
