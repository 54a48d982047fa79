// Stands in for the site's own accounts: whoever gives a name is that reader. A real site replaces this file.
import type { IncomingMessage } from 'node:http';
import { Refused } from './http.js';

const LONGEST_NAME = 40;
const COOKIE = 'Path=/; HttpOnly; SameSite=Strict';

/** A name in one form, however a device's keyboard composed and spaced it. */
export function readName(text: string): string {
  const name = text.normalize().trim().replace(/\s+/g, ' ');
  if (name && [...name].length <= LONGEST_NAME && !/[\p{Cc}\p{Cs}]/u.test(name)) return name;
  throw new Refused(400, `A name has from 1 to ${LONGEST_NAME} printable characters.`);
}

export function signInCookie(name: string): string {
  return `reader=${Buffer.from(name).toString('base64url')}; Max-Age=${365 * 24 * 60 * 60}; ${COOKIE}`;
}

export const SIGN_OUT_COOKIE = `reader=; Max-Age=0; ${COOKIE}`;

/** Who sent a request, if they have signed in. */
export function readerOf(request: IncomingMessage): string | undefined {
  const [, encoded] = /(?:^|; )reader=([\w-]+)/.exec(request.headers.cookie ?? '') ?? [];
  return encoded && readName(Buffer.from(encoded, 'base64url').toString());
}
