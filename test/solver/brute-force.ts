// The rules stated naively, and a search that tries every play. It knows nothing of safe cards or of the solver.
import { parsePosition, variantOf, type Card, type Rules, type State } from 'forty-thieves';

interface Table {
  /** A card is its suit's place in `SUITS` times 13, plus its rank less one. */
  columns: number[][];
  faceDown: number[];
  stock: number[];
  waste: number[];
  /** Two for each suit. */
  heights: number[];
  pass: number;
}

/** `useful` is a play that sends a card up, takes one off the waste or turns one face up. */
type Step = { next: Table; useful: boolean };

const SUITS = ['clubs', 'spades', 'hearts', 'diamonds'];
const suitOf = (card: number) => Math.floor(card / 13);
const rankOf = (card: number) => (card % 13) + 1;
const BUILDS = {
  suit: (one: number, other: number) => one === other,
  alternate: (one: number, other: number) => one >> 1 !== other >> 1,
  'other-suit': (one: number, other: number) => one !== other,
};

function tableOf(state: State): Table {
  const numbers = (pile: readonly Card[]) => pile.map(({ suit, rank }) => SUITS.indexOf(suit) * 13 + rank - 1);
  const heights = SUITS.flatMap((suit) =>
    [...state.foundations.filter((pile) => pile[0]?.suit === suit).map(({ length }) => length), 0, 0].slice(0, 2),
  );
  const columns = state.columns.map(numbers);
  const faceDown = columns.map((_, pile) => state.faceDown?.[pile] ?? 0);
  return { columns, faceDown, stock: numbers(state.stock), waste: numbers(state.waste), heights, pass: state.pass };
}

/** Moves to a foundation come last. */
function stepsFrom(table: Table, { moves, passes }: Rules, fits: (card: number, onto: number) => boolean): Step[] {
  const { columns, faceDown, stock, waste, heights, pass } = table;
  const steps: Step[] = [];
  const goingUp: Step[] = [];
  if (stock.length) {
    steps.push({ next: { ...table, stock: stock.slice(0, -1), waste: [...waste, stock.at(-1)!] }, useful: false });
  } else if (passes === 'unlimited' || pass < passes) {
    const next = { ...table, stock: waste.toReversed(), waste: [], pass: passes === 'unlimited' ? pass : pass + 1 };
    steps.push({ next, useful: false });
  }
  const empty = columns.filter((column) => !column.length).length;
  for (let from = -1; from < columns.length; from++) {
    const pile = from < 0 ? waste : columns[from];
    const faceUp = from < 0 ? Math.min(pile.length, 1) : pile.length - faceDown[from];
    for (let count = 1; count <= faceUp && (count === 1 || fits(pile.at(1 - count)!, pile.at(-count)!)); count++) {
      const [left, run] = [pile.slice(0, -count), pile.slice(-count)];
      const turnsUp = from >= 0 && count === faceUp && left.length > 0;
      const taken = from < 0 ? { ...table, waste: left } : { ...table, columns: columns.with(from, left) };
      if (turnsUp) taken.faceDown = faceDown.with(from, left.length - 1);
      columns.forEach((target, to) => {
        const longest = { single: 1, supermove: 2 ** (empty - (target.length ? 0 : 1)), runs: 13 }[moves];
        if (to === from || count > longest || (target.length && !fits(run[0], target.at(-1)!))) return;
        const next = { ...taken, columns: taken.columns.with(to, [...target, ...run]) };
        steps.push({ next, useful: from < 0 || turnsUp });
      });
      const to = heights.findIndex((height, at) => at >> 1 === suitOf(run[0]) && height === rankOf(run[0]) - 1);
      if (count === 1 && to >= 0) {
        goingUp.push({ next: { ...taken, heights: heights.with(to, heights[to] + 1) }, useful: true });
      }
    }
  }
  return [...steps, ...goingUp];
}

function keyOf({ columns, faceDown, stock, waste, pass }: Table): string {
  const text = (pile: number[]) => String.fromCharCode(...pile, 99);
  return columns.map((pile, at) => faceDown[at] + text(pile)).sort() + text(stock) + text(waste) + pass;
}

/** Whether any play that can ever be made passes the test. Undefined past the limit. */
function canReach(state: State, goal: (step: Step) => boolean, limit: number): boolean | undefined {
  const builds = BUILDS[variantOf(state.rules).build];
  const fits = (card: number, onto: number) => rankOf(onto) === rankOf(card) + 1 && builds(suitOf(card), suitOf(onto));
  const seen = new Set<string>();
  for (const stack = [tableOf(state)]; stack.length;) {
    for (const step of stepsFrom(stack.pop()!, state.rules, fits)) {
      if (goal(step)) return true;
      if (seen.size < seen.add(keyOf(step.next)).size) stack.push(step.next);
    }
    if (seen.size > limit) return undefined;
  }
  return false;
}

export const canWin = (state: State, limit: number) =>
  canReach(state, ({ next }) => next.heights.every((height) => height === 13), limit);

export const canProgress = (state: State, limit: number) => canReach(state, ({ useful }) => useful, limit);

/**
 * An ending on eight or nine columns. Kings block most of them, often with the very cards that the foundations need
 * under them, and half the endings have cards face down.
 */
export function ending(pick: (below: number) => number, build: string): State {
  const card = (rank: number, foundation: number) => 'A23456789TJQK'[rank - 1] + 'CSHD'[foundation >> 1];
  const heights = Array.from({ length: 8 }, () => 8 + pick(3));
  const columns = heights.map((_, foundation) => [card(13, foundation)]);
  const left: string[] = [];
  heights.forEach((height, foundation) => {
    for (let rank = height + 1; rank < 13; rank++) {
      const buries = rank === height + 1 || rank === 12;
      if (buries && pick(8)) columns[pick(8)].unshift(card(rank, foundation));
      else left.push(card(rank, foundation));
    }
  });
  const take = (count: number) => Array.from({ length: count }, () => left.splice(pick(left.length), 1)).flat();
  if (pick(3)) columns.push(take(2));
  const lines = [`stock: ${take(pick(4)).join(' ')}`, `waste: ${take(pick(3)).join(' ')}`];
  while (left.length) {
    const column = columns[pick(columns.length)];
    column.splice(pick(column.length + 1), 0, ...take(1));
  }
  const mostDown = 4 * pick(2);
  columns.forEach((cards, index) => {
    const down = Math.min(pick(cards.length), mostDown);
    lines.push(`${index + 1}: ${(down ? cards.toSpliced(down, 0, '|') : cards).join(' ')}`);
  });
  const passes = [1, 1, 2, 3, 'unlimited'][pick(5)];
  lines.push(`foundations: ${heights.map(card).join(' ')}`, `pass: ${passes === 1 ? 1 : 1 + pick(2)}`);
  const moves = ['single', 'supermove', 'runs'][pick(3)];
  return parsePosition(lines.join('\n'), `${columns.length}x5-down${mostDown}-${build}:${moves}:${passes}`);
}
