// What any small JSON server needs. A web framework would bring its own.
import type { IncomingMessage } from 'node:http';

/** Room for the longest thing that the widget stores, which is its list of past games. */
export const MOST_BODY_BYTES = 500_000;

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
