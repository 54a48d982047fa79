import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createGame, legalMoves, loadGame, type Game } from 'forty-thieves';
import { minify } from 'terser';
import { percentile, report } from './report.js';

/** Draws mixed with moves between columns, so that the game never ends. */
function longGame(commands: number): Game {
  const game = createGame({ deal: 20261225, rules: 'easy' });
  for (let turn = 0; turn < commands; turn++) {
    const moves = legalMoves(game.state).filter(
      (play) => play.type === 'move' && play.from !== 'waste' && play.to?.startsWith('column'),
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

const [short, long] = [1000, 10_000].map((commands) => longGame(commands).save());
const longMs = medianMs(31, () => loadGame(long));
const shortMs = medianMs(31, () => loadGame(short));
report('Load a save of 1,000 commands', shortMs, 'ms');
report('Load a save of 10,000 commands', longMs, 'ms', 50);
report('Ratio of the two (10 is linear)', longMs / shortMs, '', 15);

const game = longGame(300);
const undoMs = medianMs(
  201,
  () => game.send({ type: 'undo' }),
  () => game.send({ type: 'redo' }),
);
report('Undo in a game of 300 moves', undoMs, 'ms', 1);

const { code = '' } = await minify(readFileSync('dist/index.js', 'utf8'), { module: true, compress: { passes: 3 } });
report('Engine, minified and gzipped', gzipSync(code, { level: 9 }).length, 'bytes', 7000);
