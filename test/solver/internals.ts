// The parts of the solver that tests look at directly. test/support/bundled.mjs makes one module of them.
export { Board } from '../../src/solver/search/board.js';
export { run } from '../../src/solver/search/budget.js';
export { isDoomed } from '../../src/solver/search/doom.js';
export { commandsOf, spellOut } from '../../src/solver/search/line.js';
export { isLostLoosely } from '../../src/solver/search/loose-game.js';
export { MOST_MOVES, listMoves } from '../../src/solver/search/moves.js';
export * from '../../src/solver/search/packing.js';
export { Positions } from '../../src/solver/search/positions.js';
export { LOST, exhaust } from '../../src/solver/search/proof.js';
