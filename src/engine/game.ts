import { COMMANDS, readCommand, type Command, type Result } from './commands.js';
import { randomDeal } from './deal.js';
import { dealtByNumber, numberOf } from './dealt.js';
import { resultOf } from './decide.js';
import { fail, mustBe } from './errors.js';
import type { Change, Dealt, GameEvent } from './events.js';
import { isBetween, isObject } from './limits.js';
import { Listeners } from './listeners.js';
import { Log } from './log.js';
import { parsePosition, tidyPosition } from './position.js';
import { isRefusal } from './refusals.js';
import { parseRules, RULES, type RulesInput } from './rules.js';
import { readSave, writeSave, type Saved } from './save.js';
import type { State } from './state.js';

/** How a game begins. Give a `deal` or a `position`; with neither, the deal is picked at random. */
export interface GameOptions<Deal extends number | string = number> {
  /** From 1. One past `Number.MAX_SAFE_INTEGER` is given as its digits. A number gives the same cards for ever. */
  readonly deal?: Deal;
  /** A position as text: see {@link parsePosition}. */
  readonly position?: string;
  /** Standard by default, unless the position names its own. */
  readonly rules?: RulesInput;
  /** Whether safe cards go up by themselves. False by default. */
  readonly autoCollect?: boolean;
}

/** What became of one command. */
export interface Report {
  /** As it was sent. If the refusal is `bad-command`, it may be any value. */
  readonly command: Command;
  readonly result: Result<Change>;
  /** The state just after the command, even if a listener has sent another since. */
  readonly state: State;
}

/** A game in play. Its methods work unbound. */
export interface Game {
  /** The same object until the game changes. */
  readonly state: State;
  /** `dealt` and the turns that stand. `replay(game.events)` always equals `game.state`. */
  readonly events: readonly GameEvent[];
  /** The turns that stand, each a list of events: a play, and all that it set off. */
  readonly turns: readonly (readonly GameEvent[])[];
  /** Undefined for a game that began from a position, or whose number is past `Number.MAX_SAFE_INTEGER`. */
  readonly deal: number | undefined;
  /** The digits of the deal's number, however long it is. Undefined for a game that began from a position. */
  readonly dealNumber: string | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly autoCollect: boolean;
  /**
   * The state after that many of the turns that stand. 0 is the deal, with any cards that were collected at once.
   * @throws {FortyThievesError} `bad-options`
   */
  stateAt(turn: number): State;
  /** Applies all of a command, or refuses it and changes nothing. Never throws. */
  send(command: Command): Result<Change>;
  /** Calls the listener once for each accepted command. Returns the function that unsubscribes. */
  subscribe(listener: (changes: Change[]) => void): () => void;
  /** Calls the listener once for each command, accepted or refused. Returns the function that unsubscribes. */
  watch(listener: (report: Report) => void): () => void;
  /** Is no turn, and moves nothing until the next play. */
  setAutoCollect(on: boolean): void;
  /** The game as text for {@link loadGame}, with its undo and redo history. */
  save(): string;
}

/**
 * Deals a new game.
 * @throws {FortyThievesError} `bad-options`, `bad-deal`, `bad-rules`, `bad-position`, `too-large`
 */
export function createGame(options: GameOptions<number | string> = {}): Game {
  if (!isObject(options as unknown)) fail('bad-options', mustBe('The options', 'an object', options));
  const { autoCollect = false } = options;
  return gameOf({ log: new Log(dealtFor(options), checkedSwitch(autoCollect)), autoCollect });
}

/**
 * Opens what {@link Game.save} wrote, and checks every turn against the rules.
 * @throws {FortyThievesError} `bad-save`, `save-cut-short`, `save-illegal`, `save-too-new`, `too-large`
 */
export function loadGame(save: string): Game {
  return gameOf(readSave(save));
}

function checkedSwitch(on: boolean): boolean {
  if (typeof on !== 'boolean') fail('bad-options', mustBe('"autoCollect"', 'true or false', on));
  return on;
}

function checkListener(listener: unknown): void {
  if (typeof listener !== 'function') fail('bad-options', mustBe('A listener', 'a function', listener));
}

function dealtFor({ deal, position, rules }: GameOptions<number | string>): Dealt {
  if (position === undefined) {
    const chosen = rules === undefined ? RULES.standard : parseRules(rules);
    return dealtByNumber(deal === undefined ? randomDeal() : deal, chosen);
  }
  if (deal !== undefined) fail('bad-options', 'Give a deal or a position, not both.');
  const chosen = parsePosition(position, rules).rules;
  return { type: 'dealt', rules: chosen, position: tidyPosition(position, chosen) };
}

function gameOf({ log, autoCollect }: Saved): Game {
  const number = numberOf(log.dealt);
  const listeners = new Listeners<Report>();
  return {
    get state() {
      return log.state;
    },
    get events() {
      return log.events;
    },
    get turns() {
      return log.standingTurns;
    },
    deal: typeof number === 'number' ? number : undefined,
    dealNumber: number?.toString(),
    get canUndo() {
      return log.standing > 0;
    },
    get canRedo() {
      return log.undone > 0;
    },
    get autoCollect() {
      return autoCollect;
    },
    stateAt(turn) {
      if (!isBetween(turn, 0, log.standing)) fail('bad-options', mustBe('The turn', `from 0 to ${log.standing}`, turn));
      return log.stateAt(turn);
    },
    send(command) {
      const checked = readCommand(log.state, command, COMMANDS);
      const outcome = isRefusal(checked) ? checked : log.apply(checked, autoCollect);
      listeners.tell({ command, result: resultOf(outcome), state: log.state });
      return resultOf(outcome);
    },
    subscribe(listener) {
      checkListener(listener);
      return listeners.add(({ result }) => {
        if (result.ok) listener([...result.events]);
      });
    },
    watch(listener) {
      checkListener(listener);
      // Each listener has a list of events of its own, so that none can change what the others hear.
      return listeners.add(({ command, result, state }) => {
        listener({ command, result: resultOf(result.ok ? result.events : result.refusal), state });
      });
    },
    setAutoCollect(on) {
      autoCollect = checkedSwitch(on);
    },
    save: () => writeSave({ log, autoCollect }),
  };
}
