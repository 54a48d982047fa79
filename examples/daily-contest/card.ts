import { createGame } from 'forty-thieves';
import { renderSvg } from 'forty-thieves/picture';
import type { DailyGame, Winner } from './archive.js';

/** A day's share card: the cards as they were dealt, and the moves to beat. It has no text of a reader's. */
export function shareCard(date: string, game: DailyGame, [best]: readonly Winner[]): string {
  const day = new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  const challenge = best ? `Can you beat ${best.moves} moves?` : 'Nobody has won it yet.';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630" font-family="Georgia, serif" fill="#fbf8f1">
    <title>The Harbour Gazette’s deal of ${day}. ${challenge}</title>
    <rect width="1200" height="630" fill="#14385a"/>
    <text x="160" y="72" font-size="40" font-weight="700">The Harbour Gazette</text>
    <text x="1040" y="72" font-size="28" text-anchor="end">${day}</text>
    <g transform="translate(160 92)">${renderSvg(createGame(game).state, { width: 880 })}</g>
    <text x="1000" y="545" font-size="44" text-anchor="end">${challenge}</text>
  </svg>`;
}
