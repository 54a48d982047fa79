// What every language needs to know of a pile's id.
import type { PileId } from 'forty-thieves';

export const isFoundation = (pile: PileId): boolean => pile.startsWith('foundation');

/** Of a column or a foundation. The stock and the waste have none. */
export const numberOf = (pile: PileId): string => pile.split('-')[1] ?? '';

/** Gives the functions that name a pile in full and in short, for a language that puts its number after its kind. */
export function pileNamesIn(kinds: Record<string, string>): Record<'pileName' | 'shortName', (pile: PileId) => string> {
  const pileName = (pile: PileId): string => `${kinds[pile.split('-')[0]]} ${numberOf(pile)}`.trim();
  return { pileName, shortName: (pile) => numberOf(pile) || pileName(pile) };
}
