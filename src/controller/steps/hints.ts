import { isDeadEnd, type Hint } from 'forty-thieves/solver';
import { describeHint } from '../../text/announcements.js';
import { sentences } from '../../text/names.js';
import { describeReason } from '../../text/reasons.js';
import { LONGER } from '../solver/tasks.js';
import type { Offer, State, Step } from '../state/state.js';
import { after, given, givenTable, hasUndo, inOrder, report, setGame, setTable, solve, stop } from '../state/step.js';
import { SLOW_MS, tell, word } from './messages.js';
import { knownOutlook, peek, setAdvice, updateOutlook } from './outlook.js';
import { saveGame } from './saving.js';

/** A budget of work, not of time, so that a slow device takes longer and does not give up sooner. */
const HINT_WORK = 750_000;
const MOST_WORK = HINT_WORK * LONGER ** 3;

export const REVIEW: Offer = { kind: 'review', label: word('review') };

/** The button that looks for a way back, where going back is allowed. */
export const wayBackOffers = (state: State): Offer[] =>
  hasUndo(state) ? [{ kind: 'find-way-back', label: word('findWayBack') }] : [];

/** Ends every search of this position, and takes the hint off the table. */
export const cancelAdvice: Step = inOrder(
  stop('hint', 'hintNotice', 'outlook'),
  givenTable(({ advice }) => advice.shown && setAdvice({ shown: undefined })),
);

export const askHint: Step = given(({ settings }) => findHint(!settings.fairHints));

/** A way back takes a peek, whichever kind of hint the player has chosen. */
export const findHint = (peeks: boolean, work = HINT_WORK): Step =>
  givenTable(({ game, advice: { shown, fairPlan } }, state) => {
    // One search for each position, so that asking twice cannot give two answers.
    if (shown?.peek === peeks && shown.work >= work) return showHint(shown.hint, peeks, shown.work);
    const searching = state.work.hint?.kind === 'solve' ? state.work.hint.task : undefined;
    if (searching?.kind === (peeks ? 'hint' : 'fair-hint') && (searching.options.work ?? 0) >= work) return undefined;

    const search = peeks
      ? peek('hint', { work }, (hint) => withProof(hint, (proven) => showHint(proven, true, work)))
      : solve('hint', { kind: 'fair-hint', save: game.engine.save(), options: { work, plan: fairPlan } }, (hint) =>
          inOrder(hint.kind === 'move' && setAdvice({ fairPlan: hint.plan }), showHint(hint, false, work)),
        );
    return inOrder(search, after('hintNotice', SLOW_MS, tell(word('thinking'))));
  });

/** An earlier search may have proven what this one could not. */
const withProof = (hint: Hint, then: (hint: Hint) => Step): Step =>
  givenTable((table) =>
    then(hint.kind !== 'move' && knownOutlook(table) === 'lost' ? { ...hint, proven: true } : hint),
  );

const showHint = (hint: Hint, peeks: boolean, work: number): Step =>
  givenTable(({ game, advice: { shown } }) => {
    const isNew = hint !== shown?.hint;
    const counts = hint.kind !== 'none' && (!shown || shown.hint.kind === 'none');
    return inOrder(
      stop('hintNotice'),
      setTable({ attention: 'playing' }),
      setAdvice({ shown: { hint, peek: peeks, work } }),
      counts && inOrder(setGame({ hints: game.hints + 1, aided: true }), saveGame()),
      isNew && report({ type: 'hint', detail: { hint } }),
      peeks && updateOutlook,
      hint.kind === 'move' ? tellMove(hint) : peeks ? tellWayBack(hint, work) : tellNoFairMove(hint.proven),
    );
  });

const tellMove = ({ command, reason }: Extract<Hint, { kind: 'move' }>): Step =>
  givenTable(({ game: { engine } }) => {
    const position = engine.state;
    return tell((context) => sentences(describeHint(context, position, command), describeReason(context, reason)));
  });

const tellNoFairMove = (proven: boolean): Step =>
  givenTable(({ game: { engine } }, state) => {
    // In a position that may still have a win, the search for a way back would give that win away.
    const back = proven || isDeadEnd(engine.state) ? wayBackOffers(state) : [];
    return tell(({ words }) => words.fairHintNone(proven), engine.canUndo ? [...back, REVIEW] : []);
  });

const tellWayBack = (hint: Exclude<Hint, { kind: 'move' }>, work: number): Step =>
  givenTable(({ game: { engine } }, state) => {
    const { proven } = hint;
    const isSettled = proven && (hint.kind === 'undo' ? hint.count === 1 : !engine.canUndo);
    const lookLonger: Offer = { kind: 'look-longer', label: word('lookLonger'), work: work * LONGER };
    const longer = work < MOST_WORK && !isSettled ? [lookLonger] : [];
    if (hint.kind === 'none') {
      return tell(
        ({ words }) => words.hintNone(proven),
        [{ kind: 'deal-winnable', label: word('dealWinnable') }, ...longer],
      );
    }
    if (!hasUndo(state))
      return tell(({ words }) => words.asSentence(words.outlook[proven ? 'lost' : 'unknown']), [REVIEW]);
    const moves = engine.state.moves - engine.stateAt(engine.turns.length - hint.count).moves;
    const back: Offer = { kind: 'go-back', label: ({ words }) => words.goBack(moves), turns: hint.count };
    return tell(({ words }) => words.hintBack(moves, proven), [back, ...longer, REVIEW]);
  });
