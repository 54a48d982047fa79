const MONDAY = 1;

interface WeekInfo {
  readonly firstDay: number;
}

/** Browsers have this as a method, as a property, or not yet at all. */
type Locale = Intl.Locale & { getWeekInfo?(): WeekInfo; readonly weekInfo?: WeekInfo };

/** The day on which a locale's week begins, from 1 for Monday to 7 for Sunday. */
export function firstDayOfWeek(tag: string): number {
  try {
    const locale: Locale = new Intl.Locale(tag);
    return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
  } catch {
    // A page's `lang` may be any text.
    return MONDAY;
  }
}
