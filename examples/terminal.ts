// Forty Thieves in the terminal, with hints, saving and loading.
// Run it with: npx tsx examples/terminal.ts [deal] [rules]
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import {
  createGame,
  formatRules,
  loadGame,
  type Card,
  type Command,
  type Game,
  type PileId,
  type State,
} from 'forty-thieves';
import { findWinnableDeal, hint } from 'forty-thieves/solver';

const HELP = `3 7      move from column 3 to column 7 (w is the waste, f a foundation)
3 7 2    move just two cards of the run
3        move to the best place
d  draw    u  undo    r  redo    h  hint    save FILE    load FILE    q  quit`;

const COMMANDS = new Map<string, Command>([
  ['d', { type: 'draw' }],
  ['u', { type: 'undo' }],
  ['r', { type: 'redo' }],
]);

const SUITS = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };
const cell = (text: string): string => text.padStart(4);
const face = (card: Card | undefined, none = ''): string =>
  cell(card ? 'A23456789TJQK'[card.rank - 1] + SUITS[card.suit] : none);

function picture({ foundations, waste, stock, columns, faceDown, pass, moves, status }: State): string {
  const cardAt = (row: number, column: number): string =>
    row < (faceDown?.[column] ?? 0) ? cell('##') : face(columns[column][row]);
  const height = Math.max(...columns.map((column) => column.length));
  return [
    `${foundations.map((pile) => face(pile.at(-1), '··')).join('')}   waste${face(waste.at(-1), '··')}   stock ${stock.length}`,
    '',
    columns.map((_, index) => cell(`${index + 1}`)).join(''),
    ...Array.from({ length: height }, (_, row) => columns.map((_, column) => cardAt(row, column)).join('')),
    status === 'won' ? `You won in ${moves} moves!` : `Pass ${pass}, move ${moves}`,
  ].join('\n');
}

// A wrong pile needs no check here: the engine refuses it, and says why.
const pileOf = (word: string): PileId => (word === 'w' ? 'waste' : `column-${Number(word)}`);
const wordOf = (pile = ''): string => (pile.startsWith('column') ? pile.slice('column-'.length) : pile[0]);

function commandOf([from, to, count]: string[]): Command | undefined {
  if (!/^(\d+|w)$/.test(from)) return COMMANDS.get(from);
  const target = to === 'f' ? 'foundation' : to === undefined ? undefined : pileOf(to);
  return { type: 'move', from: pileOf(from), to: target, count: count === undefined ? undefined : Number(count) };
}

let game: Game;
let plan: string | undefined;

function advise(): string {
  // A budget of work, unlike one of time, gives the same advice on a slow machine.
  const advice = hint(game, { work: 400_000, plan });
  if (advice.kind === 'none') return advice.proven ? 'This game cannot be won.' : 'No win found.';
  // Handing the plan back keeps hints on one line to the win.
  plan = advice.plan;
  if (advice.kind === 'undo') return `Undo ${advice.count} times: there is a win from there.`;
  const { command } = advice;
  return `Hint: type ${command.type === 'move' ? `${wordOf(command.from)} ${wordOf(command.to)} ${command.count}` : 'd'}`;
}

function answer(line: string): string {
  const words = line.toLowerCase().split(/\s+/);
  const file = line.slice(words[0].length).trim();
  if (words[0] === 'h') return advise();
  if (words[0] === 'save' && file) {
    writeFileSync(file, game.save());
    return `Saved to ${file}.`;
  }
  if (words[0] === 'load' && file) {
    game = loadGame(readFileSync(file, 'utf8'));
    return picture(game.state);
  }
  const command = commandOf(words);
  if (!command) return HELP;
  const result = game.send(command);
  return result.ok ? picture(game.state) : result.refusal.message;
}

try {
  const [deal, rules] = process.argv.slice(2);
  const found = deal ? undefined : findWinnableDeal({ rules });
  plan = found?.plan;
  game = createGame({ deal: deal || found?.deal, rules, autoCollect: true });
  console.log(`Deal ${game.dealNumber}, ${formatRules(game.state.rules)}\n\n${HELP}\n\n${picture(game.state)}`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

const input = createInterface({ input: process.stdin, output: process.stdout });
input.prompt();
for await (const line of input) {
  if (line.trim() === 'q') break;
  try {
    console.log(answer(line.trim()));
  } catch (error) {
    // A file that cannot be read or written ends nothing.
    console.log(`${(error as Error).message}\nThe game in play goes on.`);
  }
  input.prompt();
}
input.close();
