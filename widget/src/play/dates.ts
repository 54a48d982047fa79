// Dates are YYYY-MM-DD, and are reckoned in UTC, where every day is as long as the next.

const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string => isoDate(+new Date(date) + days * 86_400_000);

/** The player's own calendar date. */
export function today(): string {
  const now = new Date();
  return isoDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** Days won in a row. Today does not break it while there is still time to win it. */
export function dailyStreak(won: readonly string[], date: string): number {
  const last = won.includes(date) ? date : addDays(date, -1);
  let streak = 0;
  while (won.includes(addDays(last, -streak))) streak++;
  return streak;
}
