// Splits what happened to the chance of a win, turn by turn, into the player's choices and the luck of the cards.
import type { GameEvent, Play, State } from 'forty-thieves';
import type { Task } from '../search/budget.js';
import { chanceAt, chanceOnChoosing } from './chance.js';
import { restOf } from './fair-plan.js';
import { commandFor, isFoundation } from './plays.js';
import { hasSeenAll, showsCard, type Sight } from './sight.js';
import { faultOf, hintedPlan, toleranceAt, type Fault } from './verdict.js';

/** One turn of a game. It has all of a fault's fields, or none. */
export interface Turn extends Partial<Fault> {
  /** The chance that the choice gave away. It is below 0 where the player found more than the coach had seen. */
  readonly cost: number;
  /** What the card that the turn showed added to the chance, or took from it. 0 if it showed none. */
  readonly luck: number;
}

/** How many turns earlier a hint may have planned a play. Few plans are longer, and each look costs a hint. */
const LONGEST_PLAN = 30;

export class Turns {
  /** The chance after 0, 1, 2 … turns. */
  readonly chances: number[] = [];
  /** Replaced, and never changed, since progress reports hand it out. */
  turns: Turn[] = [];
  readonly #sights: readonly Sight[];
  /** The event that began each turn. */
  readonly #plays: readonly GameEvent[];

  constructor(states: readonly State[], plays: readonly GameEvent[]) {
    this.#sights = states.map((state) => ({ state, knowsStock: state.pass > states[0].pass }));
    this.#plays = plays;
  }

  /** Finds the chances, the costs and the luck. */
  *measure(): Task<void> {
    const { chances } = this;
    const sights = this.#sights;
    for (const sight of sights) if (!hasSeenAll(sight)) chances.push(yield* chanceAt(sight));
    // With every card seen, a win that is lost stays lost. So the turn that lost it is found by halving.
    let won = chances.length - 1;
    for (let lost = sights.length, turn = lost - 1; won + 1 < lost; turn = (won + lost) >> 1) {
      if (yield* chanceAt(sights[turn])) won = turn;
      else lost = turn;
    }
    while (chances.length < sights.length) chances.push(Number(chances.length <= won));

    for (let turn = 0; turn + 1 < sights.length; turn++) {
      const next = chances[turn + 1];
      const least = chances[turn] - toleranceAt(chances[turn]);
      const chosen = this.#showsCard(turn) ? yield* chanceOnChoosing(sights[turn], this.#plays[turn], least) : next;
      this.turns.push({ cost: chances[turn] - chosen, luck: next - chosen });
    }
  }

  /** The turns that seem to be errors, the costliest first. */
  get suspects(): number[] {
    const { chances, turns } = this;
    return [...turns.keys()]
      .filter((turn) => this.#lastingCost(turn) >= toleranceAt(chances[turn]))
      .sort((one, other) => turns[other].cost - turns[one].cost);
  }

  /** Gives a suspect its verdict, if it deserves one. The result tells a judgement from one that was cut short. */
  *judge(turn: number): Task<true> {
    const play = commandFor(this.#plays[turn]);
    if (yield* this.#wasHinted(turn, play)) return true;
    const cost = this.#lastingCost(turn);
    const fault = yield* faultOf({ sight: this.#sights[turn], chance: this.chances[turn], plays: [play], cost });
    this.turns = this.turns.map((each, index) => (index === turn ? { ...each, ...fault } : each));
    return true;
  }

  #showsCard(turn: number): boolean {
    return showsCard(this.#sights[turn], this.#sights[turn + 1]);
  }

  /** A play may be a step in a longer plan than the coach can see. What it wins back before the next card is not lost. */
  #lastingCost(turn: number): number {
    const { turns } = this;
    let least = turns[turn].cost;
    for (let sum = least; least > 0 && !this.#showsCard(turn) && ++turn < turns.length;) {
      sum += turns[turn].cost;
      least = Math.min(least, sum);
    }
    return least;
  }

  /** Hints keep to their plan, so one that was asked for earlier may advise another play than one that starts afresh. */
  *#wasHinted(turn: number, play: Play): Task<boolean> {
    for (let asked = turn; asked >= Math.max(turn - LONGEST_PLAN, 0); asked--) {
      if (asked < turn && this.#showsCard(asked)) break;
      const [next] = restOf(yield* hintedPlan(this.#sights[asked]), this.#sights[turn].state);
      if (next && isSamePlay(next.play, play)) return true;
    }
    return false;
  }
}

function isSamePlay(one: Play, other: Play): boolean {
  if (one.type !== 'move' || other.type !== 'move') return one.type === other.type;
  const bothGoUp = isFoundation(one.to ?? '') && isFoundation(other.to ?? '');
  return one.from === other.from && one.count === other.count && (one.to === other.to || bothGoUp);
}
