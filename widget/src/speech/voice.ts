import type { Context } from '../context.js';
import { html } from '../dom/nodes.js';
import { createNotice, type Offer } from '../view/bars/notice.js';
import { createAnnouncer } from '../output/announcer.js';
import { sentences } from './names.js';

/** What the game tells the player: spoken through a live region, and shown beside the table. */
export interface Voice {
  readonly element: HTMLElement;
  /** Speaks, and clears the message. */
  say(text: string): void;
  /** Speaks and shows the same words. `before` is only spoken. */
  tell(text: string, offer?: Offer, before?: string): void;
  /** Speaks, and leaves the message as it is. */
  add(text: string): void;
  /** Joins the announcement that is on its way, if there is one, and stays on show until the player acts. */
  warn(text: string): void;
  /** Speaks `text` and shows `shown`, where there are any, and leaves warnings on show. */
  begin(text?: string, shown?: string): void;
  repeat(): void;
  hush(): void;
}

export function createVoice(context: Context, refocus: () => void): Voice {
  const announcer = createAnnouncer();
  const notice = createNotice(refocus);
  const unsaid: string[] = [];
  let warnings = '';

  function speak(spoken?: string, shown?: string, offer?: Offer, kept = ''): void {
    // First, since taking a button away moves the focus, which may bring news of its own.
    notice.show();
    const news = sentences(...unsaid.splice(0));
    warnings = sentences(kept, news);
    notice.show(sentences(warnings, shown), offer);
    if (spoken || news) announcer.say(sentences(spoken, news));
  }

  return {
    element: html('div', 'voice', notice.element, announcer.element),
    say: (text) => speak(text),
    tell: (text, offer, before) => speak(sentences(before, text, offer && context.words.offer(offer[0])), text, offer),
    add: announcer.say,
    warn(text) {
      unsaid.push(text);
      queueMicrotask(() => unsaid.length && speak('', '', undefined, warnings));
    },
    begin: (text, shown) => speak(text, shown, undefined, warnings),
    repeat: announcer.repeat,
    hush: announcer.hush,
  };
}
