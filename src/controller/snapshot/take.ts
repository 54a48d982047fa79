// The snapshot is derived from the state, and holds nothing of its own.
import { decide, parseRules, RULES, variantOf, type Rules, type State as Position } from 'forty-thieves';
import type { Saved, Tallies } from '../../store/index.js';
import { gameTitle, onScreen, sentences } from '../../text/names.js';
import type { Words } from '../../text/words.js';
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
import type { Message, Question, Snapshot, WaitingGame } from './snapshot.js';

const RECENT_GAMES = 50;

function emptyTable(rules: Rules): Position {
  const piles = (length: number): never[][] => Array.from({ length }, () => []);
  const columns = piles(variantOf(rules).columns);
  return { rules, columns, foundations: piles(8), stock: [], waste: [], pass: 1, moves: 0, status: 'playing' };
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
  return lines.map(({ id: slot, date, moves, timeMs, at, practice }, index) => {
    const canGiveUp = !date || !!practice || !isContest(state);
    if (seen.get(names[index]) === 1) return { slot, title: names[index], date, moves, timeMs, at, canGiveUp };
    const withMoves = words.title(names[index], words.moveCount(moves));
    const copy = count(withMoves);
    return { slot, title: copy > 1 ? `${withMoves} (${copy})` : withMoves, date, moves, timeMs, at, canGiveUp };
  });
}

/** Gives the function that takes snapshots. It returns the last one if nothing has changed. */
export function snapshotTaker(): (state: State) => Snapshot {
  let state: State;
  let last: Snapshot | undefined;
  // What grows with the player's history is worked out only when that changes, so that a move costs the same at any size.
  const title = memo((_words: Words, _writer?: string) => (state.table ? titleOf(state.table.game)(state) : ''));
  const waiting = memo((_lines: Saved['lines'], name: string, ..._rest: unknown[]) => waitingOf(state, name));
  const tallies = memo((all: Tallies) => Object.fromEntries(Object.entries(all).filter(([rules]) => areKnown(rules))));
  const days = memo((all: readonly string[]) => all);
  const recent = memo((results: Saved['finished']['results']) =>
    knownResults(results.slice(0, RECENT_GAMES)).map((result) => pastGameOf(result, state.saved.list(result.id))),
  );
  const streak = memo(dailyStreak);
  const canCollect = memo((position: Position) => decide(position, { type: 'collect' }).ok);

  return (next) => {
    state = next;
    const { table, saved, words, settings, today, review, storage, options, work } = state;
    const game = table?.game;
    const engine = game?.engine;
    const { held, targets, twin, cursor } = review ? EMPTY_HAND : state.hand;
    const [assists, undo] = [hasAssists(state), hasUndo(state)];
    const name = title(words, table?.writer);
    const phase = !table
      ? 'dealing'
      : isWon(table.game)
        ? 'won'
        : table.attention === 'offered'
          ? 'resumable'
          : 'playing';
    const snapshot: Snapshot = {
      held,
      targets,
      twin,
      cursor,
      phase,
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
        collect: !!engine && canCollect(engine.state),
        hint: assists && engine?.state.status === 'playing',
        review: canReview(state),
      },
      hint: table?.advice.shown?.hint,
      outlook: table?.advice.outlook,
      review: review && shownReview(review, onScreen(state)),
      bests: (phase === 'won' && table?.bests) || [],
      message: messageOf(state),
      question: questionOf(state),
      searching: !!work.deal && !!state.dealing.searching,
      waiting: waiting(saved.lines, name, words, table?.writer, assists, undo),
      records: {
        tallies: tallies(saved.tallies),
        days: days(saved.finished.days),
        recent: recent(saved.finished.results),
      },
      firstDay: firstDay(state),
      dailyStreak: streak(saved.finished.days, today),
      unsaved: !!storage.failing || (!storage.tried && !!state.told.late),
      paused: !!options.paused,
    };
    return (last = settle(snapshot, last));
  };
}
