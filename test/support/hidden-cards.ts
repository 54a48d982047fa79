import { createGame, formatPosition, legalMoves } from 'forty-thieves';

/** Numbers from 0 to 1, the same for the same seed. */
export function seeded(seed: number) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** The text of a position that looks just like `state`, with the cards that are face down or in the stock shuffled. */
export function lookAlike(state, random) {
  const hidden = [...state.stock, ...state.columns.flatMap((cards, index) => cards.slice(0, state.faceDown[index]))];
  const take = () => hidden.splice(Math.floor(random() * hidden.length), 1)[0];
  const columns = state.columns.map((cards, index) =>
    cards.map((card, depth) => (depth < state.faceDown[index] ? take() : card)),
  );
  return formatPosition({ ...state, columns, stock: state.stock.map(take) });
}

/** A game after some random turns of its first pass. */
export function midGame(rules, deal, turns, random) {
  const game = createGame({ rules, deal, autoCollect: false });
  for (let turn = 0; turn < turns; turn++) {
    const moves = [...legalMoves(game.state), { type: 'draw' }];
    game.send(moves[Math.floor(random() * moves.length)]);
  }
  return game.state;
}
