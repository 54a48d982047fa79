// The contest's routes: they deal each day's game, keep what the widget stores, and list the wins that they have replayed.
import type { Server } from 'node:http';
import { dailyDeal, verifyWin } from 'forty-thieves';
import { Archive } from './archive.js';
import { shareCard } from './card.js';
import { file, readFields, Refused, serve, textIn, type Call } from './http.js';
import { readerOf, SIGN_OUT_COOKIE, signInCookie, type Reader } from './readers.js';

/** Every reader's day begins at midnight in this zone, wherever they are. */
const CALENDAR = { timeZone: 'Europe/London', first: '2025-01-01' };

/** Swedish writes a date as YYYY-MM-DD. */
const today = (): string => new Date().toLocaleDateString('sv', { timeZone: CALENDAR.timeZone });

/** The secret is kept here: no route takes a day that has not begun. */
function openDate(date = today()): string {
  // This throws for any text that is not a date.
  dailyDeal(date);
  if (date > today()) throw new Refused(404, `The contest of ${date} has not begun.`);
  if (date < CALENDAR.first) throw new Refused(404, `The first contest was on ${CALENDAR.first}.`);
  return date;
}

/** The page says whose data it has, so a tab that is left open never writes into the data of whoever signs in next. */
function signedIn({ request, query }: Call): Reader {
  const reader = readerOf(request);
  if (!reader || reader.id !== query.reader) throw new Refused(403, 'You are signed out. Reload the page to sign in.');
  return reader;
}

/** A server that is not yet listening. It keeps the deals, the readers' data and the winners in `folder`. */
export function createContest(folder: string): Server {
  const archive = new Archive(folder);
  return serve({
    'GET /': file('public/index.html', 'text/html'),
    'GET /page.js': file('public/page.js', 'text/javascript'),
    'GET /api.js': file('public/api.js', 'text/javascript'),
    'GET /league.js': file('public/league.js', 'text/javascript'),
    'GET /page.css': file('public/page.css', 'text/css'),
    'GET /logo.svg': file('public/logo.svg', 'image/svg+xml'),
    'GET /forty-thieves.min.js': file('../../dist/forty-thieves.min.js', 'text/javascript'),

    'GET /api/session': ({ request }) => ({ calendar: CALENDAR, reader: readerOf(request) }),
    'PUT /api/session': async ({ request, response }) =>
      void response.setHeader('set-cookie', signInCookie(textIn(await readFields(request), 'name'))),
    'DELETE /api/session': ({ response }) => void response.setHeader('set-cookie', SIGN_OUT_COOKIE),

    'GET /api/items': (call) => {
      const prefix = textIn(call.query, 'prefix');
      return Object.fromEntries(archive.itemsOf(signedIn(call)).filter(([key]) => key.startsWith(prefix)));
    },
    'PUT /api/item': async (call) =>
      archive.setItem(signedIn(call), textIn(call.query, 'key'), textIn(await readFields(call.request), 'value')),
    'DELETE /api/item': (call) => archive.setItem(signedIn(call), textIn(call.query, 'key')),

    'GET /api/game': ({ query }) => archive.gameOf(openDate(query.date)),
    'GET /api/contest': ({ query }) => {
      const date = openDate(query.date);
      return { date, winners: archive.winnersOf(date) };
    },
    'GET /api/wins': (call) => archive.daysOf(signedIn(call)),
    'POST /api/win': async (call) => {
      const reader = signedIn(call);
      const fields = await readFields(call.request);
      const date = openDate(textIn(fields, 'date'));
      const { timeMs } = fields;
      if (typeof timeMs !== 'number' || !Number.isSafeInteger(timeMs) || timeMs < 0) {
        throw new Refused(400, '"timeMs" must be a whole number, from 0.');
      }
      const { moves } = verifyWin(textIn(fields, 'save'), archive.gameOf(date));
      archive.addWinner(date, { ...reader, moves, timeMs });
    },
    'GET /card.svg': ({ query }) => {
      const date = openDate(query.date);
      return new Blob([shareCard(date, archive.gameOf(date), archive.winnersOf(date))], { type: 'image/svg+xml' });
    },
  });
}
