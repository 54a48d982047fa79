import type { Game, State } from 'forty-thieves';
import type { Review } from 'forty-thieves/solver';
import type { Cancel } from '../base/timers.js';
import type { Phrase } from '../news/voice.js';
import type { Outlook } from '../play/outlooks.js';
import { Selection } from '../play/selection.js';
import type { Surroundings } from '../play/surroundings.js';
import { sentences } from '../speech/names.js';
import type { Inquiry } from './inquiry.js';
import type { ReviewAction, ShownReview } from './shown.js';
import { Timeline } from './timeline.js';
import {
  describeFindings,
  describePlace,
  describeStep,
  lastChanceIn,
  type Finding,
  type LastChance,
} from './wording.js';

/** The game under review, and where what comes of the review goes. */
export interface Subject {
  /** A copy, which nothing else holds. */
  readonly game: Game;
  readonly title: Phrase;
  readonly timeMs: number;
  /** What hints have found of this game. */
  readonly plan: string | undefined;
  learn(plan: string, lost: State | undefined): void;
  practise(game: Game, plan: string | undefined): void;
}

/** The time for each turn that is played through. The solver's win has a turn for every card that goes up. */
const PACE_MS = { played: 700, winning: 400 };

const LABELS = {
  'show-better': 'showBetter',
  'play-out': 'playOut',
  'back-to-played': 'backToPlayed',
  'play-from-here': 'playFromHere',
  'stop-looking': 'stopLooking',
  'look-longer': 'lookLonger',
} as const satisfies Record<ReviewAction, string>;

/** One review that is open: where the player stands in the game, and what the solver has found of it. */
export class Walkthrough {
  readonly #around: Surroundings;
  readonly #subject: Subject;
  readonly #inquiry: Inquiry;
  readonly #played: Timeline;
  /** The solver's win, while it is on the table, and the turn at which it leaves the player's game. */
  #win: { readonly timeline: Timeline; readonly from: number } | undefined;
  #selection: Selection;
  #cancelNextTurn: Cancel | undefined;
  /** Whether the player has chosen where to stand, so that the end of a search must not move them. */
  #hasStepped = false;

  constructor(around: Surroundings, subject: Subject, inquiry: Inquiry) {
    this.#around = around;
    this.#subject = subject;
    this.#inquiry = inquiry;
    this.#played = new Timeline(subject.game);
    this.#selection = this.#newSelection();
  }

  /** Cards can be read and picked up, to see where they could go, but not moved. */
  get selection(): Selection {
    return this.#selection;
  }

  get state(): State {
    return this.#timeline.state;
  }

  get shown(): ShownReview {
    const { context } = this.#around;
    const { words } = context;
    const timeline = this.#timeline;
    const { turn, turns, state, changes } = timeline;
    const chance = this.#lastChance;
    return {
      ...this.#selection.hand,
      ...{ turn, turns, state, changes },
      ...this.#finding,
      ...this.#bounds,
      title: words.reviewTitle(this.#subject.title(context)),
      timeMs: this.#subject.timeMs,
      line: this.#line,
      moves: timeline.movesAt(turn),
      allMoves: timeline.movesAt(turns),
      outlook: this.#outlook,
      better: !this.#win && turn === chance?.turn ? chance.better : undefined,
      progress: this.#inquiry.progress,
      playing: !!this.#cancelNextTurn,
      actions: this.#actions.map((kind) => ({ kind, label: words[LABELS[kind]] })),
    };
  }

  begin(): void {
    this.#around.voice.say((context) => context.words.reviewOpened(this.#subject.title(context)));
    if (this.#inquiry.isDone) this.#conclude();
    else this.#look();
  }

  end(): void {
    this.#inquiry.stop();
    this.halt();
  }

  goTo(turn: number): void {
    const before = this.#outlook;
    this.halt();
    this.#hasStepped = true;
    const hasMoved = this.#stand(turn);
    const outlook = this.#outlook;
    const isLastChance = !this.#win && this.#timeline.turn === this.#lastChance?.turn;
    this.#around.voice.say((context) =>
      sentences(
        hasMoved ? describeStep(context, this.#timeline) : describePlace(context.words, this.#timeline),
        isLastChance && context.words.lastChance,
        !isLastChance && outlook !== before && outlook && context.words.outlook[outlook],
      ),
    );
  }

  /** Moves on turn by turn, from the start if it is at the end. Single turns are not spoken, as they come too fast. */
  playThrough(): void {
    const timeline = this.#timeline;
    this.#hasStepped = true;
    if (timeline.turn === timeline.turns) this.#stand(this.#win?.from ?? 0);
    this.#around.voice.clear();
    this.#awaitNextTurn();
  }

  /** Stops playing through, and says where. */
  pause(): void {
    if (!this.#cancelNextTurn) return;
    this.halt();
    this.#around.voice.say(({ words }) => describePlace(words, this.#timeline));
  }

  halt(): void {
    this.#cancelNextTurn?.();
    this.#cancelNextTurn = undefined;
  }

  act(action: ReviewAction): void {
    if (!this.#actions.includes(action)) return;
    this.halt();
    switch (action) {
      case 'show-better':
      case 'back-to-played':
        return this.#conclude();
      case 'play-out':
        return this.#playOut();
      case 'play-from-here':
        return this.#subject.practise(this.#timeline.copyAt(this.#timeline.turn), this.#inquiry.findings?.plan);
      case 'look-longer':
        this.#hasStepped = false;
        return this.#look();
      case 'stop-looking':
        this.#inquiry.stop();
        return this.#conclude();
    }
  }

  get #timeline(): Timeline {
    return this.#win?.timeline ?? this.#played;
  }

  get #line(): ShownReview['line'] {
    return this.#win ? 'winning' : 'played';
  }

  get #lastChance(): LastChance | undefined {
    return this.#inquiry.isLooking ? undefined : lastChanceIn(this.#played, this.#inquiry.findings);
  }

  get #bounds(): Pick<Review, 'lastWinnable' | 'firstLost'> {
    const { game, turns } = this.#timeline;
    const { lastWinnable, firstLost } = this.#inquiry.findings ?? {};
    return game.state.status === 'won' ? { lastWinnable: turns, firstLost: undefined } : { lastWinnable, firstLost };
  }

  get #outlook(): Outlook | undefined {
    const { turn, state } = this.#timeline;
    const { lastWinnable = -1, firstLost = Infinity } = this.#bounds;
    if (state.status === 'won') return undefined;
    return turn <= lastWinnable
      ? 'winnable'
      : turn >= firstLost
        ? 'lost'
        : this.#inquiry.isLooking
          ? 'thinking'
          : 'unknown';
  }

  get #finding(): Finding {
    const { words } = this.#around.context;
    if (this.#win) return { finding: words.winningLine(this.#played.movesAt(this.#win.from)), detail: '' };
    return describeFindings(words, this.#played, this.#inquiry);
  }

  get #actions(): ReviewAction[] {
    const { findings, canLookLonger } = this.#inquiry;
    const practice = this.state.status === 'won' ? [] : ['play-from-here' as const];
    if (this.#win) return ['back-to-played', ...practice];
    if (this.#inquiry.isLooking) return ['stop-looking', ...practice];
    const isSettled =
      this.#played.game.state.status === 'won'
        ? findings?.solverMoves !== undefined
        : findings?.lastWinnable === this.#played.turns || this.#inquiry.isSettled;
    return [
      ...(this.#lastChance ? ['show-better' as const] : []),
      ...(findings?.line.length ? ['play-out' as const] : []),
      ...practice,
      ...(canLookLonger && !isSettled ? ['look-longer' as const] : []),
    ];
  }

  #look(): void {
    const { game, plan, learn } = this.#subject;
    void this.#inquiry.look(plan, (findings, ended) => {
      learn(findings.plan, findings.firstLost === undefined ? undefined : game.state);
      if (!ended) return;
      // That the game was won has been said already.
      if (game.state.status === 'won') this.#around.voice.add(() => this.#finding.detail);
      else if (this.#hasStepped) this.#around.voice.add(() => this.#findingAsText);
      else this.#standAtFinding('add');
    });
    this.#around.voice.speak(() => this.#findingAsText);
  }

  get #findingAsText(): string {
    const { finding, detail } = this.#finding;
    return sentences(finding, detail);
  }

  #conclude(): void {
    this.#win = undefined;
    this.#standAtFinding('say');
  }

  #standAtFinding(how: 'say' | 'add'): void {
    this.#stand(this.#lastChance?.turn ?? this.#played.turn);
    this.#around.voice[how](() => this.#findingAsText);
  }

  #playOut(): void {
    const { lastWinnable: from = 0, line = [] } = this.#inquiry.findings ?? {};
    this.#win = { timeline: this.#played.branch(from, line), from };
    this.#stand(from);
    this.playThrough();
    this.#around.voice.say(() => this.#findingAsText);
  }

  /** Gives whether that is another turn. */
  #stand(turn: number): boolean {
    const timeline = this.#timeline;
    const before = timeline.turn;
    timeline.goTo(turn);
    this.#selection = this.#newSelection();
    return timeline.turn !== before;
  }

  #awaitNextTurn(): void {
    const { timers, publisher } = this.#around;
    this.halt();
    this.#cancelNextTurn = timers.later(PACE_MS[this.#line], () =>
      publisher.step(() => {
        const timeline = this.#timeline;
        const next = timeline.turn + 1;
        // It stops at the last chance, which is what the player has come to see.
        if (next >= timeline.turns || (!this.#win && next === this.#lastChance?.turn)) return this.goTo(next);
        this.#stand(next);
        this.#awaitNextTurn();
      }),
    );
  }

  #newSelection(): Selection {
    return new Selection(this.#around, this.state, () => {
      this.#selection.empty();
      this.#around.voice.tell(({ words }) => words.reviewOnly);
    });
  }
}
