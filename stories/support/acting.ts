// For stories that a play function acts out.
import type { StoryObj } from '@storybook/html-vite';
import type { Game } from 'forty-thieves';
import type { FortyThievesElement } from 'forty-thieves/widget';
import { expect, waitFor, within } from 'storybook/test';
import { box, widget, type Attributes } from './game.js';

interface Player {
  readonly element: FortyThievesElement;
  readonly game: Game;
  readonly root: ShadowRoot;
  /** Presses buttons one after another. A pile's name is enough for its button. */
  press(...names: (string | RegExp)[]): Promise<void>;
  hears(words: string | RegExp): Promise<void>;
}

/** Long enough for the eye to follow, if there is one. */
export const PAUSE_MS = navigator.webdriver ? 0 : 350;
export const PATIENCE = { timeout: 15_000 };

/** The game, with what a screen reader would say written out above it. */
export function withCaption(args: Attributes): HTMLElement {
  const element = widget({ style: 'height:min(680px,100vh - 100px);min-height:480px', ...args });
  const caption = box('font:15px/1.4 system-ui,sans-serif;min-height:3em', 'A screen reader says: ');
  const said = caption.appendChild(document.createElement('strong'));
  element.addEventListener('gamestart', () => {
    const region = element.shadowRoot!.querySelector('[role=status]')!;
    new MutationObserver(() => (said.textContent = region.textContent)).observe(region, { childList: true });
  });
  return box('', caption, element);
}

let lastAct: Promise<unknown> = Promise.resolve();

function inSight(element: Element): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(
      ([{ isIntersecting }]) => isIntersecting && resolve(observer.disconnect()),
      { rootMargin: '-30% 0px' },
    );
    observer.observe(element);
  });
}

/** A docs page has many stories and one focus. Each is acted when the reader comes to it, and one at a time. */
export function acting(act: (player: Player) => Promise<void>): StoryObj<Attributes>['play'] {
  return async ({ canvasElement, viewMode }) => {
    if (viewMode !== 'docs') return act(await playerIn(canvasElement));
    await inSight(canvasElement);
    const acted = lastAct.then(async () => {
      // With the focus outside it, the widget neither scrolls the page nor covers it with a modal dialog.
      canvasElement.tabIndex = -1;
      canvasElement.style.outline = 'none';
      canvasElement.focus({ preventScroll: true });
      await act(await playerIn(canvasElement));
    });
    lastAct = acted.catch(() => {});
    return acted;
  };
}

async function playerIn(canvas: HTMLElement): Promise<Player> {
  const element = canvas.querySelector('forty-thieves')!;
  await waitFor(() => expect(element.game).not.toBeNull(), PATIENCE);
  const root = element.shadowRoot!;
  const screen = within(root.firstElementChild as HTMLElement);
  return {
    element,
    game: element.game!,
    root,
    async press(...names) {
      for (const name of names) {
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
        const pattern = typeof name === 'string' ? new RegExp(`^${name}(,|$)`) : name;
        (await screen.findByRole('button', { name: pattern }, PATIENCE)).click();
      }
    },
    hears: (words) => waitFor(() => expect(canvas.querySelector('strong')).toHaveTextContent(words), PATIENCE),
  };
}
