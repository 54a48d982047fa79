// What the solver knows by peeking: the game's plan, and whether each position can be won.
import { formatPosition, type State as Position } from 'forty-thieves';
import { planWins, type Hint, type HintOptions } from 'forty-thieves/solver';
import { isWon } from '../game/in-play.js';
import type { Advice, Outlook, Step, Table, WorkName } from '../state/state.js';
import { givenTable, hasAssists, inOrder, setGame, setTable, solve, stop } from '../state/step.js';
import { showProgress, speakAside } from './messages.js';
import { noteHelp, saveGame } from './saving.js';

/** A budget of work, not of time, so that a slow device takes longer and does not give up sooner. */
const OUTLOOK_WORK = 400_000;

export const setAdvice = (change: Partial<Advice>): Step =>
  givenTable(({ advice }) => setTable({ advice: { ...advice, ...change } }));

/** The one rule: a game is aided once the solver has been asked about its cards, by a hint, the indicator or a review. */
export const markAided: Step = givenTable(
  ({ game }) => !game.aided && inOrder(setGame({ aided: true }), noteHelp(game.cards), saveGame()),
);

/** A search that finds nothing does not outweigh one that found something. */
export const noteVerdict = (position: Position, verdict: Outlook): Step =>
  givenTable(({ advice: { verdicts } }) => {
    const text = formatPosition(position);
    return (verdict !== 'unknown' || !verdicts[text]) && setAdvice({ verdicts: { ...verdicts, [text]: verdict } });
  });

export const learnPlan = (plan: string | undefined): Step =>
  givenTable(({ game }) => plan !== game.plan && inOrder(setGame({ plan }), game.played && saveGame()));

/** Undefined if it would take a search to say. */
export function knownOutlook({ game: { engine, plan }, advice: { verdicts } }: Table): Outlook | undefined {
  const { state, turns } = engine;
  const noted = verdicts[formatPosition(state)];
  if (noted && noted !== 'unknown') return noted;
  // Whatever follows a lost position is lost too.
  if (turns.length && verdicts[formatPosition(engine.stateAt(turns.length - 1))] === 'lost') return 'lost';
  return planWins(state, plan) ? 'winnable' : noted;
}

/** Searches with every card in sight, and keeps what is found. */
export const peek = (name: WorkName, options: HintOptions, then: (hint: Hint) => Step): Step =>
  givenTable(({ game: { engine, plan } }) =>
    solve(
      name,
      { kind: 'hint', save: engine.save(), options: { ...options, plan } },
      ({ hint, plan: found }) =>
        inOrder(
          // A search that adds nothing must not put back its old plan over what another has found meanwhile.
          found !== plan && learnPlan(found),
          noteVerdict(engine.state, verdictOf(hint)),
          then(hint),
        ),
      name === 'hint' ? ({ done }) => showProgress(done) : undefined,
    ),
  );

const verdictOf = (hint: Hint): Outlook => (hint.kind === 'move' ? 'winnable' : hint.proven ? 'lost' : 'unknown');

/** Says anew whether the game can be won, if the player wants to know. */
export const updateOutlook: Step = givenTable((table, state) => {
  const { game, advice } = table;
  if (!hasAssists(state) || !state.settings.indicator || state.closed || isWon(game)) {
    return advice.outlook && inOrder(stop('outlook'), setAdvice({ outlook: undefined }));
  }
  const outlook = knownOutlook(table);
  if (!outlook) {
    const search = peek('outlook', { work: OUTLOOK_WORK, back: false }, () => updateOutlook);
    return inOrder(markAided, setAdvice({ outlook: 'thinking' }), search);
  }
  const inDoubt = outlook !== 'winnable';
  return inOrder(
    markAided,
    noteVerdict(game.engine.state, outlook),
    setAdvice({ outlook, inDoubt }),
    // Spoken only when it turns, so that each move still has one announcement.
    inDoubt !== !!advice.inDoubt && speakAside(({ words }) => words.outlook[outlook]),
  );
});
