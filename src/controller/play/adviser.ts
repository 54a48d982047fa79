import type { State } from 'forty-thieves';
import { isDeadEnd, type Hint, type HintOptions } from 'forty-thieves/solver';
import type { Round } from '../game/round.js';
import type { Offer } from '../news/voice.js';
import { LONGER, SLOW_MS } from '../solver/client.js';
import { describeHint } from '../speech/announcements.js';
import { sentences } from '../speech/names.js';
import { describeReason } from '../speech/reasons.js';
import { Outlooks, type Outlook } from './outlooks.js';
import type { Surroundings } from './surroundings.js';

/** What the adviser needs of the table. */
export interface Advised {
  /** A hint is about to be shown, and the round's counts may have changed. */
  hintGiven(): void;
  /** The round has a new plan. */
  planChanged(): void;
  dealWinnable(): void;
  /** The button that opens a review. */
  readonly review: Offer;
}

/** One search for a hint. */
interface Search {
  readonly peek: boolean;
  readonly work: number;
  readonly answer: Promise<Hint | undefined>;
}

/** Budgets of work, not of time, so that a slow device takes longer and does not give up sooner. */
const HINT_WORK = 750_000;
const OUTLOOK_WORK = 400_000;
const MOST_WORK = HINT_WORK * LONGER ** 3;

/** Gives the hints and the outlook of one round, and keeps the solver's plan in it. */
export class Adviser {
  readonly #around: Surroundings;
  readonly #round: Round;
  readonly #table: Advised;
  readonly #outlooks = new Outlooks();
  /** The plan of the hints that do not peek. They never get the round's, which was made by peeking. */
  #fairPlan: string | undefined;
  #searches = new AbortController();
  #search: Search | undefined;
  #shown: Hint | undefined;
  #outlook: Outlook | undefined;
  #wasWinnable = true;

  constructor(around: Surroundings, round: Round, table: Advised) {
    this.#around = around;
    this.#round = round;
    this.#table = table;
  }

  /** The hint that is on show. */
  get shown(): Hint | undefined {
    return this.#shown;
  }

  get outlook(): Outlook | undefined {
    return this.#outlook;
  }

  /** The button that looks for a way back. That takes a peek, whichever kind of hint the player has chosen. */
  readonly findWayBack: Offer = {
    kind: 'find-way-back',
    label: ({ words }) => words.findWayBack,
    accept: () => this.#advise(true, HINT_WORK),
  };

  /** Ends every search, and takes the hint off the table. */
  cancel(): void {
    this.#searches.abort();
    this.#searches = new AbortController();
    this.#search = this.#shown = undefined;
  }

  /** Gives `undefined` if the position changes before the answer comes. */
  hint(): Promise<Hint | undefined> {
    return this.#advise(!this.#around.context.settings.fairHints, HINT_WORK);
  }

  /** Keeps what a search has found: a plan that was made by peeking, and perhaps a position that is proven lost. */
  learn(plan: string | undefined, lost?: State): void {
    if (lost) this.#outlooks.note(lost, 'lost');
    if (plan === this.#round.plan) return;
    this.#round.plan = plan;
    this.#table.planChanged();
  }

  /** Says anew whether the game can be won, if the player wants to know. */
  updateOutlook(): void {
    if (!this.#wantsOutlook) {
      this.#outlook = undefined;
      return;
    }
    const known = this.#knownOutlook;
    if (known) return this.#showOutlook(known);
    this.#outlook = 'thinking';
    void this.#peek({ work: OUTLOOK_WORK, back: false }).then((hint) => {
      if (hint) this.#around.publisher.step(() => this.updateOutlook());
    });
  }

  get #wantsOutlook(): boolean {
    const { assists, context, timers } = this.#around;
    return assists && context.settings.indicator && !timers.closed && this.#round.game.state.status === 'playing';
  }

  get #knownOutlook(): Outlook | undefined {
    return this.#outlooks.of(this.#round.game, this.#round.plan);
  }

  async #advise(peek: boolean, work: number): Promise<Hint | undefined> {
    const { publisher, timers, voice } = this.#around;
    const { signal } = this.#searches;
    // One search for each position, so that asking twice cannot give two answers.
    if (this.#search?.peek !== peek || this.#search.work < work) {
      this.#search = { peek, work, answer: peek ? this.#peek({ work }) : this.#playFair(work) };
    }
    const search = this.#search;
    const cancelWord = timers.later(SLOW_MS, () => publisher.step(() => voice.tell(({ words }) => words.thinking)));
    const found = await search.answer.finally(cancelWord);
    if (!found || signal.aborted) return undefined;
    publisher.step(() => this.#show(found, search));
    return found;
  }

  async #playFair(work: number): Promise<Hint | undefined> {
    const { signal } = this.#searches;
    const options = { work, plan: this.#fairPlan };
    const hint = await this.#around.solver.ask({ kind: 'fair-hint', save: this.#round.game.save(), options }, signal);
    if (hint?.kind === 'move') this.#fairPlan = hint.plan;
    return hint;
  }

  async #peek(wanted: HintOptions): Promise<Hint | undefined> {
    const { game, plan } = this.#round;
    const { signal } = this.#searches;
    const options = { ...wanted, plan };
    const answer = await this.#around.solver.ask({ kind: 'hint', save: game.save(), options }, signal);
    if (!answer || signal.aborted) return undefined;
    const { hint } = answer;
    // A search that adds nothing must not put back its old plan over what another has found meanwhile.
    if (answer.plan !== plan) this.learn(answer.plan);
    this.#outlooks.note(game.state, hint.kind === 'move' ? 'winnable' : hint.proven ? 'lost' : 'unknown');
    return hint.kind !== 'move' && this.#knownOutlook === 'lost' ? { ...hint, proven: true } : hint;
  }

  #showOutlook(outlook: Outlook): void {
    this.#outlook = outlook;
    this.#round.advised = true;
    // Spoken only when it turns, so that each move still has one announcement.
    if (this.#wasWinnable !== (outlook === 'winnable')) this.#around.voice.add(({ words }) => words.outlook[outlook]);
    this.#wasWinnable = outlook === 'winnable';
  }

  #show(hint: Hint, search: Search): void {
    const { voice, publisher } = this.#around;
    const { state } = this.#round.game;
    if (hint !== this.#shown) {
      if (hint.kind !== 'none' && (!this.#shown || this.#shown.kind === 'none')) this.#round.hints++;
      publisher.report({ type: 'hint', detail: { hint } });
    }
    this.#shown = hint;
    this.#table.hintGiven();
    if (search.peek) this.updateOutlook();

    if (hint.kind === 'move') {
      const { command, reason } = hint;
      voice.tell((context) => sentences(describeHint(context, state, command), describeReason(context, reason)));
    } else if (search.peek) this.#showWayBack(hint, search.work);
    else this.#showNoFairMove(hint.proven);
  }

  #showNoFairMove(proven: boolean): void {
    const { state, canUndo } = this.#round.game;
    // In a position that may still have a win, the search for a way back would give that win away.
    const back = proven || isDeadEnd(state) ? [this.findWayBack] : [];
    this.#around.voice.tell(({ words }) => words.fairHintNone(proven), canUndo ? [...back, this.#table.review] : []);
  }

  #showWayBack(hint: Exclude<Hint, { kind: 'move' }>, work: number): void {
    const { voice } = this.#around;
    const { game } = this.#round;
    const { proven } = hint;
    const isSettled = proven && (hint.kind === 'undo' ? hint.count === 1 : !game.canUndo);
    const lookLonger: Offer = {
      kind: 'look-longer',
      label: ({ words }) => words.lookLonger,
      accept: () => this.#advise(true, work * LONGER),
    };
    const longer = work < MOST_WORK && !isSettled ? [lookLonger] : [];
    if (hint.kind === 'none') {
      const deal: Offer = {
        kind: 'deal-winnable',
        label: ({ words }) => words.dealWinnable,
        accept: this.#table.dealWinnable,
      };
      return voice.tell(({ words }) => words.hintNone(proven), [deal, ...longer]);
    }
    const { count } = hint;
    const moves = game.state.moves - game.stateAt(game.turns.length - count).moves;
    const back: Offer = {
      kind: 'go-back',
      label: ({ words }) => words.goBack(moves),
      accept: () => game.send({ type: 'undo', count }),
    };
    voice.tell(({ words }) => words.hintBack(moves, proven), [back, ...longer, this.#table.review]);
  }
}
