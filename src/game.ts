import { COMMANDS, readCommand, type Command, type Result } from './commands.js';
import { randomDeal } from './deal.js';
import { resultOf } from './decide.js';
import { fail, mustBe } from './errors.js';
import type { Change, Dealt, GameEvent } from './events.js';
import { createListeners } from './listeners.js';
import { createLog } from './log.js';
import { parsePosition, tidyPosition } from './position.js';
import { isRefusal } from './refusals.js';
import { parseRules, RULES, type RulesInput } from './rules.js';
import { readSave, writeSave, type Saved } from './save.js';
import type { State } from './state.js';

/** How a game begins. Give a `deal` or a `position`; with neither, the deal is picked at random. */
export interface GameOptions {
  /** From 1 to `Number.MAX_SAFE_INTEGER`. A number gives the same cards for ever. */
  readonly deal?: number;
  /** A position as text: see {@link parsePosition}. */
  readonly position?: string;
  /** Standard by default, unless the position names its own. */
  readonly rules?: RulesInput;
  /** Whether safe cards go up by themselves. False by default. */
  readonly autoCollect?: boolean;
}

/** A game in play. Its methods work unbound. */
export interface Game {
  /** The same object until the game changes. */
  readonly state: State;
  /** `dealt` and the turns that stand. `replay(game.events)` always equals `game.state`. */
  readonly events: readonly GameEvent[];
  /** Undefined for a game that began from a position. */
  readonly deal: number | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly autoCollect: boolean;
  /** Applies all of a command, or refuses it and changes nothing. Never throws. */
  send(command: Command): Result<Change>;
  /** Calls the listener once for each accepted command. Returns the function that unsubscribes. */
  subscribe(listener: (changes: Change[]) => void): () => void;
  /** Is no turn, and moves nothing until the next play. */
  setAutoCollect(on: boolean): void;
  /** The game as text for {@link loadGame}, with its undo and redo history. */
  save(): string;
}

/**
 * Deals a new game.
 * @throws {FortyThievesError} `bad-options`, `bad-deal`, `bad-rules`, `bad-position`, `too-large`
 */
export function createGame(options: GameOptions = {}): Game {
  if (Object(options) !== options) fail('bad-options', mustBe('The options', 'an object', options));
  const { autoCollect = false } = options;
  return gameOf([createLog(dealtFor(options), checkedSwitch(autoCollect)), autoCollect]);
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

function dealtFor({ deal, position, rules }: GameOptions): Dealt {
  if (position === undefined) {
    return {
      type: 'dealt',
      rules: rules === undefined ? RULES.standard : parseRules(rules),
      deal: deal === undefined ? randomDeal() : deal,
    };
  }
  if (deal !== undefined) fail('bad-options', 'Give a deal or a position, not both.');
  return { type: 'dealt', rules: parsePosition(position, rules).rules, position: tidyPosition(position) };
}

function gameOf([log, autoCollect]: Saved): Game {
  const deal = 'deal' in log.dealt ? log.dealt.deal : undefined;
  const listeners = createListeners<Change>();
  return {
    get state() {
      return log.state;
    },
    get events() {
      return log.events;
    },
    deal,
    get canUndo() {
      return log.standing > 0;
    },
    get canRedo() {
      return log.standing < log.turns.length;
    },
    get autoCollect() {
      return autoCollect;
    },
    send(value) {
      const command = readCommand(value, COMMANDS);
      const outcome = isRefusal(command) ? command : log.apply(command, autoCollect);
      if (!isRefusal(outcome)) listeners.send(outcome);
      return resultOf(outcome);
    },
    subscribe: listeners.subscribe,
    setAutoCollect(on) {
      autoCollect = checkedSwitch(on);
    },
    save: () => writeSave(log, autoCollect),
  };
}
