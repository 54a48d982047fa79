import type { Meta, StoryObj } from '@storybook/html-vite';
import { cardsIn, createGame, dailyDeal, FAMILY, legalMoves } from 'forty-thieves';
import { renderSvg } from 'forty-thieves/picture';
import { registerGame, type DailyGame } from 'forty-thieves/widget';
import { posterDeck } from './support/deck.js';
import { box, widget } from './support/game.js';

/** What a publisher can make their own: the deck, the daily deal, the table, and the content around the cards. */
const meta: Meta = { title: 'Publisher' };
export default meta;

const RULES = { control: 'select', options: ['standard', 'hard', ...Object.keys(FAMILY)] } as const;

function slotted(slot: string, tag: string, text: string, style = ''): HTMLElement {
  const element = Object.assign(document.createElement(tag), { slot, textContent: text });
  element.style.cssText = style;
  return element;
}

interface DailyArgs {
  timeZone: string;
  first: string;
  rules: string;
  undo: boolean;
  assists: boolean;
  serverDown: boolean;
}

/** `daily` gives the site's midnight, its first day and each date's deal. With no undo or assists, it is a contest. */
export const OwnDaily: StoryObj<DailyArgs> = {
  args: {
    timeZone: 'Europe/London',
    first: '2025-01-15',
    rules: 'hard',
    undo: false,
    assists: false,
    serverDown: false,
  },
  argTypes: {
    timeZone: { control: 'select', options: ['Europe/London', 'America/Los_Angeles', 'Pacific/Auckland'] },
    rules: RULES,
  },
  render({ timeZone, first, rules, undo, assists, serverDown }) {
    const table = Object.assign(widget({ deal: 'daily', theme: 'light' }), { undo, assists });
    // The server is down for one request, so that Try again works.
    let failures = serverDown ? 1 : 0;
    const game = async (date: string): Promise<DailyGame> =>
      failures-- > 0 ? Promise.reject(new Error('The server is down.')) : { deal: 7 * dailyDeal(date), rules };
    table.daily = { timeZone, first, game };
    return table;
  },
};

export const DailyThatFails: StoryObj<DailyArgs> = { ...OwnDaily, args: { ...OwnDaily.args, serverDown: true } };

/** `deck` gives a picture for each face. Covered cards, and those whose pictures fail, keep the game's own. */
export const OwnDeck: StoryObj<{ red: string; black: string; courtsOnly: boolean; width: number }> = {
  args: { red: '#b5332e', black: '#14385a', courtsOnly: false, width: 1000 },
  argTypes: {
    red: { control: 'color' },
    black: { control: 'color' },
    width: { control: { type: 'range', min: 320, max: 1200 } },
  },
  render({ red, black, courtsOnly, width }) {
    const table = widget({ deal: '24', theme: 'light', style: `max-width:${width}px` });
    const deck = posterDeck(red, black);
    table.deck = (card) => (courtsOnly && card.rank < 11 ? undefined : deck(card));
    return table;
  },
};

/** The slot `paused` holds an advert, which is seen in full screen too. The Pause button is in the slot `controls`. */
export const AdvertWhilePaused: StoryObj<{ paused: boolean; advert: string }> = {
  args: { paused: true, advert: 'The Harbour Chandlery: rope, lamps and sou’westers.' },
  render({ paused, advert }) {
    const table = Object.assign(widget({ deal: '24', theme: 'light' }), { paused });
    const pause = slotted('controls', 'button', 'Pause or play', 'min-height:40px');
    pause.onclick = () => (table.paused = !table.paused);
    const look = 'max-width:240px;padding:60px 30px;background:#fbf8f1;color:#14385a;font:24px Georgia,serif';
    table.append(pause, slotted('paused', 'div', advert, look));
    return table;
  },
};

/** The slots `help` and `result`. Open Help, or press Collect to win. The Actions panel shows the events for analytics. */
export const OwnWords: StoryObj<{ help: string; result: string }> = {
  args: { help: 'Entries close at midnight.', result: 'Well played. Today’s crossword is on page 30.' },
  render({ help, result }) {
    const position = 'foundations: KC KC KS KS KH KH KD JD\n1: QD\n2: KD';
    const table = widget({ position, theme: 'light', 'auto-collect': 'off' });
    table.append(slotted('help', 'p', help), slotted('result', 'p', result));
    return table;
  },
};

/** `registerGame` names a table. Its title is in the status bar, New game, Records and the result. */
export const OwnTable: StoryObj<{ title: string; rules: string }> = {
  args: { title: 'Harbour Patience', rules: '9x5-down2-alternate-aces:runs:2' },
  render({ title, rules }) {
    registerGame('harbour', { title, rules });
    return widget({ rules: 'harbour', games: 'harbour forty-thieves', deal: '1', theme: 'light' });
  },
};

/** `renderSvg` draws a position with no DOM. Here it points out the first move that is open. */
export const Picture: StoryObj<{ deal: number; rules: string; draws: number; width: number; pointed: boolean }> = {
  args: { deal: 24, rules: 'standard', draws: 6, width: 800, pointed: true },
  argTypes: {
    deal: { control: { type: 'number', min: 1 } },
    rules: RULES,
    draws: { control: { type: 'range', min: 0, max: 50 } },
    width: { control: { type: 'range', min: 280, max: 1200 } },
  },
  render({ deal, rules, draws, width, pointed }) {
    const game = createGame({ deal, rules, autoCollect: true });
    for (let drawn = 0; drawn < draws; drawn++) game.send({ type: 'draw' });
    const { state } = game;
    const arrows = pointed
      ? legalMoves(state)
          .flatMap((play) => (play.type === 'move' ? play : []))
          .slice(0, 1)
      : [];
    const marks = arrows.flatMap(({ from, count }) =>
      cardsIn(state, from)
        .slice(-count)
        .map(({ id }) => id),
    );
    return Object.assign(box(''), { innerHTML: renderSvg(state, { width, marks, arrows }) });
  },
};
