import { formatRules, loadGame, type Game, type State } from 'forty-thieves';
import { cardsOf, recordName, type Cards, type GameFacts, type Grade, type Version } from '../../store/index.js';

/** The game on the table: the engine's, with what the controller knows about it and the engine does not. */
export interface GameInPlay {
  readonly engine: Game;
  readonly id: string;
  readonly cards: Cards;
  /** For a daily deal, its date. */
  readonly date?: string;
  readonly grade?: Grade;
  /** A replay, or a game that someone else began. It counts for no record. */
  readonly practice?: boolean;
  /** Unless it is the player's own: the digest of the link or save that it came from, or that a page named it. */
  readonly source?: string;
  /** The solver's ways to win. */
  readonly plan?: string;
  readonly hints: number;
  readonly undos: number;
  readonly timeMs: number;
  readonly aided?: boolean;
  /** Whether a move has ever been made. */
  readonly played?: boolean;
  /** Whether it is among the games in progress even with no move made. */
  readonly listed?: boolean;
  readonly version: Version;
}

export const newGame = (engine: Game, id: string, facts: Partial<GameInPlay> = {}): GameInPlay => ({
  engine,
  id,
  cards: cardsOf(engine),
  hints: 0,
  undos: 0,
  timeMs: 0,
  version: {},
  ...facts,
});

/** A stored game, in progress or finished. */
export function storedGame(stored: GameFacts & Partial<GameInPlay>, save: string): GameInPlay {
  const {
    game,
    date,
    grade,
    practice,
    source,
    plan,
    hints,
    undos,
    timeMs,
    aided,
    played,
    listed,
    version = {},
  } = stored;
  const facts = { date, grade, practice, source, plan, hints, undos, timeMs, aided, played, listed, version };
  return newGame(loadGame(save), game, facts);
}

export function factsOf({ engine, id, cards, date, grade, timeMs, hints, undos, aided }: GameInPlay): GameFacts {
  const rules = formatRules(engine.state.rules);
  return {
    game: id,
    deal: cards.deal,
    position: cards.position,
    rules,
    date,
    grade,
    moves: movesMade(engine),
    timeMs,
    hints,
    undos,
    aided,
  };
}

export const recordNameOf = ({ id, cards, date }: GameInPlay): string => recordName({ game: id, date, ...cards });

export const isWon = (game: GameInPlay): boolean => game.engine.state.status === 'won';

export const inProgress = (game: GameInPlay): boolean => !!game.played && !isWon(game);

/** Whether the player has done anything with it, if only to take a hint. The moves of a shared game are not theirs. */
export const isTouched = ({ version, aided, listed }: Pick<GameInPlay, 'version' | 'aided' | 'listed'>): boolean =>
  Object.keys(version).length > 0 || !!aided || !!listed;

/** The moves that the player sees counted: the cards that the deal itself sent up are not among them. */
export const movesMade = (game: Game, state: State = game.state): number => state.moves - game.stateAt(0).moves;
