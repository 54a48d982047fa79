import { decide, parseRules, RULES, variantOf, type Rules, type State } from 'forty-thieves';
import type { Hint } from 'forty-thieves/solver';
import { attempt } from './base/checks.js';
import { lastOf, settle } from './base/values.js';
import { dailyStreak } from './game/dates.js';
import { isOver, movesMade } from './game/round.js';
import type { Settings } from './game/settings.js';
import type { Message, Question } from './news/voice.js';
import type { Outlook } from './play/outlooks.js';
import { EMPTY_HAND, type Hand } from './play/selection.js';
import type { Table } from './play/table.js';
import type { PastGame } from './records/history.js';
import { talliesOf, type Ledger } from './records/ledger.js';
import type { Best, Tallies } from './records/tally.js';
import type { Reviewer } from './review/reviewer.js';
import type { ShownReview } from './review/shown.js';
import { gameTitle } from './speech/names.js';
import { nameInListing } from './storage/shelf.js';
import type { Words } from '../text/words.js';

/** Until the first game is on the table it is `dealing`. A `resumable` game waits for the player to continue it. */
export type Phase = 'dealing' | 'resumable' | 'playing' | 'won';

/** What the player has achieved. */
export interface Records {
  readonly tallies: Tallies;
  /** The dates whose daily deal has been won. */
  readonly days: readonly string[];
  /** The last fifty games that were won or given up, the latest first. */
  readonly recent: readonly PastGame[];
}

/** Another game in progress, which `continueGame` brings to the table. */
export interface WaitingGame {
  readonly slot: string;
  readonly title: string;
  /** For a daily deal, its date. */
  readonly date: string | undefined;
}

/** All that a view needs. It is frozen, and each part of it is the same object until that part changes. */
export interface Snapshot extends Hand {
  readonly phase: Phase;
  /** The cards. While the phase is `dealing`, every pile is empty. */
  readonly state: State;
  /** Tells this game from every other, and stays the same when it is resumed. It is '' while the phase is `dealing`. */
  readonly id: string;
  /** Which game this is, in words: "Deal 24, Standard". */
  readonly title: string;
  /** For a daily deal, its date. */
  readonly date: string | undefined;
  /** Whether the game counts for no record. */
  readonly practice: boolean;
  /** The moves to show: `state.moves`, less the cards that the deal itself sent up. */
  readonly moves: number;
  readonly timeMs: number;
  readonly hints: number;
  readonly undos: number;
  /** Which buttons would do something now. */
  readonly can: Readonly<Record<'undo' | 'redo' | 'collect' | 'hint' | 'review', boolean>>;
  /** The hint that is on show. */
  readonly hint: Hint | undefined;
  /** Undefined unless the indicator is on. */
  readonly outlook: Outlook | undefined;
  /** The review that is open. The rest of the snapshot goes on describing the game, which waits. */
  readonly review: ShownReview | undefined;
  /** The records that the win has just set. */
  readonly bests: readonly Best[];
  readonly message: Message | undefined;
  readonly question: Question | undefined;
  readonly waiting: readonly WaitingGame[];
  readonly records: Records;
  /** The player's own date, as YYYY-MM-DD. */
  readonly today: string;
  /** Daily deals won in a row, up to today or yesterday. */
  readonly dailyStreak: number;
  readonly settings: Settings;
  readonly words: Words;
  /** True for as long as storage fails or does not answer. */
  readonly unsaved: boolean;
  readonly paused: boolean;
  readonly assists: boolean;
}

function emptyTable(rules: Rules): State {
  const piles = (length: number): never[][] => Array.from({ length }, () => []);
  const columns = piles(variantOf(rules).columns);
  return { rules, columns, foundations: piles(8), stock: [], waste: [], pass: 1, moves: 0, status: 'playing' };
}

function knownTallies(ledger: Ledger): Tallies {
  const known = Object.entries(talliesOf(ledger)).filter(([rules]) => attempt(() => parseRules(rules)));
  return settle(Object.fromEntries(known), undefined);
}

/** A later release may have stored games under rules that this one does not know. */
function knownGames(games: readonly PastGame[]): readonly PastGame[] {
  const known = games.filter(({ rules }) => attempt(() => parseRules(rules)));
  return settle(known, undefined);
}

/** Gives the function that takes a table's snapshots. It returns the last one if nothing has changed. */
export function snapshotsOf(table: Table, reviewer: Reviewer): () => Snapshot {
  const talliesIn = lastOf(knownTallies);
  const pastGames = lastOf(knownGames);
  const canCollect = lastOf((state: State) => decide(state, { type: 'collect' }).ok);
  let last: Snapshot | undefined;

  return () => {
    const { session, dealer, library, voice, context, today, paused, assists } = table;
    const { words } = context;
    const round = session?.round;
    const game = round?.game;
    const { ledger } = library.records;
    const phase = !session
      ? 'dealing'
      : isOver(session.round)
        ? 'won'
        : session.awaitsContinue
          ? 'resumable'
          : 'playing';
    const waiting = dealer.waiting.flatMap((listing) => {
      const { slot, date, kind } = listing;
      const name = nameInListing(listing);
      if (!name) return [];
      const title = gameTitle(words, name);
      return [{ slot, date, title: kind === 'practice' ? words.practiceTitle(title) : title }];
    });
    const next: Snapshot = {
      ...(session?.selection.hand ?? EMPTY_HAND),
      ...context,
      phase,
      state: game?.state ?? emptyTable(dealer.page.request.rules ?? RULES.standard),
      id: round?.id ?? '',
      title: session?.title(context) ?? '',
      date: round?.date,
      practice: round?.practice ?? false,
      moves: game ? movesMade(game) : 0,
      timeMs: round?.timeMs ?? 0,
      hints: round?.hints ?? 0,
      undos: round?.undos ?? 0,
      can: {
        undo: !!game?.canUndo,
        redo: !!game?.canRedo,
        collect: !!game && canCollect(game.state),
        hint: assists && game?.state.status === 'playing',
        review: reviewer.canStart,
      },
      hint: session?.adviser.shown,
      outlook: session?.adviser.outlook,
      review: reviewer.open?.shown,
      bests: phase === 'won' && session ? session.bests : [],
      message: voice.message,
      question: voice.question,
      waiting,
      records: { tallies: talliesIn(ledger), days: ledger.days, recent: pastGames(library.history.value.games) },
      today,
      dailyStreak: dailyStreak(ledger.days, today),
      unsaved: library.saver.failing,
      paused,
      assists,
    };
    return (last = settle(next, last));
  };
}
