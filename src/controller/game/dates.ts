// Dates are YYYY-MM-DD, and are reckoned in UTC, where every day is as long as the next.
import { dailyDeal } from 'forty-thieves';
import { attempt, isText } from '../base/checks.js';

const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const isDate = (value: unknown): value is string => isText(value) && !!attempt(() => dailyDeal(value));

/** The date so many days after a YYYY-MM-DD date. */
export const addDays = (date: string, days: number): string => isoDate(+new Date(date) + days * 86_400_000);

/** The date on the player's own calendar. */
export function dateAt(time: number): string {
  const now = new Date(time);
  return isoDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const untilMidnight = (time: number): number => new Date(time).setHours(24, 0, 0, 0) - time;

/** Days won in a row. Today does not break it while there is still time to win it. */
export function dailyStreak(won: readonly string[], today: string): number {
  const days = new Set(won);
  const last = days.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (days.has(addDays(last, -streak))) streak++;
  return streak;
}
