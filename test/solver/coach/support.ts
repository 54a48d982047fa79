import { createGame, formatPosition, type Game } from 'forty-thieves';
import { hint, type Hint, type HintOptions } from 'forty-thieves/solver';

export type MoveHint = Extract<Hint, { kind: 'move' }>;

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
