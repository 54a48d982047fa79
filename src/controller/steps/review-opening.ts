// Which games may be reviewed, and what opening and closing a review does to the game on the table.
import { loadGame, type Game } from 'forty-thieves';
import { cardsOf, sameCards, type Cards } from '../../store/index.js';
import { gameTitle } from '../../text/names.js';
import { isWon } from '../game/in-play.js';
import { timelineOf } from '../game/timeline.js';
import type { OpenReview, State, Step } from '../state/state.js';
import { dropReview, given, givenTable, hasAssists, inOrder, set } from '../state/step.js';
import { unwonDailyWith } from './daily.js';
import { emptyHand } from './hand.js';
import { cancelAdvice } from './hints.js';
import { answer, ask, say, tell, warn, word } from './messages.js';
import { markAided, updateOutlook } from './outlook.js';
import { pastGameOf, withMoves, type PastGame } from './past-games.js';
import { remark } from './play.js';
import { beginReview } from './review.js';
import { addTime, noteHelp, wasWon } from './saving.js';
import { titleOf } from './table.js';

/** Whether `openReview` would open one, if it were given no game. */
export function canReview(state: State): boolean {
  const { table, saved } = state;
  if (!table) return false;
  const { game } = table;
  return (
    isWon(game) || (hasAssists(state) && (game.engine.canUndo || (!game.played && saved.finished.results.length > 0)))
  );
}

/** Whether a review of these cards would show how to win a game that is still to be won. */
function helps(state: State, cards: Cards): boolean {
  const { table, saved } = state;
  const isOnTable = !!table && !isWon(table.game) && sameCards(table.game.cards, cards);
  const isWaiting = saved.lines.some((line) => line.game !== table?.game.id && line.played && sameCards(line, cards));
  return isOnTable || isWaiting;
}

/** Reviews a past game, or the one on the table. Until that is begun, it is the last game that was played. */
export const openReview = (past?: PastGame, asksFirst = false): Step =>
  inOrder(
    addTime,
    givenTable(({ game }, state) => {
      if (past) return withMoves(past, (moves) => open(moves, pastSubject(past, moves), asksFirst));
      if (!isWon(game) && !hasAssists(state)) return tell(word('noReviewYet'));
      if (!isWon(game) && !game.engine.canUndo) {
        const last = game.played ? undefined : state.saved.finished.results.at(0);
        return last ? openReview(pastGameOf(last), asksFirst) : tell(word('nothingToReview'));
      }
      const { timeMs, date, id } = game;
      return open(
        loadGame(game.engine.save()),
        { title: titleOf({ ...game, practice: false }), timeMs, date, id, isOnTable: true },
        asksFirst,
      );
    }),
  );

/** As a player would: if the review would make a win aided, a question comes first. */
export const requestReview = (past?: PastGame): Step => openReview(past, true);

type Subject = Omit<OpenReview, 'played'>;

function pastSubject({ id, deal, date, grade, timeMs }: PastGame, { state: { rules } }: Game): Subject {
  const title: Subject['title'] = ({ words }) => gameTitle(words, { deal, date, grade, rules });
  return { title, timeMs, date, id, isOnTable: false };
}

const open = (moves: Game, subject: Subject, asksFirst: boolean, hasAgreed = false): Step =>
  givenTable(({ game }, state) => {
    const cards = cardsOf(moves);
    if (!hasAssists(state) && (helps(state, cards) || unwonDailyWith(state, cards))) return tell(word('noReviewYet'));

    const aidsTable = !isWon(game) && sameCards(game.cards, cards);
    const isNews = aidsTable ? !game.aided && !game.practice && !wasWon(state, game) : helps(state, cards);
    if (isNews && asksFirst) {
      const choices = [{ label: word('review'), step: open(moves, subject, false, true) }];
      return ask({ kind: 'review', title: word('review'), text: word('reviewAids'), choices });
    }
    return inOrder(
      dropReview,
      answer(),
      emptyHand,
      cancelAdvice,
      aidsTable && markAided,
      noteHelp(cards),
      set({ review: { ...subject, played: timelineOf(moves) } }),
      beginReview,
      isNews && !hasAgreed && warn(word('seenCards')),
    );
  });

/** The player goes back to the game on the table. */
export const closeReview: Step = given(
  ({ review }) => review && inOrder(dropReview, say(word('reviewClosed')), remark, updateOutlook),
);
