import { afterAll, beforeAll, expect, test } from 'vitest';
import { FULL, position } from '../support/positions.js';
import { pageOf, SCRIPT, startSite } from '../support/site.js';
import { ONE_SPACE } from '../support/slips.js';
import { startOrca } from './orca.js';

const ENDGAME = 'foundations: KC KC KD KD KH KH KS 7S\nstock: 9S\n1: 8S JS\n2: KS QS\n3: TS';
const FACE_DOWN = position({ ...FULL, 1: '4C 5D | 9S', 2: 'TH', stock: '8D' });
const REASON = 'Only the jack of spades can go on the queen of spades.';
const MINUTES = 60_000;

/** A page with function keys that do what a site's own script might. */
const HEAD = `${SCRIPT}<script src="/locales/es.js"></script><script>
  Object.defineProperty(document, 'fullscreenEnabled', { value: false });
  addEventListener('keydown', ({ key }) => {
    const game = document.querySelector('forty-thieves');
    const opens = { F2: 'help', F4: 'new-game', F8: 'share' };
    if (opens[key]) game.open(opens[key]);
    if (key === 'F9') game.lang = 'es';
  }, true);
</script>`;

let site, orca;
const endings = [];

beforeAll(async () => {
  site = await startSite();
  orca = await startOrca((ending) => endings.push(ending));
}, 4 * MINUTES);

afterAll(async () => {
  site?.close();
  for (const end of endings) await end();
});

const visit = (attributes, more = '') =>
  orca.open(
    site.add(
      pageOf(`<a href="/">Home</a><forty-thieves storage-key="off" ${attributes}></forty-thieves>${more}`, HEAD),
    ),
  );

/** A step that changes Orca's mode if it has missed the focus, as a player would. */
const [BROWSING, PLAYING] = [['Browse mode'], ['Focus mode']];
let mode;

/** Each step is some keys, and what Orca must then say, in order. Gives all that it said, a step to a line. */
async function follow(...steps) {
  const said = [];
  for (const step of steps) {
    const isMode = step === BROWSING || step === PLAYING;
    if (isMode && mode === step[0]) continue;
    const [keys, ...phrases] = isMode ? ['Insert+a', ...step] : step;
    const heard = await orca.press(keys, phrases.at(-1));
    mode = heard.match(/(Browse|Focus) mode/g)?.at(-1) ?? mode;
    if (!isMode) said.push(heard);
    console.log(`${keys.padEnd(14)} ${heard}`);
    for (const phrase of phrases) expect.soft(heard, keys).toContain(phrase);
    expect.soft(heard, keys).not.toContain('blank');
  }
  return said;
}

/** Presses a key until Orca has named a control. */
async function goTo(name, key = 'Tab') {
  for (let presses = 0; presses < 20; presses++) if ((await follow([key]))[0].includes(name)) return;
  throw new Error(`${name} was not reached.`);
}

const hears = (name, run) => test(name, run, 10 * MINUTES);

hears('a game from the first key to the win, and its review', async () => {
  await visit(`position="${ENDGAME}"`);
  await follow(
    ['Tab', 'Home'],
    ['Tab', 'Forty Thieves table', 'Stock, 1 card', 'Press question mark', 'must be in focus mode'],
    ['space', 'Drew 9 of spades. 0 left. Fits column 3.'],
    ['Right', 'Column 1, jack of spades, 2 cards'],
    ['3 2', `${REASON} Put back 10 of spades on column 3.`],
    ['f', 'The foundation needs the 8 of spades'],
    ['f', 'The foundation needs the 8 of spades'],
    ['w', 'Picked up 9 of spades. Fits column 3 or empty 4.'],
    ['3', 'To column 3. Waste is empty.'],
    ['z', 'Undone: 9 of spades back to waste. Column 3 shows 10 of spades.'],
    ['o', 'Spades: king and 7.'],
    ['s', '0 cards in the stock, 1 in the waste.'],
    ['e', 'Column 3 has 1 card.'],
    ['b 8 s', '8 of spades: column 1 under 1, and on a foundation.'],
    ['n', 'Earlier: The foundation needs'],
    ['Return', 'Picked up jack of spades.'],
    ['2', 'You won', 'Moves 8', 'Enter presses New deal.'],
  );
  await goTo('Review');
  const [, back, forward] = await follow(
    ['Return', 'Timeline', 'Reviewing', 'You made no clear mistake.', 'The solver'],
    PLAYING,
    ['Prior', 'After move 1 of 8. Chance of a win, 100%', 'Undone'],
    ['Next', 'After move 8 of 8.', 'to column 2.'],
    ['Home', 'Can still be won.', 'At the deal'],
    ['t', '1: jack of spades.'],
    ['Escape', 'Review closed.', 'Back at Column'],
  );
  for (const step of [back, forward]) expect.soft(step.match(/move \d/gi)).toHaveLength(1);
});

hears('a lost game: its graph, and its mistake tried again', async () => {
  await visit(`position="${ONE_SPACE}"`);
  await follow(['Tab Tab space', 'Drew king of diamonds.'], ['6 8', 'Dead end']);
  await goTo('Review');
  const [, opened] = await follow(
    ['Return', 'as one with hints', 'Enter presses Cancel.'],
    ['Tab Return', 'Timeline', 'Reviewing', 'costliest choice was move 2', 'Learn from your mistakes', 'slipped away'],
    PLAYING,
    ['Left', 'At the deal.', 'Undone: king of diamonds back to stock.'],
    ['Right', 'After move 1 of 2.', 'Blunder at move 2.', 'That fills empty column 8.', 'It was better to move'],
    ['End', 'After move 2 of 2.', 'Cannot be won.'],
  );
  for (const once of ['Reviewing', 'costliest']) expect.soft(opened.split(once), once).toHaveLength(2);
  expect.soft(opened).not.toContain('percent');
  await goTo('Learn from your mistakes');
  await follow(
    ['Return', 'Stock, empty', 'Focus mode', 'Mistake 1 of 1.', 'Find a better play', 'Show the answer'],
    ['6 8', 'Try again.', 'Undone: king of diamonds back to column 6.'],
    ['h', 'It was better to move the king of clubs'],
    ['1 8', 'Yes!', 'That was the last one.'],
    ['Next', 'Back to the review.'],
    ['Escape', 'Review closed.'],
  );
});

hears('dialogs say what they are, are read a line at a time, and say where they leave the player', async () => {
  await visit('deal="24"');
  await follow(['Tab Tab', 'Stock, 64 cards'], ['space', 'Drew 9 of diamonds.']);
  await follow(['question', 'Keys', 'Go from pile to pile.', 'Read the foundations.', 'turn on focus mode']);
  const said = await follow(
    BROWSING,
    ['Down', 'Go from pile to pile'],
    ['Down', 'Walk through a pile'],
    ['Escape', 'Back at Stock, 63 cards.'],
    ['Tab F2', 'Help'],
    BROWSING,
    ['Down', 'How to play'],
    ['Down', 'Build all eight foundations'],
    ['Escape', 'Back at Undo.'],
  );
  await goTo('Menu');
  await follow(['Return Tab', 'See waste']);
  const [opened, ...lines] = await follow(
    ['Return', '1 card, from the top.'],
    BROWSING,
    ['Down', '1 card, from the top.'],
    ['Down', '9 of diamonds'],
  );
  for (const heard of [opened, lines.join()]) expect.soft(heard.split('from the top')).toHaveLength(2);
  const rows = await follow(
    ['Escape', 'Back at Menu.'],
    ['Return Tab Tab', 'Table as text'],
    ['Return', 'Table as text'],
    BROWSING,
    ['Down', 'Pile'],
    ['Down', 'Column 1', '2 of clubs'],
    ['Escape', 'Back at Menu.'],
    ['F4', 'New game', 'Enter presses New deal.'],
  );
  for (const line of [...said, ...rows]) expect.soft(line.length).toBeLessThan(250);
  await follow(['Return', 'Leave this game?', 'Enter presses Cancel.'], ['F9', '¿']);
});

hears('each page of New game says its name and its focus, and a harder game is chosen by ear', async () => {
  await visit('deal="24"');
  await follow(
    ['Tab Tab', 'Stock, 64 cards'],
    ['F4', 'New game', 'Enter presses New deal.'],
    ['Tab Tab', 'Difficulty'],
    ['Return', 'Difficulty', 'Standard'],
    PLAYING,
    ['Right', 'Hard'],
    ['shift+Tab shift+Tab', 'Back'],
    ['Return', 'Enter presses Difficulty.'],
    ['Tab Return', 'Other games', 'Enter presses Forty Thieves.'],
    ['Tab', 'Josephine', 'Runs move together'],
    ['Return', 'New game: Deal', 'Josephine'],
  );
});

hears('a face-down game, its review and sharing it', async () => {
  await visit(`rules="emperor" position="${FACE_DOWN}"`);
  await follow(
    ['Tab Tab Right', 'Column 1, 9 of spades, 3 cards, 2 face down'],
    ['Up', 'Face-down card, under 1.'],
    ['Return', 'A face-down card cannot move until it is uncovered.'],
    ['b 5 d', '5 of diamonds: both not in sight.'],
    ['1 2', 'To column 2. Column 1 turns up 5 of diamonds.'],
    ['shift+1', '5 of diamonds, 1 face down.'],
    ['F8', 'Share', 'Enter presses Share this deal.'],
    ['Return', 'The link is copied.'],
    ['Escape', 'Back at Column 1'],
  );
  await goTo('Review');
  await follow(
    ['Return', 'as one with hints'],
    ['Tab', 'Review'],
    ['Return', 'Reviewing', 'can still be won'],
    PLAYING,
    // If the coach faults the move, the review stands before it.
    ['End'],
    ['Prior', 'Undone: 9 of spades back to column 1.'],
    ['Escape', 'Review closed.'],
  );
});

hears('keys work on other layouts, and the focus stays in the game', async () => {
  await visit('deal="24"', '<a href="/">After</a><style>forty-thieves::part(status) { height: 250px }</style>');
  await follow(['Tab Tab space', 'Drew 9 of diamonds.']);
  // By X's key codes, which are places: 15 and 16 are 6 and 7, 25 is W and 33 is P.
  for (const [layout, ...steps] of [
    ['ru', ['shift+16', 'Go from pile to pile.'], ['Escape', 'Back at Stock'], PLAYING, ['33 16', 'Column 7, 4 cards']],
    ['ca', ['shift+15', 'Go from pile to pile.'], ['Escape', 'Back at Stock'], PLAYING],
    ['il', ['25', 'Picked up 9 of diamonds.'], ['Escape', 'Put back.']],
    ['us(intl)', ['shift+15', 'Column 6, 4 cards']],
    ['us'],
  ]) {
    orca.run('setxkbmap', layout);
    await follow(...steps);
  }
  await orca.listen(() => orca.run('xdotool', 'mousemove', '500', '280', 'click', '1'));
  // The click has left the focus on the table, since Tab goes on from there.
  await follow(['Tab', 'Undo'], ['shift+Tab', 'Stock'], ['4', 'Picked up'], ['Tab', 'Undo']);
  // Orca's own key for focus mode, which it leaves on a button.
  await follow(['Insert+a', 'Focus mode'], ['Down', 'Picked up 3 of diamonds.'], ['Escape', 'Put back.']);
  await goTo('Full screen');
  await follow(['Return', 'pressed'], ['Tab', 'Menu'], ['Tab', 'Stock, 63 cards']);
});

hears('the missed focus and the "blank" are Orca’s own, on pages with no game', async () => {
  const openPlain = (body) => orca.open(site.add(pageOf(body, '')));
  await openPlain(`<div role="toolbar" aria-label="Tools"><button onclick="box.showModal()">Open</button></div>
    <dialog id="box" aria-label="Box"><button>Close</button><div>One</div></dialog>`);
  await orca.press('Tab', 'Open');
  expect([await orca.press('Return'), await orca.press('Escape')]).toContain('');

  await openPlain('<button onclick="this.ariaPressed = true">Hold</button>');
  expect(await orca.press('Tab Return', 'blank')).toContain('blank');
});
