import { createGame, dailyDeal, formatPosition, formatRules, parsePosition, RULES } from 'forty-thieves';
import type { Context } from '../context.js';
import { SLOW_MS, type Solver } from '../solver/client.js';
import { provenDeal } from '../solver/proven.js';
import { countGivenUp } from '../storage/records.js';
import {
  inProgress,
  newRound,
  readLastSlot,
  readRound,
  writeLastSlot,
  writeRound,
  type Round,
} from '../storage/rounds.js';
import type { Store } from '../storage/store.js';
import type { Order } from './order.js';

/** Where this widget's games are kept. */
export interface Shelf {
  readonly store: Store;
  readonly seat: number;
  /** What the page's attributes ask for. */
  readonly page: Order;
}

/** How a round came to the table: newly dealt, from a save when the page opened, or from a save by the player's wish. */
export type Arrival = 'dealt' | 'found' | 'chosen';

/**
 * Decides which game is on the table, and in which slot it is saved. The ordinary game has one slot, its home. Each
 * daily deal has another, and so has each game that the page names, so that none of them destroys the others.
 */
export interface Dealer {
  readonly round: Round | undefined;
  /** Says where games are kept. Pages with other rules, and pages that name a game, have homes of their own. */
  moveTo(shelf: Shelf): void;
  /** Opens what the page's attributes ask for, from a save if there is one. */
  open(): Promise<void>;
  /** Deals anew, but for a daily deal in progress, which is resumed. */
  deal(order: Order, byPage?: boolean): Promise<void>;
  /** The games in progress that the player gives up by dealing `order`. */
  givenUpBy(order: Order): Round[];
  /** The game in progress that was left for a daily deal, or else the ordinary one, if another is on the table. */
  waiting(): Round | undefined;
  returnToWaiting(): void;
  /** Unless the game has `changed`, gives way to what another tab has saved in the meantime. */
  save(changed?: boolean): void;
}

/** `slow` is called if the search for a winnable deal keeps the player waiting. */
export function createDealer(
  context: Context,
  solver: Solver,
  arrive: (round: Round, how: Arrival) => void,
  slow: () => void,
): Dealer {
  let shelf: Shelf;
  let home: string;
  let current: { round: Round; slot: string; store: Store } | undefined;
  let beforeDaily: string | undefined;
  let dealing: AbortController | undefined;

  function ownSlot({ position, date, deal, rules = RULES.standard }: Order, byPage?: boolean): string | undefined {
    if (position) return `${shelf.seat}:position:${formatPosition(parsePosition(position, rules))}`;
    if (date) return `${shelf.seat}:daily:${date}`;
    return byPage && typeof deal === 'number' ? `${shelf.seat}:deal:${deal}:${formatRules(rules)}` : undefined;
  }

  const roundIn = (slot: string): Round | undefined =>
    current?.slot === slot && current.store === shelf.store ? current.round : readRound(shelf.store, slot);

  function bring(round: Round, slot: string, how: Arrival): void {
    dealing?.abort();
    current = { round, slot, store: shelf.store };
    if (!round.date) beforeDaily = slot;
    arrive(round, how);
  }

  /** Gives `undefined` if another game was asked for in the meantime. */
  async function shuffle({
    position,
    date,
    deal = 'winnable',
    rules = RULES.standard,
  }: Order): Promise<Round | undefined> {
    dealing?.abort();
    const { signal } = (dealing = new AbortController());
    const timer = setTimeout(() => signal.aborted || slow(), SLOW_MS);
    let found;
    while (!position && !date && deal === 'winnable' && !found && !signal.aborted) {
      found = await solver.ask({ rules }, signal);
    }
    clearTimeout(timer);
    const start = position
      ? { position, rules }
      : date
        ? { deal: dailyDeal(date) }
        : { deal: typeof deal === 'number' ? deal : found?.deal, rules };
    if (signal.aborted) return undefined;
    return newRound(createGame({ ...start, autoCollect: context.settings.autoCollect }), date, found?.plan);
  }

  function givenUpBy(order: Order, byPage?: boolean): Round[] {
    if (order.date) return [];
    // A daily deal and the ordinary game can be come back to, for as long as nothing takes their slot.
    const left = current?.round.date || current?.slot === home ? undefined : current?.round;
    return [...new Set([left, roundIn(ownSlot(order, byPage) ?? home)])].filter(inProgress) as Round[];
  }

  function findWaiting(): [round: Round, slot: string] | undefined {
    const slot = (current?.round.date && beforeDaily) || home;
    const round = slot === current?.slot ? undefined : roundIn(slot);
    return inProgress(round) ? [round!, slot] : undefined;
  }

  function choose(round: Round, slot: string, how: Arrival): void {
    writeLastSlot(shelf.store, home, slot);
    bring(round, slot, how);
  }

  return {
    get round() {
      return current?.round;
    },
    moveTo(next) {
      // A widget that comes back to find its seat taken carries its game to the new one.
      if (current && current.store === next.store) current.slot = current.slot.replace(/\d+/, `${next.seat}`);
      shelf = next;
      home = `${next.seat}:${formatRules(next.page.rules ?? RULES.standard)}${ownSlot(next.page, true) ? ':aside' : ''}`;
    },
    async open() {
      const { store, page } = shelf;
      const own = ownSlot(page, true);
      let { rules } = page;
      for (const slot of own ? [own] : [readLastSlot(store, home), home]) {
        const saved = readRound(store, slot);
        if (saved?.game.state.status === 'won') rules ??= saved.game.state.rules;
        // An untouched deal outlasts a reload, but not a change of attributes.
        else if (saved && (saved.played || !current)) return bring(saved, slot, 'found');
      }
      const { deal = 'winnable' } = page;
      const proven = deal === 'winnable' ? provenDeal(rules ?? RULES.standard) : undefined;
      const round = await shuffle({ ...page, deal: proven ?? deal, rules });
      if (!round) return;
      // Until its first move, a game that the page names can be dealt again from the page.
      if (!own) writeRound(shelf.store, home, round);
      bring(round, own ?? home, 'dealt');
    },
    async deal(order, byPage) {
      const slot = ownSlot(order, byPage) ?? home;
      const daily = order.date ? roundIn(slot) : undefined;
      if (inProgress(daily)) return choose(daily!, slot, 'chosen');
      const round = await shuffle(order);
      if (!round) return;
      for (const left of givenUpBy(order, byPage)) countGivenUp(shelf.store, left);
      // An untouched game that is left is not worth its place in storage.
      if (current && !readRound(current.store, current.slot)?.played && current.slot !== home)
        writeRound(current.store, current.slot);
      writeRound(shelf.store, slot, round);
      choose(round, slot, 'dealt');
    },
    givenUpBy,
    waiting: () => findWaiting()?.[0],
    returnToWaiting() {
      const waiting = findWaiting();
      if (waiting) choose(...waiting, 'chosen');
    },
    save(changed) {
      if (!current) return;
      const { store, slot, round } = current;
      const stored = changed ? undefined : readRound(store, slot);
      if (stored && (stored.id !== round.id || stored.game.save() !== round.game.save())) return;
      // A won game has nothing to continue, but the ordinary one still says which rules the player likes.
      writeRound(store, slot, slot === home || round.game.state.status !== 'won' ? round : undefined);
    },
  };
}
