// Dates are YYYY-MM-DD, and are reckoned in UTC, where every day is as long as the next.

/** Midnight comes on a quarter of an hour in every time zone. */
const QUARTER_MS = 15 * 60_000;

const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The date so many days after a YYYY-MM-DD date. */
export const addDays = (date: string, days: number): string => isoDate(+new Date(date) + days * 86_400_000);

/**
 * The date in a time zone, or else on the player's own calendar.
 * @throws {RangeError} if there is no such zone
 */
export function dateAt(time: number, timeZone?: string): string {
  const now = new Date(time);
  if (!timeZone) return isoDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  const parts = new Intl.DateTimeFormat('en', { timeZone }).formatToParts(now);
  const part = (wanted: string): number => Number(parts.find(({ type }) => type === wanted)?.value);
  return isoDate(Date.UTC(part('year'), part('month') - 1, part('day')));
}

export const untilDateMayChange = (time: number): number => QUARTER_MS - (time % QUARTER_MS);

/** Days won in a row. Today does not break it while there is still time to win it. */
export function dailyStreak(won: readonly string[], today: string): number {
  const days = new Set(won);
  const last = days.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (days.has(addDays(last, -streak))) streak++;
  return streak;
}
