// The parts of the solver that tests look at directly. bundled.mjs makes one module of them.
export { Board } from '../../src/solver/board.js';
export { run } from '../../src/solver/budget.js';
export { isDoomed } from '../../src/solver/doom.js';
export { commandsOf, spellOut } from '../../src/solver/line.js';
export { MOST_MOVES, listMoves } from '../../src/solver/moves.js';
export * from '../../src/solver/packing.js';
export { Positions } from '../../src/solver/positions.js';
export { LOST, exhaust } from '../../src/solver/proof.js';
