import { formatPosition, type State } from 'forty-thieves';
import type { Hint } from 'forty-thieves/solver';
import type { Round } from '../game/round.js';
import type { Offer } from '../news/voice.js';
import { SLOW_MS } from '../solver/client.js';
import { describeHint } from '../speech/announcements.js';
import type { Surroundings } from './surroundings.js';

/** What the indicator shows. */
export type Outlook = 'thinking' | 'winnable' | 'lost' | 'unknown';

/** What the adviser needs of the table. */
export interface Advised {
  /** A hint is about to be shown, and the round's counts may have changed. */
  hintGiven(): void;
  dealWinnable(): void;
}

/** Budgets of work, not of time, so that a slow device takes longer and does not give up sooner. */
const HINT_WORK = 750_000;
const OUTLOOK_WORK = 400_000;
/** Each longer look does this many times the work of the one before. */
const LONGER = 4;
const MOST_WORK = HINT_WORK * LONGER ** 3;

/** Gives the hints and the outlook of one round, and keeps the solver's plan in it. */
export class Adviser {
  readonly #around: Surroundings;
  readonly #round: Round;
  readonly #table: Advised;
  /** By position, so that going back and forth asks nothing twice. */
  readonly #outlooks = new Map<string, Outlook>();
  #searches = new AbortController();
  #pending: Promise<Hint | undefined> | undefined;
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

  /** Ends every search, and takes the hint off the table. */
  cancel(): void {
    this.#searches.abort();
    this.#searches = new AbortController();
    this.#pending = this.#shown = undefined;
  }

  /** Gives `undefined` if the position changes before the answer comes. */
  async hint(work = HINT_WORK): Promise<Hint | undefined> {
    const { publisher, timers, voice } = this.#around;
    const { state } = this.#round.game;
    const { signal } = this.#searches;
    const cancelWord = timers.later(SLOW_MS, () => publisher.step(() => voice.tell(({ words }) => words.thinking)));
    // One search for each position, so that asking twice cannot give two answers.
    if (!this.#pending || work > HINT_WORK) this.#pending = this.#ask(work, true);
    const found = await this.#pending.finally(cancelWord);
    if (!found || signal.aborted) return undefined;
    publisher.step(() => this.#show(found, state, work));
    return found;
  }

  /** Asks anew whether the game can be won, if the player wants to know. */
  updateOutlook(): void {
    if (!this.#wantsOutlook) {
      this.#outlook = undefined;
      return;
    }
    const position = formatPosition(this.#round.game.state);
    const known = this.#outlooks.get(position);
    if (known) return this.#showOutlook(known);
    this.#outlook = 'thinking';
    void this.#ask(OUTLOOK_WORK, false).then((hint) => {
      const found = this.#outlooks.get(position);
      if (hint && found && this.#wantsOutlook) this.#around.publisher.step(() => this.#showOutlook(found));
    });
  }

  get #wantsOutlook(): boolean {
    const { assists, context, timers } = this.#around;
    return assists && context.settings.indicator && !timers.closed && this.#round.game.state.status === 'playing';
  }

  async #ask(work: number, back: boolean): Promise<Hint | undefined> {
    const round = this.#round;
    const { signal } = this.#searches;
    const position = formatPosition(round.game.state);
    const options = { work, plan: round.plan, back };
    const answer = await this.#around.solver.ask({ kind: 'hint', save: round.game.save(), options }, signal);
    if (!answer || signal.aborted) return undefined;
    const { hint, plan } = answer;
    // With a new plan, a position that had no known win may have one.
    if (plan !== round.plan) for (const [key, was] of this.#outlooks) if (was === 'unknown') this.#outlooks.delete(key);
    round.plan = plan;
    const outlook = hint.kind === 'move' ? 'winnable' : hint.proven ? 'lost' : 'unknown';
    if (outlook !== 'unknown' || !this.#outlooks.has(position)) this.#outlooks.set(position, outlook);
    return hint;
  }

  #showOutlook(outlook: Outlook): void {
    this.#outlook = outlook;
    this.#round.advised = true;
    // Spoken only when it turns, so that each move still has one announcement.
    if (this.#wasWinnable !== (outlook === 'winnable')) this.#around.voice.add(({ words }) => words.outlook[outlook]);
    this.#wasWinnable = outlook === 'winnable';
  }

  #show(hint: Hint, state: State, work: number): void {
    const { voice, publisher } = this.#around;
    const { game } = this.#round;
    if (hint !== this.#shown) {
      if (hint.kind !== 'none' && (!this.#shown || this.#shown.kind === 'none')) this.#round.hints++;
      publisher.report({ type: 'hint', detail: { hint } });
    }
    this.#shown = hint;
    this.#table.hintGiven();
    this.updateOutlook();
    if (hint.kind === 'move') return voice.tell((context) => describeHint(context, state, hint.command));

    const longer: Offer[] =
      work < MOST_WORK && !(hint.kind === 'undo' && hint.proven && hint.count === 1)
        ? [{ kind: 'look-longer', label: ({ words }) => words.lookLonger, accept: () => this.hint(work * LONGER) }]
        : [];
    if (hint.kind === 'none') {
      const deal: Offer = {
        kind: 'deal-winnable',
        label: ({ words }) => words.dealWinnable,
        accept: this.#table.dealWinnable,
      };
      return voice.tell(
        ({ words }) => words.hintNone(hint.proven),
        [deal, ...(game.canUndo || !hint.proven ? longer : [])],
      );
    }
    const { count } = hint;
    const moves = state.moves - game.stateAt(game.turns.length - count).moves;
    const back: Offer = {
      kind: 'go-back',
      label: ({ words }) => words.goBack(moves),
      accept: () => game.send({ type: 'undo', count }),
    };
    voice.tell(({ words }) => words.hintBack(moves, hint.proven), [back, ...longer]);
  }
}
