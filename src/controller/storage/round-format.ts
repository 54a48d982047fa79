import { loadGame } from 'forty-thieves';
import { check, isAmount, isFields, isListOf, isOptional, isText, type Fields } from '../base/checks.js';
import { isDate } from '../game/dates.js';
import type { Replaced, Round } from '../game/round.js';
import type { Format } from './entry.js';

/** A round as plain data. */
export interface StoredRound extends Omit<Round, 'game'> {
  readonly save: string;
  /** The controller that wrote it, which can then tell its own writes from another tab's. */
  readonly writer?: string;
}

export const storedRound = ({ game, ...facts }: Round, writer?: string): StoredRound => ({
  ...facts,
  save: game.save(),
  writer,
});

export function openRound(stored: StoredRound): Round {
  const { id, date, practice, replaced, revision, plan, hints, undos, timeMs, advised, played, won, countedIn } =
    stored;
  const game = loadGame(stored.save);
  return { game, id, date, practice, replaced, revision, plan, hints, undos, timeMs, advised, played, won, countedIn };
}

const isReplaced = (value: unknown): value is Replaced =>
  isFields(value) && isText(value.id) && isAmount(value.revision);

/** The fields that the first release did not write are optional, and an older script drops them. */
export const ROUND: Format<StoredRound> = {
  version: 1,
  parse(fields: Fields) {
    const { id, date, plan, hints, timeMs, save, writer, revision, countedIn, undos, replaced } = fields;
    check(isText(id) && isText(save) && isAmount(hints) && isAmount(timeMs));
    check(isOptional(date, isDate) && isOptional(plan, isText));
    const game = loadGame(save);
    const practice = fields.practice === true;
    const played = practice ? game.canUndo || game.canRedo : !!fields.played;
    return {
      ...{ id, date, plan, hints, timeMs, save, practice, played },
      won: practice ? game.state.status === 'won' : !!fields.won,
      advised: fields.advised === true,
      undos: isAmount(undos) ? undos : 0,
      replaced: isListOf(replaced, isReplaced) ? replaced : [],
      revision: isAmount(revision) ? revision : undefined,
      countedIn: isAmount(countedIn) ? countedIn : played ? 0 : undefined,
      writer: isText(writer) ? writer : undefined,
    };
  },
  // To an older script, practice looks like a game that has been counted already.
  write: (round) => (round.practice ? { ...round, played: true, won: true } : round),
};
