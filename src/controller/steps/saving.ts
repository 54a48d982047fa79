// What is stored of the game on the table, and when.
import { formatRules } from 'forty-thieves';
import { lastWinOn, resultId, type GameFacts, type NewEntry, type Version } from '../../store/index.js';
import { factsOf, isTouched, isWon, recordNameOf, type GameInPlay } from '../game/in-play.js';
import { namesGame } from '../game/page.js';
import type { State, Step } from '../state/state.js';
import { emit, given, givenTable, inOrder, report, setGame, setTable, withId } from '../state/step.js';
import { costOf } from './review-findings.js';

const SECOND = 1000;
/** A tick this late means that the computer slept, or the page was frozen. Nobody was playing. */
const LONGEST_GAP_MS = 30_000;

export const store = (...entries: readonly NewEntry[]): Step => emit({ type: 'store', entries });

/** Brings the game's time up to date, if the clock is running. */
export const addTime: Step = givenTable(({ game, timedAt }, { elapsed }) => {
  if (timedAt === undefined) return undefined;
  const gap = Math.max(0, elapsed - timedAt);
  return inOrder(
    setGame({ timeMs: game.timeMs + (gap > LONGEST_GAP_MS ? SECOND : gap) }),
    setTable({ timedAt: elapsed }),
  );
});

const writeLine = (id: string, closed: boolean, at?: number): Step =>
  givenTable(({ game, page, line }) => {
    const { engine, version, played, listed, practice, source, plan } = game;
    const entry: NewEntry = {
      kind: 'line',
      id,
      at,
      version,
      save: engine.save(),
      page: page.name,
      table: page.table,
      played,
      listed,
      practice,
      source,
      plan,
      closed,
      ...factsOf(game),
    };
    return inOrder(
      emit({ type: 'store', entries: [entry], isMove: !closed && id === line }),
      setTable({ line: closed ? undefined : id, savedMs: game.timeMs }),
    );
  });

const write = (isClosed: (line: string | undefined) => boolean, at?: number): Step =>
  inOrder(
    addTime,
    givenTable(({ line }) =>
      line ? writeLine(line, isClosed(line), at) : withId((id) => writeLine(id, isClosed(line), at)),
    ),
  );

/** After a move, more are likely, so the line stays open for the next to replace. */
export const saveMove: Step = write(() => false);

/** Saves anything but a move. A won game is stored as a result instead. */
export const saveGame = (at?: number): Step => givenTable(({ game }) => !isWon(game) && write((line) => !line, at));

/** Saves the time, unless too little has passed to be worth a write. */
export const saveTime = (leastMs = SECOND): Step =>
  inOrder(
    addTime,
    givenTable(({ game, savedMs }) => game.timeMs - savedMs >= leastMs && saveGame()),
  );

/** The player may be gone for good, so others may now clear this line away once they have played on from it. */
export const closeLine: Step = givenTable(({ line }) => (line ? write(() => true) : saveTime(1)));

/** A game counts as played from its first move, and again if the records are reset while it goes on. */
export const countPlayed: Step = givenTable(({ game }, { saved }) => {
  const name = recordNameOf(game);
  if (game.practice || saved.started.has(game.id) || saved.finished.played.has(name)) return undefined;
  return store({ kind: 'start', game: game.id, name, rules: formatRules(game.engine.state.rules) });
});

/** Whether the records have a win of this very game, or of this date's deal or this position. */
export const wasWon = ({ saved }: State, game: GameInPlay): boolean => saved.finished.won.has(recordNameOf(game));

/** Whether winning it, or giving it up, would change the records. */
export const counts = (state: State, game: GameInPlay): boolean =>
  !!game.played && !game.practice && !wasWon(state, game);

const helpWith = ({ deal, position }: Partial<GameFacts>): string => `helped ${deal ?? position}`;

/** Notes that the solver has shown the player how to play these cards, so that dealing them again is no fresh start. */
export const noteHelp =
  (cards: Partial<GameFacts>): Step =>
  (state) =>
    wasHelped(state, cards) ? state : store({ kind: 'choice', name: helpWith(cards), value: true })(state);

export const wasHelped = ({ saved }: State, cards: Partial<GameFacts>): boolean => saved.choices.has(helpWith(cards));

export const endLine = (game: string, version: Version): Step => store({ kind: 'end', game, version });

/** Stores how a game ended. Its result goes first, so that no reader finds the game gone and not yet counted. */
export function storeResult(game: GameInPlay, won: boolean): Step {
  const save = game.engine.save();
  const id = resultId(game.id, save);
  return given(({ findings }) => {
    // It may have been reviewed just as it stands.
    const cost = findings?.save === save ? costOf(findings) : undefined;
    return inOrder(
      emit({
        type: 'store',
        entries: [{ kind: 'result', id, won, ...factsOf(game), cost }],
        lists: new Map([[id, save]]),
      }),
      report({ type: 'end', detail: { id: game.id, won } }),
    );
  });
}

/** A page that names no game deals under the rules of the last win of the player's own. */
export const noteWin: Step = givenTable(
  ({ game, page }) =>
    !namesGame(page) &&
    !(game.date || game.practice || game.source) &&
    store({ kind: 'choice', name: lastWinOn(page.name), value: formatRules(game.engine.state.rules) }),
);

/** The game leaves the table, and is kept. One that the player has not touched is not worth keeping. */
export const putAway: Step = givenTable(({ game }, { saved }) =>
  isTouched(game) ? closeLine : saved.lines.some((line) => line.game === game.id) && endLine(game.id, game.version),
);
