import type { Words } from 'forty-thieves/controller';
import { button, fill, html } from '../../dom/nodes.js';
import { createAnnouncer } from '../../output/announcer.js';

/** Hands a text to the player, and says how that went. */
export interface Copier {
  readonly element: HTMLElement;
  say(text: string): void;
  /** Says `done`. Where the browser lets nothing be copied, it shows the text, selected. Then it calls `given`. */
  copy(text: string, done: string, given?: () => void): Promise<void>;
  /** Says `note`, beside a button that copies. */
  offer(text: string, note: string, given?: () => void): void;
}

export function createCopier(words: Words): Copier {
  const outcome = createAnnouncer('outcome');
  const place = html('div', 'stack');

  async function copy(text: string, done: string, given?: () => void): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome.say(done);
    } catch {
      // There is no clipboard on plain HTTP, or in an iframe without leave.
      const field = html(
        'textarea',
        { class: 'field', readonly: true, dir: 'ltr', 'aria-label': words.copyText },
        text,
      );
      fill(place, field);
      field.focus();
      field.select();
      outcome.say(field.ownerDocument.execCommand('copy') ? done : words.copyByHand);
    }
    given?.();
  }

  function say(text: string): void {
    fill(place);
    outcome.say(text);
  }

  function offer(text: string, note: string, given?: () => void): void {
    outcome.say(note);
    fill(
      place,
      button(words.copyText, () => copy(text, words.copied, given)),
    );
  }

  return { element: html('div', 'copier', outcome.element, place), say, copy, offer };
}
