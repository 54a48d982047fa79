import { WORKER_NAME } from './worker.js';

interface Policy {
  createScriptURL(url: string): string;
}

let policy: Policy | undefined;
let blobUrl: string | undefined;

/** From the page's own file if it names one, or else from a blob: a worker cannot load from another origin. */
export function startWorker(file: string): Worker | undefined {
  const url = file || ownText();
  return url && file !== 'off' ? new Worker(trusted(url), { name: WORKER_NAME }) : undefined;
}

function ownText(): string | undefined {
  if (typeof WORKER_SOURCE !== 'string') return undefined;
  return (blobUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' })));
}

function trusted(url: string): string {
  const { trustedTypes } = globalThis as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };
  try {
    policy ??= trustedTypes?.createPolicy('forty-thieves', { createScriptURL: (text) => text });
  } catch {
    // The page does not allow our policy. Its default one may still pass the address.
    policy = { createScriptURL: (text) => text };
  }
  return policy?.createScriptURL(url) ?? url;
}
