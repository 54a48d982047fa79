import { createGame, formatPosition, legalMoves, loadGame, parsePosition, parseRules, type Game } from 'forty-thieves';
import { percentile, report } from './report.js';

/** Draws mixed with moves between columns, so that the game never ends. */
function longGame(commands: number): Game {
  const game = createGame({ deal: 20261225, rules: 'easy' });
  for (let turn = 0; turn < commands; turn++) {
    const moves = legalMoves(game.state).filter(
      (play) => play.type === 'move' && play.from !== 'waste' && play.to.startsWith('column'),
    );
    game.send(turn % 2 && moves.length ? moves[turn % moves.length] : { type: 'draw' });
  }
  return game;
}

function medianMs(runs: number, act: () => void, reset?: () => void): number {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    act();
    const elapsed = performance.now() - start;
    reset?.();
    return elapsed;
  });
  return percentile(times, 0.5);
}

const [short, long] = [1000, 10_000].map(longGame);
const [longMs, shortMs] = [long.save(), short.save()].map((save) => medianMs(31, () => loadGame(save)));
report('Load a save of 1,000 turns', shortMs, 'ms');
report('Load a save of 10,000 turns', longMs, 'ms');
report('Ratio of the two (10 is linear)', longMs / shortMs, '', 15);

const [longUndoMs, shortUndoMs] = [long, short].map((game) =>
  medianMs(
    21,
    () => {
      for (let turn = 0; turn < 1000; turn++) game.send({ type: 'undo' });
    },
    () => game.send({ type: 'redo', count: 1000 }),
  ),
);
report('Undo 1,000 turns one by one, of 1,000', shortUndoMs, 'ms');
report('The same of 10,000, as a ratio (1 is no growth)', longUndoMs / shortUndoMs, '', 2);

/** Pieces that a careless reader would go over again and again. */
const FILLERS = [' ', '\n', ':', '0', '9', 'a', '{', '[', '"', '|', '-', '#', 'AC', '10', ' ♠', '\u0301\u0316', 'ﷺ'];
const save = (fields: object): string => JSON.stringify({ ...JSON.parse(createGame({ deal: 1 }).save()), ...fields });
const position = formatPosition(createGame({ deal: 1 }).state);
const READERS: ((filler: string) => unknown)[] = [
  (filler) => parseRules(`a${filler}b`),
  (filler) => createGame({ deal: `0${filler}1` }),
  (filler) => parsePosition(`1${filler}x`),
  (filler) => parsePosition(position.replace('waste:', `waste:${filler}x`)),
  (filler) => parsePosition(position.replace('rules: ', `rules: a${filler}`)),
  (filler) => loadGame(`{${filler}x`),
  (filler) => loadGame(save({ rules: `a${filler}b` })),
  (filler) => loadGame(save({ turns: filler })),
];

function readingMs(read: (filler: string) => unknown, filler: string, length: number): number {
  const text = filler.repeat(length / filler.length);
  return medianMs(3, () => {
    try {
      read(text);
    } catch {
      // Most of these texts are refused. Only the time matters here.
    }
  });
}

const [shortTextMs, longTextMs] = [40_000, 400_000].map((length) =>
  Math.max(...READERS.flatMap((read) => FILLERS.map((filler) => readingMs(read, filler, length)))),
);
report('Slowest reading of 400,000 awkward characters', longTextMs, 'ms');
report('Ratio to 40,000 (10 is linear, 100 the square)', longTextMs / shortTextMs, '', 30);
