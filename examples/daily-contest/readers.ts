// Stands in for the site's own accounts: whoever gives a name is that reader. A real site replaces this file.
import type { IncomingMessage } from 'node:http';
import { Refused } from './http.js';

const LONGEST_NAME = 40;
/** Cookies are shared by every port of a host, so this one has a name of its own. */
const NAME = 'gazette-reader';
const COOKIE = 'Path=/; HttpOnly; SameSite=Strict';

export interface Reader {
  /** The same however the name is capitalised. */
  readonly id: string;
  readonly name: string;
}

/** A name in one form, however a device's keyboard composed and spaced it. */
function readerCalled(text: string): Reader | undefined {
  const name = text.normalize().trim().replace(/\s+/g, ' ');
  const isName = name && [...name].length <= LONGEST_NAME && !/[\p{Cc}\p{Cs}]/u.test(name);
  return isName ? { id: name.normalize('NFKC').toUpperCase().toLowerCase(), name } : undefined;
}

export function signInCookie(text: string): string {
  const reader = readerCalled(text);
  if (!reader) throw new Refused(400, `A name has from 1 to ${LONGEST_NAME} printable characters.`);
  return `${NAME}=${Buffer.from(reader.name).toString('base64url')}; Max-Age=${365 * 24 * 60 * 60}; ${COOKIE}`;
}

export const SIGN_OUT_COOKIE = `${NAME}=; Max-Age=0; ${COOKIE}`;

/** Who sent a request, if they have signed in. */
export function readerOf(request: IncomingMessage): Reader | undefined {
  const [, encoded = ''] = new RegExp(`(?:^|; )${NAME}=([\\w-]+)`).exec(request.headers.cookie ?? '') ?? [];
  return readerCalled(Buffer.from(encoded, 'base64url').toString());
}
