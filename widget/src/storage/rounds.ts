import { loadGame, type Game } from 'forty-thieves';
import { check, isAmount, isText, type Format, type Store } from './store.js';

/** A game, with what the widget knows about it and the engine does not. */
export interface Round {
  readonly game: Game;
  readonly id: string;
  /** For a daily deal, its date. */
  readonly date?: string;
  /** The solver's last way to win. */
  plan?: string;
  hints: number;
  timeMs: number;
  /** Whether the records have counted it as played, and as won. */
  played: boolean;
  won: boolean;
}

const ROUND: Format<Round> = {
  version: 1,
  parse(fields) {
    const { id, date, plan, hints, timeMs, played, won } = fields as unknown as Round;
    check([id, plan ?? ''].every(isText) && [hints, timeMs].every(isAmount) && (!date || +new Date(date)));
    return { game: loadGame(fields.save as string), id, date, plan, hints, timeMs, played: !!played, won: !!won };
  },
};

const LAST: Format<string> = {
  version: 1,
  parse({ slot }) {
    check(isText(slot));
    return slot;
  },
};

export function newRound(game: Game, date?: string, plan?: string): Round {
  return { game, id: Math.random().toString(36).slice(2), date, plan, hints: 0, timeMs: 0, played: false, won: false };
}

export const inProgress = (round: Round | undefined): boolean => !!round?.played && round.game.state.status !== 'won';

export const readRound = (store: Store, slot: string): Round | undefined => store.read(`game:${slot}`, ROUND);

/** With no round, frees the slot. */
export function writeRound(store: Store, slot: string, round?: Round): void {
  store.write(`game:${slot}`, ROUND, round && { ...round, game: undefined, save: round.game.save() });
}

/** The slot that was last played on a page whose ordinary game is kept in `home`. */
export const readLastSlot = (store: Store, home: string): string => store.read(`last:${home}`, LAST) ?? home;

export function writeLastSlot(store: Store, home: string, slot: string): void {
  store.write(`last:${home}`, LAST, slot === home ? undefined : { slot });
}
