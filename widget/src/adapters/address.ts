import { hasSharedLink } from 'forty-thieves/controller';

/** In a link from any widget of a page but the first, this says which it is. */
const WIDGET = 'forty-thieves-widget=';

/** The page's address with no shared game in it. A route after the `#` is part of the page, and a mere anchor is not. */
function pageAddress({ href }: Location): string {
  const [page, hash = ''] = href.replace(/[#?&]forty-thieves(-widget)?(=|%3D).*/is, '').split('#');
  return /^[/!]/.test(hash) ? `${page}#${hash}` : page;
}

const widgetsBeside = (host: Element): Element[] => [
  ...(host.getRootNode() as ParentNode).querySelectorAll(host.localName),
];

/** The address that a widget's links begin with. */
export function addressOf(host: Element): string {
  const address = pageAddress(host.ownerDocument.location ?? location);
  const place = widgetsBeside(host).indexOf(host) + 1;
  const [, route] = address.split('#');
  return place > 1 ? `${address}${!route ? '#' : route.includes('?') ? '&' : '?'}${WIDGET}${place}` : address;
}

/** The link to a shared game that the page was opened by. It leaves the address, so that a reload goes on with play. */
export function takeSharedLink(host: Element, { location, history }: Window): string | undefined {
  const link = location.hash;
  if (!hasSharedLink(link)) return undefined;
  const owner = widgetsBeside(host)[parseInt(link.split(WIDGET)[1]) - 1] ?? host;
  if (owner !== host) return undefined;
  try {
    history.replaceState(history.state, '', pageAddress(location));
  } catch {
    // A sandboxed page may not change its address. A reload then opens the link again, which resumes its game.
  }
  return link;
}
