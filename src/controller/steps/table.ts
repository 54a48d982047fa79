// How a game comes to the table, and how it leaves. The one rule: a game is kept until it is won or given up.
import { includes, type Line } from '../../store/index.js';
import { gameTitle } from '../../text/names.js';
import { inProgress, isWon, newGame, storedGame, type GameInPlay } from '../game/in-play.js';
import type { Phrase, State, Step, Table } from '../state/state.js';
import { dropReview, given, givenTable, inOrder, report, set, setGame, setTable, stop, withId } from '../state/step.js';
import { emptyHand } from './hand.js';
import { cancelAdvice } from './hints.js';
import { announce, answer, ask, clearMessage, show, speak, warn, word } from './messages.js';
import { updateOutlook } from './outlook.js';
import { backOffers, remark, wonOffers } from './play.js';
import { closeLine, counts, endLine, putAway, saveGame, storeResult, wasHelped } from './saving.js';

/**
 * How a game came to the table: newly dealt, found in storage on opening, chosen from the stored ones, or played on in
 * another tab or on another device.
 */
export type Arrival = 'dealt' | 'found' | 'chosen' | 'caught-up';

export function titleOf({ engine, cards: { deal }, date, grade, practice }: GameInPlay): Phrase {
  return ({ words }) => gameTitle(words, { deal, date, grade, practice, rules: engine.state.rules });
}

/** Whether a stored line is the game on the table, as it is or as it was. */
export const isOnTable = (game: GameInPlay | undefined, line: Line): boolean =>
  game?.id === line.game && includes(game.version, line.version);

/** The games in progress that are not on the table, the latest first. */
export const waitingLines = (lines: readonly Line[], game: GameInPlay | undefined): Line[] =>
  lines.filter((line) => (line.played || line.listed) && !isOnTable(game, line));

export const clearTable: Step = inOrder(
  dropReview,
  cancelAdvice,
  emptyHand,
  answer(),
  stop('clock'),
  set({ table: undefined }),
);

export const stopDealing: Step = stop('deal', 'dealNotice');

/** Puts a game on the table. The one that was there has been put away or given up. */
export const bring = (game: GameInPlay, how: Arrival): Step =>
  given(({ table: before, page }) => {
    const { engine, id, date } = game;
    const isNew = how === 'dealt';
    const wasWaiting = !before?.game.played || before.attention === 'offered';
    const isOffered = inProgress(game) && (how === 'found' || (how === 'caught-up' && wasWaiting));
    const attention = isOffered ? 'offered' : how === 'chosen' ? 'playing' : 'idle';
    const table: Omit<Table, 'writer'> = { game, attention, page, savedMs: game.timeMs, advice: { verdicts: {} } };
    const title = titleOf(game);
    return inOrder(
      clearTable,
      withId((writer) => set({ table: { ...table, writer } })),
      report({ type: 'start', detail: { game: engine, id, date, resumed: !isNew } }),
      show(),
      // A page that has only just loaded should not start to talk.
      before && how !== 'caught-up' && speak((now) => now.words[isNew ? 'dealt' : 'resumed'](title(now))),
      how === 'caught-up' && announce((now) => now.words.caughtUp(title(now)), isWon(game) ? wonOffers(game) : []),
      how !== 'caught-up' && (isNew ? noteNewGame : isWon(game) ? show(word('alreadyWon'), wonOffers(game)) : remark),
      updateOutlook,
    );
  });

/** Help that the player has had with these cards counts in this game too, and they are told so. */
const noteNewGame: Step = givenTable(({ game }, state) =>
  game.practice
    ? announce(word('practiceNote'))
    : inOrder(
        !isWon(game) && remark,
        wasHelped(state, game.cards) && inOrder(setGame({ aided: true }), warn(word('seenCards'))),
      ),
);

/** Brings a game in progress to the table. The one that was there is kept. */
export const continueLine = (line: Line): Step =>
  inOrder(stopDealing, clearMessage, putAway, bring(storedGame(line, line.save), 'chosen'), saveGame());

export const continueGame = (isWanted: (line: Line) => boolean): Step =>
  given(({ saved, table }) => {
    const line = saved.lines.find((line) => isWanted(line) && !isOnTable(table?.game, line));
    return line && continueLine(line);
  });

/** Puts a game that counts for nothing on the table. The one that was there is kept, even with no move made. */
export const practise = (engine: GameInPlay['engine'], facts: Partial<GameInPlay>): Step =>
  givenTable(({ game, cameFrom: before }) => {
    const isOwn = !game.practice && !isWon(game);
    const cameFrom = isOwn ? game.id : before;
    const played = engine.canUndo || engine.canRedo;
    return inOrder(
      stopDealing,
      isOwn && !game.played && inOrder(setGame({ listed: true }), saveGame()),
      putAway,
      withId((id) => bring(newGame(engine, id, { ...facts, practice: true, played }), 'dealt')),
      setTable({ cameFrom }),
      saveGame(),
      show(word('practiceNote'), backOffers(cameFrom)),
      isOwn && speak(word('gameKept')),
    );
  });

/** Whether giving up this line would count as a game not won. While a game has another line, it goes on. */
export const isAtStake = (state: State, game: GameInPlay): boolean =>
  counts(state, game) && !waitingLines(state.saved.lines, game).some((line) => line.game === game.id);

const giveUp = (game: GameInPlay): Step =>
  given((state) =>
    inOrder(
      isAtStake(state, game) && storeResult(game, false),
      game.practice && game.played && report({ type: 'end', detail: { id: game.id, won: false } }),
      endLine(game.id, game.version),
    ),
  );

export const giveUpTable: Step = givenTable(({ game }) =>
  inProgress(game) || game.aided || game.listed
    ? inOrder(
        closeLine,
        givenTable((table) => !isWon(game) && giveUp(table.game)),
      )
    : putAway,
);

/** Asks before a game is given up. */
export const askToGiveUp = (game: GameInPlay, step: Step): Step =>
  given((state) => {
    const title = titleOf(game);
    const isCounted = isAtStake(state, game);
    return ask({
      kind: 'leave',
      title: word('leaveTitle'),
      text: (context) => context.words[isCounted ? 'leaveText' : 'dropText'](title(context)),
      choices: [{ label: word('leave'), step }],
    });
  });

/** Gives up one of the waiting games. */
export function requestGiveUp(line: Line): Step {
  const game = storedGame(line, line.save);
  return askToGiveUp(game, giveUp(game));
}
