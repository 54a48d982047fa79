import type { Face } from 'forty-thieves';

const SIGNS = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };
const RANKS = ['A', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'J', 'Q', 'K'];

/** A deck of posters, made on the spot. A site would give the addresses of its files. */
export const posterDeck =
  (red: string, black: string) =>
  ({ rank, suit }: Face): string => {
    const sign = `${SIGNS[suit]}\uFE0E`;
    const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" font-family="Georgia, serif" fill="#fff">
      <rect width="100" height="140" fill="${suit === 'hearts' || suit === 'diamonds' ? red : black}"/>
      <circle cx="50" cy="76" r="36" opacity=".16"/>
      <text x="7" y="25" font-size="24">${RANKS[rank - 1]}</text>
      <text x="50" y="95" font-size="56" text-anchor="middle">${sign}</text>
    </svg>`;
    return `data:image/svg+xml,${encodeURIComponent(picture)}`;
  };
