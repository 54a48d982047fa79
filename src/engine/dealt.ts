import { checkedDeal, dealCards } from './deal.js';
import type { Dealt } from './events.js';
import { formatPosition } from './position.js';
import type { Rules } from './rules.js';

/** The first event of a numbered deal. */
export function dealtByNumber(number: unknown, rules: Rules): Dealt {
  const deal = checkedDeal(number);
  if (typeof deal === 'number') return { type: 'dealt', rules, deal };
  // To a program that knows only `deal` and `position`, this is a position, and it replays the same.
  return { type: 'dealt', rules, position: formatPosition(dealCards(deal, rules)), dealNumber: deal };
}

/** The deal's number: as text if it is too long for a number, and undefined for a position. */
export function numberOf(dealt: Dealt): number | string | undefined {
  return 'deal' in dealt ? dealt.deal : dealt.dealNumber;
}
