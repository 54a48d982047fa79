// The snapshot is derived from the state, and holds nothing of its own.
import { decide, parseRules, RULES, variantOf, type Rules, type State as Position } from 'forty-thieves';
import type { Saved } from '../../store/index.js';
import { gameTitle, onScreen, sentences } from '../../text/names.js';
import { dailyStreak } from '../game/dates.js';
import { isWon, movesMade } from '../game/in-play.js';
import { memo, settle } from '../game/values.js';
import type { State } from '../state/state.js';
import { EMPTY_HAND, hasAssists, hasUndo } from '../state/step.js';
import { firstDay, isContest } from '../steps/daily.js';
import { areKnown, knownResults, pastGameOf } from '../steps/past-games.js';
import { canReview } from '../steps/review-opening.js';
import { titleOf, waitingLines } from '../steps/table.js';
import { shownReview } from './review.js';
import type { Message, Phase, Question, Records, Snapshot, WaitingGame } from './snapshot.js';

const RECENT_GAMES = 50;

function emptyTable(rules: Rules): Position {
  const piles = (length: number): never[][] => Array.from({ length }, () => []);
  const columns = piles(variantOf(rules).columns);
  return { rules, columns, foundations: piles(8), stock: [], waste: [], pass: 1, moves: 0, status: 'playing' };
}

function phaseOf({ table }: State): Phase {
  if (!table) return 'dealing';
  return isWon(table.game) ? 'won' : table.attention === 'offered' ? 'resumable' : 'playing';
}

function recordsOf({ tallies, finished: { days, results }, list }: Saved): Records {
  return {
    tallies: Object.fromEntries(Object.entries(tallies).filter(([rules]) => areKnown(rules))),
    days,
    recent: knownResults(results.slice(0, RECENT_GAMES)).map((result) => pastGameOf(result, list(result.id))),
  };
}

function messageOf(state: State): Message | undefined {
  const { warnings, shown, offers, progress } = state.messages;
  const text = sentences(...[...warnings, shown].map((phrase) => phrase?.(onScreen(state))));
  if (!text) return undefined;
  const message = { text, offers: offers.map(({ kind, label }) => ({ kind, label: label(state) })) };
  return progress === undefined ? message : { ...message, progress };
}

function questionOf(state: State): Question | undefined {
  if (!state.question) return undefined;
  const { kind, title, text, choices } = state.question;
  return { kind, title: title(state), text: text?.(state) ?? '', choices: choices.map(({ label }) => label(state)) };
}

/** Games of one name are told apart by their moves, and failing that by a number. */
function waitingOf(state: State, title: string): WaitingGame[] {
  const { words, saved, table } = state;
  const lines = waitingLines(saved.lines, table?.game);
  const names = lines.map((line) => gameTitle(words, { ...line, rules: parseRules(line.rules) }));
  const seen = new Map<string, number>();
  const count = (name: string): number => seen.set(name, (seen.get(name) ?? 0) + 1).get(name) ?? 0;
  for (const name of [title, ...names]) count(name);
  return lines.map(({ id: slot, date, moves, timeMs, at: stamp, practice }, index) => {
    // Another device's clock may have run ahead.
    const at = Math.min(stamp, state.now);
    const canGiveUp = !date || !!practice || !isContest(state);
    if (seen.get(names[index]) === 1) return { slot, title: names[index], date, moves, timeMs, at, canGiveUp };
    const withMoves = words.title(names[index], words.moveCount(moves));
    const copy = count(withMoves);
    return { slot, title: copy > 1 ? `${withMoves} (${copy})` : withMoves, date, moves, timeMs, at, canGiveUp };
  });
}

/** Gives the function that takes snapshots. It returns the last one if nothing has changed. */
export function snapshotTaker(): (state: State) => Snapshot {
  let last: Snapshot | undefined;
  // What grows with the player's history is worked out only when that changes, so that a move costs the same at any size.
  const [title, waiting, records, streak] = [memo<string>(), memo<WaitingGame[]>(), memo<Records>(), memo<number>()];
  const canCollect = memo<boolean>();

  return (state) => {
    const { table, saved, words, settings, today, review, storage, options, work } = state;
    const game = table?.game;
    const engine = game?.engine;
    const { held, targets, twin, cursor } = review ? EMPTY_HAND : state.hand;
    const [assists, undo] = [hasAssists(state), hasUndo(state)];
    const name = title([words, table?.writer], () => (game ? titleOf(game)(state) : ''));
    const snapshot: Snapshot = {
      held,
      targets,
      twin,
      cursor,
      phase: phaseOf(state),
      words,
      settings,
      today,
      assists,
      undo,
      state: engine?.state ?? emptyTable(state.page.request.rules ?? RULES.standard),
      id: game?.id ?? '',
      title: name,
      date: game?.date,
      grade: game?.grade,
      practice: !!game?.practice,
      begun: !!game?.played,
      aided: !!game?.aided,
      moves: engine ? movesMade(engine) : 0,
      timeMs: game?.timeMs ?? 0,
      hints: game?.hints ?? 0,
      undos: game?.undos ?? 0,
      can: {
        undo: undo && !!engine?.canUndo,
        redo: undo && !!engine?.canRedo,
        collect: !!engine && canCollect([engine.state], () => decide(engine.state, { type: 'collect' }).ok),
        hint: assists && engine?.state.status === 'playing',
        review: canReview(state),
      },
      hint: table?.advice.shown?.hint,
      outlook: table?.advice.outlook,
      review: review && shownReview(review, onScreen(state)),
      bests: (game && isWon(game) && table.bests) || [],
      message: messageOf(state),
      question: questionOf(state),
      searching: !!work.deal && !!state.dealing.searching,
      waiting: waiting([saved.lines, words, table?.writer, assists, undo], () => waitingOf(state, name)),
      records: records([saved.tallies, saved.finished], () => recordsOf(saved)),
      firstDay: firstDay(state),
      dailyStreak: streak([saved.finished, today], () => dailyStreak(saved.finished.days, today)),
      unsaved: !!storage.failing || (!storage.tried && !!state.told.late),
      paused: !!options.paused,
    };
    return (last = settle(snapshot, last));
  };
}
