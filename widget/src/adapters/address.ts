import { hasSharedLink } from 'forty-thieves/controller';

/** The page's address with no shared game in it. A route after the `#` is part of the page, and a mere anchor is not. */
export function pageAddress({ href }: Location): string {
  const [page, hash = ''] = href.replace(/[#?&]forty-thieves=.*/s, '').split('#');
  return /^[/!]/.test(hash) ? `${page}#${hash}` : page;
}

/** The link to a shared game that the page was opened by. It leaves the address, so that a reload goes on with play. */
export function takeSharedLink({ location, history }: Window): string | undefined {
  const link = location.hash;
  if (!hasSharedLink(link)) return undefined;
  try {
    history.replaceState(history.state, '', pageAddress(location));
  } catch {
    // A sandboxed page may not change its address. A reload then opens the link again, which resumes its game.
  }
  return link;
}
