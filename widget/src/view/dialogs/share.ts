import type { Words, Shared } from 'forty-thieves/controller';
import { button, fill, html, PRIMARY } from '../../dom/nodes.js';
import { createAnnouncer } from '../../output/announcer.js';
import { copyTextOf } from './copy.js';
import { page, type Page } from './parts.js';

/** Whether the system's share sheet took the link, or the player closed it. False if there is none to be had. */
async function offerToSystem(text: string, url: string): Promise<boolean> {
  try {
    await navigator.share({ text, url });
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

export function sharePage(words: Words, shared: Shared | undefined): Page {
  if (!shared) return page(words.share);
  const { text, dealLink, gameLink, hasMoves } = shared;
  const outcome = createAnnouncer('outcome');
  const shownLink = html('p', { class: 'link', dir: 'ltr' });

  async function share(link: string | undefined): Promise<void> {
    if (!link) return outcome.say(words.tooLongToShare);
    if (await offerToSystem(text, link)) return;
    fill(shownLink, link);
    outcome.say((await copyTextOf(shownLink)) ? words.linkCopied : words.copyByHand);
  }

  const option = (id: string, label: string, detail: string, link: string | undefined, more = {}): HTMLElement =>
    html(
      'div',
      'option',
      button(label, () => share(link), { 'aria-describedby': id, ...more }),
      html('small', { id }, detail),
    );

  return page(
    words.share,
    html('p', 'lead', text),
    option('deal-link', words.shareDeal, words.shareDealText, dealLink, { ...PRIMARY, 'data-focus': true }),
    hasMoves && option('game-link', words.shareGame, words.shareGameText, gameLink),
    outcome.element,
    shownLink,
  );
}
