// A list of games, of which a player may have thousands.
import type { Words } from 'forty-thieves/controller';
import { ICONS } from '../../dom/icons.js';
import { fill, html, setAttribute, type Child } from '../../dom/nodes.js';
import { createAnnouncer } from '../../output/announcer.js';
import { iconButton, list, range, select } from './parts.js';

const PAGE_LENGTH = 10;

/** The day on which a time fell, where the player is. Games of early releases have no time. */
export function dayOf(words: Words, at: number): string | false {
  const date = new Date(at - new Date(at).getTimezoneOffset() * 60_000).toJSON()?.slice(0, 10);
  return at > 0 && !!date && words.date(date, { dateStyle: 'medium' });
}

export const detailOf = (...facts: (string | false)[]): string => facts.filter(Boolean).join(' · ');

/** Shows a page of the games at a time. `place` keeps the page while the dialog is elsewhere. */
export function gameList<Game>(
  words: Words,
  games: readonly Game[],
  place: { page: number },
  line: (game: Game) => HTMLElement,
): Child[] {
  const starts = range(Math.ceil(games.length / PAGE_LENGTH)).map((page) => page * PAGE_LENGTH);
  const names = starts.map((start) => `${start + 1}–${Math.min(start + PAGE_LENGTH, games.length)}`);
  const [laterLabel, pageLabel, earlierLabel] = words.pages;
  const later = iconButton(ICONS.previous, laterLabel, () => step(-1));
  const earlier = iconButton(ICONS.next, earlierLabel, () => step(1));
  const choice = select(pageLabel, names, 0, turnTo);
  const lines = list();
  const announcer = createAnnouncer();

  function step(pages: number): void {
    turnTo(place.page + pages);
    announcer.say(names[place.page]);
  }

  function turnTo(wanted: number): void {
    const page = (place.page = Math.max(0, Math.min(wanted, starts.length - 1)));
    choice.querySelector('select')!.selectedIndex = page;
    setAttribute(later, 'aria-disabled', !page);
    setAttribute(earlier, 'aria-disabled', page === starts.length - 1);
    fill(lines, ...games.slice(starts[page], starts[page] + PAGE_LENGTH).map(line));
  }

  turnTo(place.page);
  return [starts.length > 1 && html('div', 'month pager', later, choice, earlier, announcer.element), lines];
}
