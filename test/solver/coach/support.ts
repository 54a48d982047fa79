import { createGame, formatPosition, type Game, type Play } from 'forty-thieves';
import { hint, type Hint, type HintOptions } from 'forty-thieves/solver';

export type MoveHint = Extract<Hint, { kind: 'move' }>;

/**
 * An ending on eight columns, of which one is empty. Any king but that of diamonds may fill it: then its suit goes up,
 * and there is room for all else. The king of diamonds there leaves no move, before the draw or after it.
 */
export const TIGHT = `
  rules: 8x4
  foundations: TC KC JS JS JH JH 9D 9D
  stock: KD
  1: QC JC KC
  2: QS KS
  3: QS KS
  4: QH KH
  5: QH KH
  6: JD KD
  7: TD TD QD QD JD
`;

export const FATAL: Play = { type: 'move', from: 'column-6', to: 'column-8', count: 1 };

/** The game's position as a new game, with the stock and the face-down cards shuffled together. */
export function reshuffled({ state }: Game, pick: (below: number) => number): Game {
  const hidden = (index: number) => state.faceDown?.[index] ?? 0;
  const unseen = [...state.stock, ...state.columns.flatMap((cards, index) => cards.slice(0, hidden(index)))];
  const take = () => unseen.splice(pick(unseen.length), 1)[0];
  const columns = state.columns.map((cards, index) => cards.map((card, row) => (row < hidden(index) ? take() : card)));
  return createGame({ position: formatPosition({ ...state, columns, stock: state.stock.map(take) }) });
}

/** Plays by the hints for as long as they give moves. Each is shown to the watcher before it is played. */
export function follow(game: Game, options: Partial<HintOptions>, watch: (advice: MoveHint) => void = () => {}): Hint {
  let { plan } = options;
  for (let hints = 0; hints < 3000; hints++) {
    const advice = hint(game, { work: 100_000, ...options, plan });
    if (advice.kind !== 'move') return advice;
    watch(advice);
    if (!game.send(advice.command).ok) throw new Error('A hint was refused.');
    plan = advice.plan;
  }
  throw new Error('The hints go round in a circle.');
}
