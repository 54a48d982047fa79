import { planWins, type Advice, type Hint } from 'forty-thieves/solver';
import { describeHint } from '../../text/announcements.js';
import { sentences } from '../../text/names.js';
import { describeReason } from '../../text/reasons.js';
import { LONGER } from '../solver/tasks.js';
import type { Offer, Phrase, State, Step } from '../state/state.js';
import { after, given, givenTable, hasUndo, inOrder, report, setGame, setTable, solve, stop } from '../state/step.js';
import { clearMessage, showProgress, SLOW_MS, tell, word } from './messages.js';
import { markAided, knownOutlook, peek, setAdvice, updateOutlook } from './outlook.js';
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

/** Hints that do not peek would only lose again from where a way back leads. So there, they follow the known win. */
export const askHint: Step = givenTable(({ game, advice }, { settings }) =>
  findHint(!settings.fairHints || (!!advice.soughtWayBack && planWins(game.engine.state, game.plan))),
);

/** A way back takes a peek, whichever kind of hint the player has chosen. */
export const findWayBack: Step = given(({ settings }) =>
  inOrder(setAdvice({ soughtWayBack: settings.fairHints }), findHint(true)),
);

export const lookLonger = (work: number): Step =>
  inOrder(
    findHint(true, work),
    stop('hintNotice'),
    tell(word('thinking'), [{ kind: 'stop-looking', label: word('stopLooking') }]),
    showProgress(0),
  );

export const stopLooking: Step = givenTable(({ advice: { shown } }) =>
  inOrder(stop('hint'), shown ? showHint(shown.hint, shown.peek, shown.work) : clearMessage),
);

const findHint = (peeks: boolean, work = HINT_WORK): Step =>
  givenTable(({ game, advice: { shown, fairPlan } }, state) => {
    const searching = state.work.hint?.kind === 'solve' ? state.work.hint.task : undefined;
    if (searching?.kind === (peeks ? 'hint' : 'fair-hint') && (searching.options.work ?? 0) >= work) return undefined;
    // One search for each position, so that asking twice cannot give two answers.
    if (shown?.peek === peeks && shown.work >= work) return showHint(shown.hint, peeks, shown.work);

    const search = peeks
      ? peek('hint', { work, fairPlan }, (hint) => withProof(hint, (proven) => showHint(proven, true, work)))
      : solve('hint', { kind: 'fair-hint', save: game.engine.save(), options: { work, plan: fairPlan } }, (hint) =>
          showHint(hint, false, work),
        );
    return inOrder(search, after('hintNotice', SLOW_MS, tell(word('thinking'))));
  });

/** An earlier search may have proven what this one could not. */
const withProof = (hint: Hint, then: (hint: Hint) => Step): Step =>
  givenTable((table) =>
    then(hint.kind !== 'move' && knownOutlook(table) === 'lost' ? { ...hint, proven: true } : hint),
  );

const isHelp = (hint: Hint | undefined): boolean => !!hint && (hint.kind !== 'none' || !!hint.best);

const showHint = (hint: Hint, peeks: boolean, work: number): Step =>
  givenTable(({ game, advice: { shown } }, state) => {
    const fair = hint.kind !== 'move' ? hint.best : peeks ? undefined : hint;
    return inOrder(
      stop('hintNotice'),
      setTable({ attention: 'playing' }),
      setAdvice({ shown: { hint, peek: peeks, work } }),
      fair && setAdvice({ fairPlan: fair.plan }),
      isHelp(hint) &&
        !isHelp(shown?.hint) &&
        inOrder(setGame({ hints: game.hints + 1 }), game.aided ? saveGame() : markAided),
      hint !== shown?.hint && report({ type: 'hint', detail: { hint } }),
      peeks && updateOutlook,
      hint.kind === 'move'
        ? tellMove(hint, peeks && state.settings.fairHints && word('hintPeeks'))
        : peeks
          ? tellNoWin(hint, work)
          : tell(
              ({ words }) => words.fairHintNone(hint.proven),
              game.engine.canUndo ? [...wayBackOffers(state), REVIEW] : [],
            ),
    );
  });

const tellMove = ({ command, reason }: Advice, caveat: Phrase | false, offers?: Offer[]): Step =>
  givenTable(({ game: { engine } }) => {
    const position = engine.state;
    return tell(
      (context) =>
        sentences(caveat && caveat(context), describeHint(context, position, command), describeReason(context, reason)),
      offers,
    );
  });

/** The best chance, if any play leads anywhere, with the way back beside it. */
const tellNoWin = (hint: Exclude<Hint, { kind: 'move' }>, work: number): Step =>
  givenTable(({ game: { engine } }, state) => {
    const { proven, best } = hint;
    const turns = hint.kind === 'undo' ? hint.count : 0;
    const moves = engine.state.moves - engine.stateAt(engine.turns.length - turns).moves;
    const goesBack = turns > 0 && hasUndo(state);
    const isSettled = proven && (turns === 1 || !engine.canUndo || !hasUndo(state));
    const offers: Offer[] = [];
    if (goesBack) offers.push({ kind: 'go-back', label: ({ words }) => words.goBack(moves), turns });
    if (!turns) offers.push({ kind: 'deal-winnable', label: word('dealWinnable') });
    if (work < MOST_WORK && !isSettled)
      offers.push({ kind: 'look-longer', label: word('lookLonger'), work: work * LONGER });
    if (best) return tellMove(best, ({ words }) => words.hintBest(proven), offers);
    return tell(
      ({ words }) =>
        goesBack
          ? words.hintBack(moves, proven)
          : turns
            ? words.asSentence(words.outlook[proven ? 'lost' : 'unknown'])
            : words.hintNone(proven),
      engine.canUndo ? [...offers, REVIEW] : offers,
    );
  });
