import { createGame, type Card, type Move, type PileId } from 'forty-thieves';

const RANKS = 'A23456789TJQK';
const PACK = [...'CSHD'].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

export const text = (cards: readonly Card[]) =>
  cards.map((card) => RANKS[card.rank - 1] + card.suit[0].toUpperCase()).join(' ');

/** A whole position from the piles that matter. All other cards go at the bottom of the stock, or of the pile `rest`. */
export function position(piles: Record<string, string | number>, rest = 'stock') {
  const left = [...PACK, ...PACK];
  for (const [label, cards] of Object.entries(piles)) {
    if (label === 'pass' || label === 'rules') continue;
    for (const card of `${cards}`.split(' ').filter((word) => word.length === 2)) {
      const below = label === 'foundations' ? [...RANKS.slice(0, RANKS.indexOf(card[0]))] : [];
      for (const named of [...below.map((rank) => rank + card[1]), card]) {
        if (!left.includes(named)) throw new Error(`The test names a third ${named}`);
        left.splice(left.indexOf(named), 1);
      }
    }
  }
  const named = piles[rest] ?? '';
  const all = { ...piles, [rest]: rest === 'stock' ? `${named} ${left.join(' ')}` : `${left.join(' ')} ${named}` };
  return Object.entries(all)
    .map(([label, cards]) => `${label}: ${cards}`)
    .join('\n');
}

/** Columns that take nothing in most tests, to stand where no column should be empty. */
export const FULL = { 3: 'KC', 4: 'KC', 5: 'JC', 6: 'JC', 7: '9C', 8: '9C', 9: '7C', 10: '7C' };

export const given = (piles: Record<string, string | number>, rules = 'standard', autoCollect = false) =>
  createGame({ position: position(piles), rules, autoCollect });

const pile = (name: number | string) => (typeof name === 'number' ? `column-${name}` : name) as PileId;

export const move = (from: number | string, to?: number | string, count?: number): Move => ({
  type: 'move',
  from: pile(from),
  to: to === undefined ? undefined : pile(to),
  count,
});

export const DRAW = { type: 'draw' } as const;
export const COLLECT = { type: 'collect' } as const;
export const UNDO = { type: 'undo' } as const;
export const REDO = { type: 'redo' } as const;
export const RESTART = { type: 'restart' } as const;

/** Two moves from a win. */
export const NEARLY_WON = 'foundations: KC KC KS KS KH KH KD JD\n1: QD\n2: KD';
