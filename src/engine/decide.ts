import type { Card } from './cards.js';
import { PLAYS, readCommand, type LegalMove, type Play, type Result } from './commands.js';
import type { GameEvent, Moved } from './events.js';
import { afterEvent } from './evolve.js';
import { foundationFor, isSafeCard, takes } from './foundations.js';
import { decideMove, moved } from './moves.js';
import { isRefusal, refuse, type Refusal } from './refusals.js';
import { allowsPass, tableOf } from './rules.js';
import {
  cardsLeft,
  cardsOf,
  checkState,
  columnsOf,
  FOUNDATIONS,
  isFoundation,
  runOn,
  sourcesOf,
  type PileId,
  type State,
} from './state.js';
import { buildsOn } from './variant.js';

/** The events that a play causes, or the reason why it is refused. Changes nothing, and never throws for any play. */
export function decide(state: State, play: Play): Result<GameEvent> {
  checkState(state);
  const checked = readCommand(state, play, PLAYS);
  return resultOf(isRefusal(checked) ? checked : decidePlay(state, checked));
}

export function resultOf<E>(outcome: readonly E[] | Refusal): Result<E> {
  return isRefusal(outcome) ? { ok: false, refusal: outcome } : { ok: true, events: [...outcome] };
}

export function decidePlay(state: State, play: Play): GameEvent[] | Refusal {
  if (state.status === 'won') return refuse('game-won', {}, 'The game is already won.');
  if (play.type === 'collect') return decideCollect(state);
  const event = play.type === 'draw' ? decideDraw(state) : decideMove(state, play);
  return isRefusal(event) ? event : withWin(state, Object.freeze(event));
}

function decideDraw({ stock, waste, pass, rules }: State): GameEvent | Refusal {
  if (stock.length) return { type: 'drew', card: stock[stock.length - 1] };
  if (!waste.length) return refuse('nothing-to-draw', {}, 'There is nothing to draw.');
  if (allowsPass(rules, pass + 1)) return { type: 'redealt', pass: pass + 1 };
  return refuse('no-pass-left', { passes: pass }, `No pass through the stock is left: these rules allow only ${pass}.`);
}

function decideCollect(state: State): GameEvent[] | Refusal {
  const first = safeMove(state);
  if (first) return [...withWin(state, first), ...collectAutomatically(afterEvent(state, first))];

  const { build } = tableOf(state.rules);
  const suits = build === 'suit' ? 'its suit' : 'its suit, and of each suit that builds on it,';
  const message = `No card is safe to collect: both foundations of ${suits} must be ready for it.`;
  return refuse('nothing-to-collect', build === 'suit' ? {} : { build }, message);
}

/** Sends up the first safe card, again and again. */
export function collectAutomatically(state: State): GameEvent[] {
  const events: GameEvent[] = [];
  for (let move = safeMove(state); move; move = safeMove(state)) {
    events.push(...withWin(state, Object.freeze({ ...move, automatic: true })));
    state = afterEvent(state, move);
  }
  return events;
}

function safeMove(state: State): Moved | undefined {
  for (const from of sourcesOf(state)) {
    const card = cardsOf(state, from).at(-1);
    const to = card && foundationFor(state, card);
    if (to && isSafeCard(state, card)) return moved(state, [card], from, to);
  }
  return undefined;
}

/** The event, followed by the win if it sends the last card up. */
function withWin(state: State, event: GameEvent): GameEvent[] {
  const wins = event.type === 'moved' && isFoundation(event.to) && cardsLeft(state.foundations) === 1;
  return wins ? [event, Object.freeze({ type: 'won' })] : [event];
}

/** Every draw and move that the rules allow. Each move names its `from`, `to` and `count`. */
export function legalMoves(state: State): LegalMove[] {
  checkState(state);
  const moves = sourcesOf(state).flatMap((from) =>
    [...runOn(state, from)].reverse().flatMap((card, above) => {
      const count = above + 1;
      return placesFor(state, card).map((to): LegalMove => ({ type: 'move', from, to, count }));
    }),
  );
  const plays: LegalMove[] = [...moves, { type: 'draw' }];
  return plays.filter((play) => !isRefusal(decidePlay(state, play)));
}

/** The piles that a card could lie on, whether or not it can get there. */
function placesFor(state: State, card: Card): PileId[] {
  const { build } = tableOf(state.rules);
  const fits = (onto: Card | undefined): boolean => !onto || buildsOn(card, onto, build);
  return [
    ...FOUNDATIONS.filter((_, index) => takes(state.foundations[index], card)),
    ...columnsOf(state).filter((_, index) => fits(state.columns[index].at(-1))),
  ];
}
