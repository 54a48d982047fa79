// What a player who cannot peek would do next. The true state is used only to have the engine check each play, and the
// line ends at the first play that shows an unseen card.
import { cardsIn, pilesOf, type PileId, type Play, type State } from 'forty-thieves';
import { Meter, type Task } from '../search/budget.js';
import { LOST } from '../search/proof.js';
import { finish } from '../search/search.js';
import { Adviser, SHORTLIST } from './adviser.js';
import { bestAdvance, bestOf, movesOf, type Choice } from './choices.js';
import { SEEN_WORK, searchSeen } from './ending.js';
import { urgentMoves } from './patience.js';
import { DRAW, tryPlay, type Played } from './plays.js';
import { drawsUnseen, hasSeenAll, type Sight } from './sight.js';
import { FOUNDATION, Table, WASTE, countOf, fromOf, toOf, type Move } from './table.js';

/** The most positions to look at. Few tables have so many. */
const EFFORT = 3000;
/** The same where less is at stake: the game is easy or hopeless, or the solver has looked. */
const LIGHT_EFFORT = 600;
/** The same, at each card on the way through a stock that is known. */
const PASSING_EFFORT = 20;
/** A game is easy above this score or with so many empty columns, and hopeless as far below 0. */
const DECIDED = 4;
const PLENTY_EMPTY = 3;
/** In an easy game a small gain is not worth the player's trouble. */
const EASY_MOVE_COST = 0.08;

/**
 * The plays up to the next unseen card; or, if none is to come, up to a play that cannot be taken back. So one line
 * after another never circles. There are none if no such play is found.
 */
export function* fairLine(sight: Sight, meter: Meter): Task<Played[] | typeof LOST> {
  // The solver may find nothing, so it leaves time for a choice.
  const solved = hasSeenAll(sight) ? yield* meter.timeLeft(0.5).until(1, solverLine(sight.state)) : undefined;
  return solved ?? (yield* chosenLine(sight, meter));
}

/** The same with no help from the solver, and so for a game that is lost too. */
export function* chosenLine(sight: Sight, meter: Meter): Task<Played[]> {
  const safeCards = new Walk(sight);
  safeCards.collect();
  if (safeCards.steps.length) return safeCards.steps;
  const choosing = meter.timeLeft(0.8);
  return (yield* walk(new Walk(sight), 'best', choosing)) ?? (yield* walk(new Walk(sight), 'advance', choosing)) ?? [];
}

function* solverLine(state: State): Task<Played[] | typeof LOST | undefined> {
  const verdict = yield* searchSeen(state);
  if (!verdict || verdict === LOST) return verdict;
  const { commands } = yield* finish(state, verdict, new Meter({ work: SEEN_WORK }));
  const steps: Played[] = [];
  for (const command of commands) {
    const played = tryPlay(steps.at(-1)?.state ?? state, command);
    if (played) steps.push(played);
    yield 0;
  }
  return steps;
}

/** The best position of all, or the best that cannot be taken back. */
type Aim = 'best' | 'advance';

/** Chooses and draws, at most once round the stock. Undefined if that leads nowhere. */
function* walk(line: Walk, aim: Aim, meter: Meter): Task<Played[] | undefined> {
  const round = line.state.stock.length + line.state.waste.length;
  for (let draws = 0; draws <= round; draws++) {
    const table = new Table(line.state);
    const choice = yield* choiceOn(table, line, table.canDraw ? aim : 'advance', meter);
    const moves = choice ? movesOf(choice) : [];
    for (const move of drawsUnseen(line) ? urgentMoves(table, moves) : moves) line.move(move);
    if (table.canDraw && (draws < round || line.hasAdvanced || drawsUnseen(line))) line.play(DRAW);
    if (line.hasAdvanced) return line.steps;
    if (!table.canDraw) return undefined;
    yield 0;
  }
  return undefined;
}

function* choiceOn(table: Table, line: Walk, aim: Aim, meter: Meter): Task<Choice | undefined> {
  const adviser = new Adviser(table, line.state.rules);
  const { appraiser, chooser } = adviser;
  appraiser.prepare();
  const score = appraiser.score();
  const isEasy = score > DECIDED || table.emptyColumns >= PLENTY_EMPTY;
  const effort = isEasy || score < -DECIDED || hasSeenAll(line) ? LIGHT_EFFORT : EFFORT;
  const isPassing = line.steps.length > 0 && table.canDraw;
  const moveCost = isEasy ? EASY_MOVE_COST : undefined;
  const choices = yield* chooser.choices(isPassing ? PASSING_EFFORT : effort, { moveCost, meter });
  if (aim === 'advance') return bestAdvance(choices);
  return drawsUnseen(line) ? adviser.best(choices, SHORTLIST).choice : bestOf(choices);
}

const pileOf = (pile: number): PileId => (pile === WASTE ? 'waste' : `column-${pile + 1}`);

/** A line that is being laid down, play by play, with the safe cards after each. */
class Walk implements Sight {
  readonly steps: Played[] = [];
  state: State;
  /** Whether it has shown an unseen card, sent one up or taken one off the waste. */
  hasAdvanced = false;
  knowsStock: boolean;
  #hasEnded = false;

  constructor({ state, knowsStock }: Sight) {
    this.state = state;
    this.knowsStock = knowsStock;
  }

  collect(): void {
    while (this.#add({ type: 'collect' }));
  }

  play(play: Play): void {
    if (this.#add(play)) this.collect();
  }

  move(move: Move): void {
    const from = pileOf(fromOf(move));
    if (toOf(move) === FOUNDATION) return this.play({ type: 'move', from, to: 'foundation' });
    const to = pileOf(toOf(move));
    if (this.state.rules.moves !== 'single') return this.play({ type: 'move', from, to, count: countOf(move) });

    const spares = pilesOf(this.state).columns.filter((column) => column !== to && !cardsIn(this.state, column).length);
    const singles = spelledOut(from, to, countOf(move), spares);
    for (const [index, single] of singles.entries()) {
      const before = this.steps.length;
      this.play(single);
      // A card that goes up meanwhile may be one that was parked, and then the rest no longer fits.
      if (this.steps.length > before + 1 && index < singles.length - 1) this.#hasEnded = true;
    }
  }

  #add(play: Play): boolean {
    const played = this.#hasEnded ? undefined : tryPlay(this.state, play);
    if (!played) return false;
    const { event } = played;
    const moved = event.type === 'moved' ? event : undefined;
    this.#hasEnded = event.type === 'drew' ? !this.knowsStock : moved?.revealed !== undefined;
    this.knowsStock ||= event.type === 'redealt';
    this.hasAdvanced ||=
      this.#hasEnded || moved?.from === 'waste' || played.state.foundations !== this.state.foundations;
    this.state = played.state;
    this.steps.push(played);
    return true;
  }
}

/** The single moves that carry a run, by way of empty columns. It parks no more cards than it must. */
function spelledOut(from: PileId, to: PileId, count: number, [spare, ...others]: readonly PileId[]): Play[] {
  if (count === 1) return [{ type: 'move', from, to, count }];
  const parked = Math.max(count - 2 ** others.length, 1);
  return [
    ...spelledOut(from, spare, parked, others),
    ...spelledOut(from, to, count - parked, others),
    ...spelledOut(spare, to, parked, others),
  ];
}
