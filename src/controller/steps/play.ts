// Every input becomes a command to the engine's game, and all else follows from that game's reports.
import type { Change, Command, Refusal, Report, State as Position } from 'forty-thieves';
import { isDeadEnd } from 'forty-thieves/solver';
import { bestsSet } from '../../store/index.js';
import { describeChanges, describeRefusal, describeReturn } from '../../text/announcements.js';
import { sentences } from '../../text/names.js';
import { finishingLine } from '../game/finish.js';
import { factsOf, isWon, movesMade, type GameInPlay } from '../game/in-play.js';
import type { Offer, Phrase, Step } from '../state/state.js';
import {
  dropReview,
  emit,
  given,
  givenTable,
  hasAssists,
  hasUndo,
  inOrder,
  report,
  setGame,
  setTable,
} from '../state/step.js';
import { emptyHand, send } from './hand.js';
import { cancelAdvice, REVIEW, wayBackOffers } from './hints.js';
import { announce, answer, ask, say, show, speak, tell, word } from './messages.js';
import { updateOutlook } from './outlook.js';
import {
  closeLine,
  countPlayed,
  counts,
  endLine,
  noteWin,
  saveMove,
  storeResult,
  wasHelped,
  wasWon,
} from './saving.js';

/** What became of a command. The plays that finish a game are `quiet`: only the win is announced. */
export const hear = ({ command, result, state }: Report, quiet: boolean): Step =>
  result.ok ? accepted(command, result.events, state, quiet) : refused(command, result.refusal, state);

const refused = (command: Command, refusal: Refusal, position: Position): Step =>
  given(({ hand: { held }, review }) =>
    inOrder(
      emptyHand,
      tell((context) => describeRefusal(context, position, command, refusal)),
      held && !review && speak((context) => describeReturn(context, position, held)),
      report({ type: 'refusal', detail: { command, refusal } }),
    ),
  );

const accepted = (command: Command, changes: Change[], position: Position, quiet: boolean): Step =>
  givenTable(({ game, writer }, { hand, review }) => {
    const { id, date, version, undos } = game;
    const redid = command.type === 'redo';
    const held = redid || review ? undefined : hand.held;
    const wins = changes.at(-1)?.type === 'won';
    return inOrder(
      dropReview,
      cancelAdvice,
      emptyHand,
      answer(),
      setTable({ attention: 'playing' }),
      setGame({
        played: true,
        undos: undos + (changes[0].type === 'undone' ? 1 : 0),
        version: { ...version, [writer]: (version[writer] ?? 0) + 1 },
      }),
      countPlayed,
      !wins && saveMove,
      !game.played && report({ type: 'firstmove', detail: { id, date } }),
      report({ type: 'change', detail: { changes, state: position } }),
      !quiet &&
        say((context) => sentences(redid && context.words.redid, describeChanges(context, position, changes, held))),
      wins ? win : !quiet && remark,
      (wins || !quiet) && updateOutlook,
    );
  });

const win: Step = inOrder(
  closeLine,
  setTable({ timedAt: undefined }),
  givenTable(({ game: played, bests: wonBefore }, state) => {
    const game = { ...played, aided: played.aided || wasHelped(state, played.cards) };
    const { id, date, timeMs, hints, undos, engine, version } = game;
    const facts = factsOf(game);
    const isFirst = counts(state, game);
    // A day or a position that another game has won already is practice by now.
    const isReplay = wasWon(state, game) && !state.saved.finished.results.some((past) => past.won && past.game === id);
    const detail = { id, deal: engine.deal, date, rules: engine.state.rules, moves: facts.moves, timeMs, hints, undos };
    return inOrder(
      isFirst && storeResult(game, true),
      !isFirst && !wonBefore && (game.practice || isReplay) && report({ type: 'end', detail: { id, won: true } }),
      endLine(id, version),
      noteWin,
      setTable({ bests: isFirst ? bestsSet(facts, state.saved.tallies[facts.rules]) : [] }),
      report({ type: 'win', detail: game.practice || isReplay ? { ...detail, practice: true } : detail }),
      speak(wonPhrase(game)),
      remark,
    );
  }),
);

export function wonPhrase({ engine }: GameInPlay): Phrase {
  const moves = movesMade(engine);
  return ({ words }) => words.won(moves);
}

export function wonOffers({ date, cards }: GameInPlay): Offer[] {
  const again: Offer[] = date || cards.position ? [{ kind: 'play-again', label: word('playAgain') }] : [];
  return [{ kind: 'result', label: word('showResult') }, REVIEW, ...again];
}

/** The button that leads from practice back to the game that made way for it. */
export const backOffers = (game: string | undefined): Offer[] =>
  game ? [{ kind: 'continue-other', label: word('backToGame'), game }] : [];

/** Says, unasked, that the game is won, stuck or as good as won. Practice always has its way back. */
export const remark: Step = givenTable(({ game, offeredToFinish, cameFrom }, state) => {
  const { state: position, canUndo } = game.engine;
  const back = backOffers(cameFrom);
  if (isWon(game)) return show(wonPhrase(game), [...wonOffers(game), ...back]);
  if (isDeadEnd(position)) {
    const help = hasAssists(state) ? [...wayBackOffers(state), ...(canUndo ? [REVIEW] : [])] : [];
    return announce(word('deadEnd'), [...help, ...back]);
  }
  if (game.played && finishingLine(position)) {
    const offers: Offer[] = [{ kind: 'finish', label: word('finish') }, ...back];
    // Heard once: a player who would rather play it out should not hear it after every card.
    return inOrder((offeredToFinish ? show : announce)(word('canFinish'), offers), setTable({ offeredToFinish: true }));
  }
  return cameFrom && show(word('practiceNote'), back);
});

/** Plays out a game in which nothing is left to decide. */
export const finish: Step = givenTable(({ game }) =>
  emit({ type: 'finish', plays: finishingLine(game.engine.state) ?? [] }),
);

/** Asks whether to go back to the deal. With nothing to take back, the engine says so. */
export const requestRestart: Step = givenTable(({ game }, state) => {
  if (!hasUndo(state)) return tell(word('noUndo'));
  if (!game.engine.canUndo) return send({ type: 'restart' });
  const choices = [{ label: word('restart'), step: emit({ type: 'send', command: { type: 'restart' } }) }];
  return ask({ kind: 'restart', title: word('restartTitle'), text: word('restartText'), choices });
});
