// The contest's server: it serves the page, keeps what the widget stores, and lists the wins that it has replayed.
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { dailyDeal, FortyThievesError } from 'forty-thieves';
import { checkDaily } from '../check-daily.js';
import { Archive } from './archive.js';
import { readFields, Refused, textIn } from './http.js';
import { readerOf, readName, SIGN_OUT_COOKIE, signInCookie } from './readers.js';

interface Call {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly query: Record<string, string>;
}

/** What a route returns is sent as JSON. */
type Route = (call: Call) => object | void | Promise<object | void>;

const FILES = [
  { path: '/', file: 'public/index.html', type: 'text/html' },
  { path: '/page.js', file: 'public/page.js', type: 'text/javascript' },
  { path: '/page.css', file: 'public/page.css', type: 'text/css' },
  { path: '/logo.svg', file: 'public/logo.svg', type: 'image/svg+xml' },
  { path: '/forty-thieves.min.js', file: '../../dist/forty-thieves.min.js', type: 'text/javascript' },
];

function readAsset(file: string): Buffer {
  try {
    return readFileSync(new URL(file, import.meta.url));
  } catch (cause) {
    throw new Error(`The file ${file} could not be read. The script in dist is built by: npm install`, { cause });
  }
}

/** The page says whose data it has, so a tab that is left open never writes into the data of whoever signs in next. */
function signedIn({ request, query }: Call): string {
  const reader = readerOf(request);
  if (!reader || reader !== query.reader) throw new Refused(403, 'You are signed out. Reload the page to sign in.');
  return reader;
}

/** The contest's date is the same for every reader, wherever they are. */
const today = (): string => new Date().toISOString().slice(0, 10);

function routesFor(archive: Archive): Record<string, Route> {
  function openDate(date: string): string {
    // This throws for any text that is not a date.
    dailyDeal(date);
    if (date > today()) throw new Refused(400, `The contest of ${date} has not begun.`);
    return date;
  }

  return {
    'GET /api/contest': ({ request, query }) => {
      const date = openDate(query.date ?? today());
      return { date, reader: readerOf(request), winners: archive.winnersOf(date) };
    },
    'PUT /api/session': async ({ request, response }) => {
      response.setHeader('set-cookie', signInCookie(readName(textIn(await readFields(request), 'name'))));
    },
    'DELETE /api/session': ({ response }) => void response.setHeader('set-cookie', SIGN_OUT_COOKIE),

    'GET /api/item': (call) => ({ value: archive.itemsOf(signedIn(call)).get(textIn(call.query, 'key')) ?? null }),
    'PUT /api/item': async (call) =>
      archive.setItem(signedIn(call), textIn(call.query, 'key'), textIn(await readFields(call.request), 'value')),
    'DELETE /api/item': (call) => archive.setItem(signedIn(call), textIn(call.query, 'key')),

    'POST /api/win': async (call) => {
      const name = signedIn(call);
      const fields = await readFields(call.request);
      const date = openDate(textIn(fields, 'date'));
      const { timeMs } = fields;
      if (typeof timeMs !== 'number' || !Number.isSafeInteger(timeMs) || timeMs < 0) {
        throw new Refused(400, '"timeMs" must be a whole number, from 0.');
      }
      const verdict = checkDaily(date, textIn(fields, 'save'));
      if (!verdict.ok) throw new Refused(422, verdict.reason);
      archive.addWinner(date, { name, moves: verdict.moves, timeMs });
    },
  };
}

function refusalFor(error: unknown): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof FortyThievesError) return new Refused(400, error.message);
  console.error(error);
  return new Refused(500, 'The server has failed. Its log says why.');
}

/** A server that is not yet listening. It keeps the readers' data and the lists of winners in `folder`. */
export function createContest(folder: string): Server {
  const assets = new Map(FILES.map(({ path, file, type }) => [`GET ${path}`, { type, body: readAsset(file) }]));
  const routes = new Map(Object.entries(routesFor(new Archive(folder))));

  return createServer(async (request, response) => {
    function send(status: number, type: string, body: Buffer | string): void {
      // What is left of a refused body is thrown away, so that its sender can read the answer.
      request.resume();
      response.writeHead(status, {
        'content-type': `${type}; charset=utf-8`,
        'cache-control': 'no-store',
        'x-content-type-options': 'nosniff',
        'content-security-policy': "default-src 'self'; worker-src blob:",
      });
      response.end(body);
    }

    try {
      const { pathname, searchParams } = new URL(`http://127.0.0.1${request.url}`);
      const name = `${request.method} ${pathname}`;
      const asset = assets.get(name);
      if (asset) return send(200, asset.type, asset.body);
      const route = routes.get(name);
      if (!route) throw new Refused(404, 'There is nothing at this address.');
      const answer = await route({ request, response, query: Object.fromEntries(searchParams) });
      send(200, 'application/json', JSON.stringify(answer ?? {}));
    } catch (error) {
      const { status, message } = refusalFor(error);
      send(status, 'application/json', JSON.stringify({ error: message }));
    }
  });
}
