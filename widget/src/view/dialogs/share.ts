import type { PastGame } from 'forty-thieves/controller';
import { ICONS } from '../../dom/icons.js';
import { html, setAttribute } from '../../dom/nodes.js';
import { createCopier } from './copy.js';
import type { Share } from './names.js';
import type { PageBuilder } from './page.js';
import { item, list } from './parts.js';

/** Shares the game on the table, or a past one. */
export const sharePage =
  (past?: PastGame): PageBuilder =>
  ({ snapshot: { words, phase, id }, controller, site }) => {
    const about = past ? undefined : 'position';
    const shared = controller.share(site.shareAddress?.() ?? '', past);
    if (!shared) return { title: words.share, body: [html('p', 'lead', words.movesNotKept)], about };
    const { text, dealLink, gameLink, hasMoves } = shared;
    const copier = createCopier(words);

    const telling = (what: Share['what'], url?: string) => () => site.shared({ id: past?.id ?? id, what, text, url });

    async function share(what: Share['what'], url: string | undefined): Promise<void> {
      if (!url) return copier.say(words.tooLongToShare);
      try {
        await navigator.share({ text, url });
        telling(what, url)();
      } catch (error) {
        // The sheet fails alike when the player closes it and when it has nothing to share to.
        if ((error as Error).name === 'AbortError') copier.offer(url, words.notShared, telling(what, url));
        else await copier.copy(url, words.linkCopied, telling(what, url));
      }
    }

    const deal = item(ICONS.share, words.shareDeal, words.shareDealText, () => share('deal', dealLink));
    setAttribute(deal, 'data-focus', true);
    const ways = list(
      deal,
      hasMoves && item(ICONS.review, words.shareGame, words.shareGameText, () => share('game', gameLink)),
      (past ? past.won : phase === 'won') &&
        item(ICONS.games, words.copy, false, () => copier.copy(text, words.copied, telling('result'))),
    );
    return { title: words.share, body: [html('p', 'lead quote', text), ways, copier.element], about };
  };
