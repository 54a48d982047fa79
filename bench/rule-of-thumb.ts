// A player for checking the grades. It shares nothing with those who set them: it uses only the engine, and plays the
// first move that a beginner's advice allows, with no search and no weights.
import { cardsIn, createGame, legalMoves, topRun, type LegalMove, type State } from '../src/engine/index.js';

type Move = Extract<LegalMove, { type: 'move' }>;

/** Higher is better, and 0 is not worth making. No move that counts can be undone by another that does. */
function worthOf(state: State, { from, to, count }: Move): number {
  if (to.startsWith('foundation')) return 100;
  const source = cardsIn(state, from);
  const target = cardsIn(state, to);
  const isTargetOneRun = topRun(state, to).length === target.length;
  if (from === 'waste') return target.length ? (isTargetOneRun ? 60 : 40) : 20;
  if (count < topRun(state, from).length) return 0;
  if (count === source.length) return target.length ? 90 : 0;
  // Dig into the shortest column first.
  if (target.length) return (isTargetOneRun ? 80 : 50) - (source.length - count);
  return 30 - (source.length - count);
}

export function playByRuleOfThumb(deal: number, rules: string): State {
  const game = createGame({ deal, rules, autoCollect: true });
  for (;;) {
    const { state } = game;
    const moves = legalMoves(state).filter((play) => play.type === 'move');
    const [best] = moves
      .filter((move) => worthOf(state, move) > 0)
      .sort((a, b) => worthOf(state, b) - worthOf(state, a));
    if (!game.send(best ?? { type: 'draw' }).ok) return state;
  }
}
