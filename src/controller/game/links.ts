// A shared link carries its game after the `#`, which no server sees, so it works on any page that has the widget.
import { FortyThievesError, type Game } from 'forty-thieves';

const MARK = 'forty-thieves=';
/** Room for a game of some 5,000 turns. Mail and chat programs break far shorter links. */
const LONGEST_LINK = 16_000;
const LONGEST_TEXT = 4 * LONGEST_LINK;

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
export function linkToDeal(address: string, deal: string, rules: string): string {
  return linkWith(address, `deal/${deal}/${rules}/`);
}

export const linkToDaily = (address: string, date: string): string => linkWith(address, `daily/${date}`);

const decodeEscapes = (text: string): string =>
  text.replace(/%([2-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/**
 * Text without what mail and chat do to it: lines that are wrapped, quoted or ended with `=`, and punctuation that is
 * escaped, twice over if a link has been put inside another. No link or save needs a space.
 */
function undressed(text: string): string {
  const joined = text.replace(/(?<!thieves)=\s+/g, '').replace(/[\s>\p{DI}]|&gt;/gu, '');
  return decodeEscapes(decodeEscapes(joined.replace(/=+(3D)?/g, '=')));
}

/** Whether a text, such as a page's address, holds a link to a shared game. */
export const hasSharedLink = (text: string): boolean => undressed(text.slice(0, LONGEST_TEXT)).includes(MARK);

/** The engine save that a text holds, as it was before it was mailed. */
export function saveIn(text: string): string | undefined {
  const plain = undressed(text.slice(0, LONGEST_TEXT)).replace(/[“”„]|&quot;/g, '"');
  const start = plain.indexOf('{"format"');
  return start < 0 ? undefined : plain.slice(start, plain.indexOf('}', start) + 1);
}

function readPayload(payload: string): Linked | undefined {
  const [kind, first, second, end] = payload.split('/');
  if (kind === 'deal' && /^\d+$/.test(first) && second && end !== undefined) return { deal: first, rules: second };
  if (kind === 'daily' && first) return { deal: `daily:${first.slice(0, 10)}` };
  // Words that follow the link run on from it, so the save ends at its brace.
  const digits = kind === 'game' && /^[\w-]*/.exec(first ?? '')?.[0];
  const save = digits && fromBase64(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  return save && save.includes('}') ? { save: save.slice(0, save.indexOf('}') + 1) } : undefined;
}

/**
 * Undefined if the text holds no link. Chat may show one cut short beside the whole of it.
 * @throws {FortyThievesError} `too-large`, `bad-save`
 */
export function optionsInLink(text: string): Linked | undefined {
  if (!hasSharedLink(text)) return undefined;
  if (text.length > LONGEST_TEXT) throw new FortyThievesError('too-large', 'The link is too long to be a game.');
  const linked = undressed(text).split(MARK).slice(1).map(readPayload).findLast(Boolean);
  if (!linked) throw new FortyThievesError('bad-save', 'The link is damaged or cut short.');
  return linked;
}
