import { expect, test } from 'vitest';
import { pageOf, startSite } from '../support/site.js';
import { listenTo } from './orca.js';

const ENDGAME = `foundations: KC KC KD KD KH KH KS 7S
stock: 9S
1: 8S JS
2: KS QS
3: TS`;

const REASON = 'Only the jack of spades can go on the queen of spades.';

/** Keys, and what Orca must be heard to say after them. */
const SCRIPT = [
  ['Tab'],
  ['Tab', 'Forty Thieves table', 'Stock, 1 card', 'Press question mark for all the keys.'],
  ['space', 'Drew 9 of spades. 0 left.'],
  ['Right', 'Column 1, jack of spades, 2 cards'],
  ['3 2', REASON],
  ['3 2', REASON],
  ['f', 'The foundation needs the 8 of spades, not the jack of spades.'],
  ['f', 'The foundation needs the 8 of spades, not the jack of spades.'],
  ['w', 'Picked up 9 of spades. Can go to column 3 or empty column 4.'],
  ['3', '9 of spades to column 3. Waste is now empty.'],
  ['z', 'Undone: 9 of spades back to waste. Column 3 now shows 10 of spades.'],
  ['l', '8 of spades: column 1 under 1.'],
  ['h', 'Hint: move'],
  ['question', 'Keys'],
  ['Escape', 'Column 1, jack of spades, 2 cards'],
  ['Return', 'Picked up jack of spades.'],
  ['Right Return', 'You won in 8 moves!', 'You won!', 'Hints'],
  ['Return', 'New game'],
  ['Tab Return', 'New game: Deal'],
];

test('Orca speaks a game from the first key to the win', async ({ onTestFinished }) => {
  const site = await startSite();
  onTestFinished(site.close);
  const press = await listenTo(
    site.add(pageOf(`<a href="/">Home</a><forty-thieves position="${ENDGAME}"></forty-thieves>`)),
    onTestFinished,
  );
  const transcript = [];
  onTestFinished(() => console.log(transcript.join('\n')));
  for (const [keys, ...phrases] of SCRIPT) {
    const heard = await press(keys, phrases.at(-1));
    transcript.push(`${keys.padEnd(13)}${heard}`);
    for (const phrase of phrases) expect(heard, keys).toContain(phrase);
  }
}, 300_000);
