const RANKS = 'A23456789TJQK';
const PACK = [...'CSHD'].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** A whole position from the piles that matter. All other cards go at the bottom of the stock, or of the pile `rest`. */
export function position(piles: Record<string, string | number>, rest = 'stock'): string {
  const left = [...PACK, ...PACK];
  for (const [label, cards] of Object.entries(piles)) {
    if (label === 'pass' || label === 'rules') continue;
    for (const card of `${cards}`.split(' ').filter((word) => word.length === 2)) {
      const below = label === 'foundations' ? [...RANKS.slice(0, RANKS.indexOf(card[0]))] : [];
      for (const named of [...below.map((rank) => rank + card[1]), card]) {
        if (!left.includes(named)) throw new Error(`The piles name a third ${named}`);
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
