import { loadGame, type Change, type Game, type Play, type State } from 'forty-thieves';
import { movesMade } from '../game/round.js';

/** A place among the turns of a game, which it never changes. */
export class Timeline {
  readonly game: Game;
  #turn: number;
  #state: State;
  #changes: readonly Change[] = [];

  /** It begins at the last turn. */
  constructor(game: Game) {
    this.game = game;
    this.#turn = game.turns.length;
    this.#state = game.state;
  }

  get turn(): number {
    return this.#turn;
  }

  get turns(): number {
    return this.game.turns.length;
  }

  get state(): State {
    return this.#state;
  }

  /** What led here, if the last step was of one turn. */
  get changes(): readonly Change[] {
    return this.#changes;
  }

  movesAt(turn: number): number {
    return movesMade(this.game, this.game.stateAt(turn));
  }

  /** Goes as near to that turn as there is one. */
  goTo(wanted: number): void {
    const { turns } = this.game;
    const turn = Math.max(0, Math.min(turns.length, Math.round(wanted) || 0));
    const step = turn - this.#turn;
    if (!step) return;
    const changes: readonly Change[] =
      step === 1 ? turns[turn - 1] : step === -1 ? [{ type: 'undone', events: turns[turn] }] : [];
    this.#changes = Object.freeze(changes);
    this.#turn = turn;
    this.#state = this.game.stateAt(turn);
  }

  /** A game of its own that stands at that turn. The later turns are there to be redone. */
  copyAt(turn: number): Game {
    const copy = loadGame(this.game.save());
    if (turn < this.turns) copy.send({ type: 'undo', count: this.turns - turn });
    return copy;
  }

  /** Another timeline, which leaves this one at that turn for other plays, and stands where the two part. */
  branch(turn: number, plays: readonly Play[]): Timeline {
    const game = this.copyAt(turn);
    // The solver's line sends up its own cards.
    game.setAutoCollect(false);
    for (const play of plays) game.send(play);
    const timeline = new Timeline(game);
    timeline.goTo(turn);
    return timeline;
  }
}
