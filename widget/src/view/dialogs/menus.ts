import type { Context } from '../../context.js';
import { today } from '../../play/dates.js';
import type { Dealer } from '../../play/dealer.js';
import type { Order } from '../../play/order.js';
import { roundTitle } from '../../speech/names.js';
import { readRecords, resetRecords, type Best } from '../../storage/records.js';
import { inProgress, type Round } from '../../storage/rounds.js';
import type { Settings } from '../../storage/settings.js';
import type { Store } from '../../storage/store.js';
import { textPage, wastePage } from './cards.js';
import { dailyPage } from './daily.js';
import { confirmPage, type Dialog, type DialogKind, type Page } from './dialog.js';
import { helpPage, keysPage } from './help.js';
import { newGamePage } from './new-game.js';
import { recordsPage } from './records.js';
import { settingsPage } from './settings.js';
import { winPage } from './win.js';

export interface MenuNeeds {
  readonly context: Context;
  readonly dialog: Dialog;
  readonly dealer: Dealer;
  store(): Store;
  changeSettings(change: Partial<Settings>): void;
}

/** Opens each dialog on today's facts, and carries out what is chosen in it. */
export type Menus = Record<
  'newGame' | 'records' | 'settings' | 'help' | 'keys' | 'seeWaste' | 'tableAsText',
  () => void
> & {
  win(bests: readonly Best[], modal: boolean): void;
  /** Deals, once the player has agreed to leave the game in progress. */
  deal(order: Order): void;
};

export function createMenus({ context, dialog, dealer, store, changeSettings }: MenuNeeds): Menus {
  const opener = (page: (round: Round) => Page, kind?: DialogKind) => (): void =>
    dealer.round && dialog.show(page(dealer.round), kind);
  const closing = (act: () => unknown) => (): void => {
    dialog.close();
    act();
  };

  function deal(order: Order): void {
    const { words } = context;
    const { round } = dealer;
    const go = closing(() => dealer.deal(order));
    const [lost] = dealer.givenUpBy(order).map((given) => roundTitle(words, given));
    const leaves = inProgress(round) && !(order.date && order.date === round!.date);
    if (lost || leaves)
      dialog.show(confirmPage(words, words.leaveTitle, words.leaveText(lost), words.leave, go, dialog.close));
    else go();
  }

  const showDaily = opener(() =>
    dailyPage(context.words, today(), readRecords(store()).days, (date) => deal({ date })),
  );

  const newGame = opener(({ game }) => {
    const { words } = context;
    const other = dealer.waiting();
    return newGamePage(context, game.state.rules, {
      deal,
      showDaily,
      setWinnableOnly: (winnableOnly) => changeSettings({ winnableOnly }),
      restart: closing(() => game.canUndo && game.send({ type: 'restart' })),
      other: other && [words.continueOther(roundTitle(words, other)), closing(dealer.returnToWaiting)],
    });
  });

  function askToReset(): void {
    const { words } = context;
    const reset = (): void => {
      resetRecords(store());
      records();
    };
    dialog.show(confirmPage(words, words.reset, words.resetText, words.reset, reset, records));
  }

  const records = opener(({ game }) => recordsPage(context.words, readRecords(store()), game.state.rules, askToReset));

  return {
    newGame,
    records,
    settings: opener(() => settingsPage(context, changeSettings)),
    help: opener(({ game }) => helpPage(context.words, game.state.rules)),
    keys: opener(() => keysPage(context.words)),
    seeWaste: opener(({ game }) => wastePage(context.words, game.state), 'position'),
    tableAsText: opener(({ game }) => textPage(context, game.state), 'position'),
    win: (bests, modal) =>
      dialog.show(winPage(context.words, dealer.round!, bests, newGame), modal ? 'position' : 'aside'),
    deal,
  };
}
