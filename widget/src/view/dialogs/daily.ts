import { ICONS } from '../../dom/icons.js';
import { button, fill, html, PRIMARY, setAttribute, setStyle, setText } from '../../dom/nodes.js';
import type { Page, PageBuilder, PageContext } from './page.js';
import { FOCUSED, iconButton, pane, range } from './parts.js';
import { firstDayOfWeek } from './week.js';

const A_SUNDAY = '2023-12-31';
const DAY_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

const monthOf = (date: string): string => `${date.slice(0, 8)}01`;
const addDays = (date: string, days: number): string =>
  new Date(+new Date(date) + days * 86_400_000).toJSON().slice(0, 10);

export function dailyPage(): PageBuilder {
  const chosen = {};
  return (context) => calendarPage(context, chosen);
}

function calendarPage({ snapshot, controller, site, close }: PageContext, chosen: { month?: string }): Page {
  const play = (deal: string): unknown => controller.requestGame({ deal }).then(close);
  const { words, today, records, waiting, dailyStreak } = snapshot;
  const won = records.days;
  const firstMonth = monthOf(snapshot.firstDay < today ? snapshot.firstDay : today);
  const firstDay = firstDayOfWeek(site.locale);
  const inPlay = snapshot.begun && !snapshot.practice ? snapshot.date : undefined;
  const begun = [inPlay, ...waiting.map(({ date }) => date)];
  const heading = html('h3', { 'aria-live': 'polite' });
  const calendar = html('div', { class: 'calendar', onkeydown: walkDays });
  let month = chosen.month && chosen.month >= firstMonth && chosen.month <= today ? chosen.month : monthOf(today);
  let days: HTMLButtonElement[];

  const monthButton = (path: string, label: string, step: number): HTMLElement =>
    iconButton(path, label, () => showMonth(monthOf(addDays(month, step))));
  const previous = monthButton(ICONS.previous, words.previousMonth, -1);
  const next = monthButton(ICONS.next, words.nextMonth, 31);

  function dayButton(date: string, index: number): HTMLButtonElement {
    const name = words.date(date, { dateStyle: 'long' });
    const unfinished = begun.includes(date) && !won.includes(date);
    return button(`${index + 1}`, () => play(`daily:${date}`), {
      part: won.includes(date) ? 'day won' : unfinished ? 'day unfinished' : 'day',
      'aria-label': unfinished ? words.unfinishedDay(name) : words.day(name, won.includes(date)),
      'aria-current': date === today && 'date',
      disabled: date > today || date < snapshot.firstDay,
    });
  }

  function showMonth(first: string): void {
    if (first < firstMonth || first > today) return;
    month = chosen.month = first;
    days = range(31)
      .map((index) => addDays(month, index))
      .filter((date) => monthOf(date) === month)
      .map(dayButton);
    setStyle(days[0], { 'grid-column': ((new Date(month).getUTCDay() + 7 - firstDay) % 7) + 1 });
    const weekdays = range(7).map((index) =>
      html('small', { 'aria-hidden': true }, words.date(addDays(A_SUNDAY, firstDay + index), { weekday: 'short' })),
    );
    fill(calendar, ...weekdays, ...days);
    setText(heading, words.date(month, { month: 'long', year: 'numeric' }));
    setAttribute(previous, 'aria-disabled', month === firstMonth);
    setAttribute(next, 'aria-disabled', month === monthOf(today));
  }

  function walkDays(event: KeyboardEvent): void {
    const step = DAY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const mirrored = Math.abs(step) === 1 && calendar.closest('[dir=rtl]');
    days[days.indexOf(event.target as HTMLButtonElement) + (mirrored ? -step : step)]?.focus();
  }

  showMonth(month);
  return {
    title: words.dailyDeal,
    body: [
      pane(
        button(words.playToday, () => play('daily'), { ...PRIMARY, ...FOCUSED }),
        dailyStreak > 0 && html('p', 'lead streak', words.dailyStreak(dailyStreak)),
      ),
      pane(html('div', {}, html('div', 'month', previous, heading, next), calendar)),
    ],
    outlastsGame: true,
    watches: ({ today, firstDay, records, waiting }) => [today, firstDay, records.days, waiting],
  };
}
