// What any small JSON server needs. A web framework would bring its own.
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { FortyThievesError } from 'forty-thieves';

export interface Call {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly query: Record<string, string | undefined>;
}

/** A Blob is sent as it is, and anything else as JSON. */
type Route = (call: Call) => object | void | Promise<object | void>;

const MOST_BODY_BYTES = 500_000;

/** A request that is turned down, with words that the reader may see. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The request's JSON object. A body that is too large is refused as soon as that shows, and is not kept. */
export async function readFields(request: IncomingMessage): Promise<Record<string, unknown>> {
  // Another site's form cannot send this type, so it cannot act in a reader's name.
  if (request.headers['content-type']?.split(';')[0] !== 'application/json') {
    throw new Refused(415, 'The body must be sent as application/json.');
  }
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > MOST_BODY_BYTES)
      throw new Refused(413, `The body is too large: the limit is ${MOST_BODY_BYTES} bytes.`);
    chunks.push(chunk);
  }
  try {
    return { ...JSON.parse(Buffer.concat(chunks).toString()) };
  } catch {
    throw new Refused(400, 'The body is not JSON.');
  }
}

export function textIn(fields: Record<string, unknown>, name: string): string {
  const value = fields[name];
  if (typeof value !== 'string') throw new Refused(400, `"${name}" must be text.`);
  return value;
}

export function file(path: string, type: string): Route {
  try {
    const content = new Blob([readFileSync(new URL(path, import.meta.url))], { type });
    return () => content;
  } catch (cause) {
    throw new Error(`The file ${path} could not be read. The script in dist is built by: npm install`, { cause });
  }
}

function refusalFor(error: unknown): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof FortyThievesError) return new Refused(422, error.message);
  console.error(error);
  return new Refused(500, 'The server has failed. Its log says why.');
}

/** Each route is named by its method and path. */
export function serve(routes: Partial<Record<string, Route>>): Server {
  return createServer(async (request, response) => {
    async function send(status: number, answer: object): Promise<void> {
      const body = answer instanceof Blob ? answer : new Blob([JSON.stringify(answer)], { type: 'application/json' });
      // What is left of a refused body is thrown away, so that its sender can read the answer.
      request.resume();
      response.writeHead(status, {
        'content-type': `${body.type}; charset=utf-8`,
        // A reader's games must never come from a cache.
        'cache-control': 'no-store',
        'x-content-type-options': 'nosniff',
        'content-security-policy': "default-src 'self'; worker-src blob:",
      });
      response.end(Buffer.from(await body.arrayBuffer()));
    }

    try {
      const { pathname, searchParams } = new URL(`http://127.0.0.1${request.url}`);
      const route = routes[`${request.method === 'HEAD' ? 'GET' : request.method} ${pathname}`];
      if (!route) throw new Refused(404, 'There is nothing at this address.');
      await send(200, (await route({ request, response, query: Object.fromEntries(searchParams) })) ?? {});
    } catch (error) {
      const { status, message } = refusalFor(error);
      await send(status, { error: message });
    }
  });
}
