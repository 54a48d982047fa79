import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

export interface Site {
  readonly origin: string;
  /** Serves some text, and gives its address. */
  add(text: string, headers?: Record<string, string>, extension?: string): string;
  close(): void;
}

export const SCRIPT = '<script src="/forty-thieves.min.js"></script>';

export const pageOf = (body: string, head = SCRIPT): string =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
  `<title>Test</title><link rel="icon" href="/favicon.ico">${head}</head><body><main>${body}</main></body></html>`;

/** A web site on loopback, with the files of `folders` at its root. */
export async function startSite(folders: readonly string[] = ['dist']): Promise<Site> {
  const added = new Map<string, [string, Record<string, string>]>([['/favicon.ico', ['', {}]]]);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    const path = pathname.replace(/\/$/, '/index.html');
    const read = Promise.any(folders.map((folder) => readFile(join(folder, path)))).catch(() => undefined);
    const [body, headers] = added.get(path) ?? [await read, {}];
    // Like many a real server it names no charset, which would hide a script that depends on one.
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(body === undefined ? 404 : 200, { 'content-type': type, ...headers }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    add(text, headers = {}, extension = '.html') {
      const path = `/added-${added.size}${extension}`;
      added.set(path, [text, headers]);
      return origin + path;
    },
    close: () => server.close().closeAllConnections(),
  };
}
