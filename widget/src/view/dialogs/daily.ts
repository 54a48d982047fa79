import { button, fill, html, PRIMARY, setAttribute, setStyle, setText } from '../../dom/nodes.js';
import { icon, ICONS } from '../../dom/icons.js';
import type { Words } from '../../locales/words.js';
import { range } from '../../piles.js';
import { addDays, dailyStreak } from '../../play/dates.js';
import type { Page } from './dialog.js';

/** Every daily deal from this month on is known to be winnable. */
const FIRST_MONTH = '2020-01-01';
const A_MONDAY = '2024-01-01';
const DAY_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

const monthOf = (date: string): string => `${date.slice(0, 8)}01`;

export function dailyPage(words: Words, today: string, won: readonly string[], play: (date: string) => void): Page {
  const heading = html('h3', { 'aria-live': 'polite' });
  const calendar = html('div', { class: 'calendar', onkeydown: walkDays });
  let month = monthOf(today);
  let days: HTMLButtonElement[];

  const monthButton = (path: string, label: string, step: number): HTMLElement =>
    button(icon(path), () => showMonth(monthOf(addDays(month, step))), { part: 'control', 'aria-label': label });
  const previous = monthButton(ICONS.previous, words.previousMonth, -1);
  const next = monthButton(ICONS.next, words.nextMonth, 31);

  function dayButton(date: string, index: number): HTMLButtonElement {
    return button(`${index + 1}`, () => play(date), {
      part: won.includes(date) ? 'day won' : 'day',
      'aria-label': words.day(words.date(date, { dateStyle: 'long' }), won.includes(date)),
      'aria-current': date === today && 'date',
      disabled: date > today,
    });
  }

  function showMonth(first: string): void {
    if (first < FIRST_MONTH || first > today) return;
    month = first;
    days = range(31)
      .map((index) => addDays(month, index))
      .filter((date) => monthOf(date) === month)
      .map(dayButton);
    setStyle(days[0], { 'grid-column': new Date(month).getUTCDay() || 7 });
    const weekdays = range(7).map((index) =>
      html('small', { 'aria-hidden': true }, words.date(addDays(A_MONDAY, index), { weekday: 'short' })),
    );
    fill(calendar, ...weekdays, ...days);
    setText(heading, words.date(month, { month: 'long', year: 'numeric' }));
    setAttribute(previous, 'aria-disabled', month === FIRST_MONTH);
    setAttribute(next, 'aria-disabled', month === monthOf(today));
  }

  function walkDays(event: KeyboardEvent): void {
    const step = DAY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    days[days.indexOf(event.target as HTMLButtonElement) + step]?.focus();
  }

  showMonth(month);
  return [
    words.dailyDeal,
    html(
      'div',
      'row',
      button(words.playToday, () => play(today), { ...PRIMARY, 'data-focus': true }),
      html('b', 'lead', words.dailyStreak(dailyStreak(won, today))),
    ),
    html('div', 'month', previous, heading, next),
    calendar,
  ];
}
