// A shared link carries its game after the `#`, which no server sees, so it works on any page that has the widget.
import { formatRules, FortyThievesError, type Game } from 'forty-thieves';
import { attempt } from '../base/checks.js';

const MARK = 'forty-thieves=';
/** Room for a game of some 5,000 turns. Mail and chat programs break far shorter links. */
const LONGEST_LINK = 16_000;

/** What a link asks for, still to be checked. */
interface Linked {
  readonly deal?: string;
  readonly rules?: string;
  readonly save?: string;
}

const toBase64 = (text: string): string =>
  btoa(String.fromCharCode(...new TextEncoder().encode(text)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

const fromBase64 = (text: string): string =>
  new TextDecoder().decode(
    Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0)),
  );

function linkWith(address: string, payload: string): string {
  const [, route] = address.split('#');
  return address + (route === undefined ? '#' : route.includes('?') ? '&' : route && '?') + MARK + payload;
}

/** A link to a game as it stands. Undefined if it is too long for one. */
export function linkToGame(address: string, game: Game): string | undefined {
  const save = game.save();
  const payload = save.length < LONGEST_LINK && `game/${toBase64(save)}`;
  return payload && payload.length <= LONGEST_LINK ? linkWith(address, payload) : undefined;
}

/** The closing slash shows that no digit or rule has been cut off. */
export function linkToDeal(address: string, deal: string, game: Game): string {
  return linkWith(address, `deal/${deal}/${formatRules(game.state.rules)}/`);
}

export const linkToDaily = (address: string, date: string): string => linkWith(address, `daily/${date}`);

/** Whether a text, such as a page's address, holds a link to a shared game. */
export const hasSharedLink = (text: string): boolean => text.includes(MARK);

/**
 * Undefined if the text holds no link.
 * @throws {FortyThievesError} `too-large`, `bad-save`
 */
export function optionsInLink(text: string): Linked | undefined {
  if (!hasSharedLink(text)) return undefined;
  const rest = text.slice(text.lastIndexOf(MARK) + MARK.length).trim();
  if (rest.length > 2 * LONGEST_LINK) throw new FortyThievesError('too-large', 'The link is too long to be a game.');
  // Mail programs wrap long links, and some escape their punctuation.
  const joined = rest.replace(/[\r\n]+/g, '');
  const [kind, first, second, end] = (attempt(() => decodeURIComponent(joined)) ?? joined).split('/');
  if (kind === 'deal' && /^\d+$/.test(first) && second && end !== undefined) return { deal: first, rules: second };
  if (kind === 'daily' && first) return { deal: `daily:${first.slice(0, 10)}` };
  const save = kind === 'game' && attempt(() => fromBase64(/^[\w-]*/.exec(first)?.[0] ?? ''));
  if (save) return { save };
  throw new FortyThievesError('bad-save', 'The link is damaged or cut short.');
}
