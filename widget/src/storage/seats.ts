const taken = new Set<string>();

/** Numbers the widgets of a page that share a storage key, so that each keeps a game of its own. */
export function takeSeat(storageKey: string, signal: AbortSignal, wanted = 1): number {
  let seat = wanted;
  while (taken.has(`${seat} ${storageKey}`)) seat++;
  const name = `${seat} ${storageKey}`;
  taken.add(name);
  signal.addEventListener('abort', () => taken.delete(name));
  return seat;
}
