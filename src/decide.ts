import { PLAYS, readCommand, type Move, type Play, type Result } from './commands.js';
import type { GameEvent } from './events.js';
import { evolve } from './evolve.js';
import { foundationFor, isSafe } from './foundations.js';
import { decideMove, moved } from './moves.js';
import { isRefusal, refuse, type Refusal } from './refusals.js';
import { allowsPass } from './rules.js';
import { cardsIn, cardsLeft, COLUMNS, FOUNDATIONS, isFoundation, SOURCES, topRun, type State } from './state.js';

/** The events that a play causes, or the reason why it is refused. Changes nothing, and never throws for any play. */
export function decide(state: State, play: Play): Result<GameEvent> {
  const checked = readCommand(play, PLAYS);
  return resultOf(isRefusal(checked) ? checked : decidePlay(state, checked));
}

export function resultOf<E>(outcome: readonly E[] | Refusal): Result<E> {
  return isRefusal(outcome) ? { ok: false, refusal: outcome } : { ok: true, events: [...outcome] };
}

export function decidePlay(state: State, play: Play): GameEvent[] | Refusal {
  if (state.status === 'won') return refuse('game-won', {}, 'The game is already won.');
  if (play.type === 'collect') {
    const events = collect(state, false);
    return events.length
      ? events
      : refuse(
          'nothing-to-collect',
          {},
          'No card is safe to collect: both foundations of its suit must be ready for it.',
        );
  }
  const event = play.type === 'draw' ? decideDraw(state) : decideMove(state, play);
  return isRefusal(event) ? event : withWin(state, Object.freeze(event));
}

function decideDraw({ stock, waste, pass, rules }: State): GameEvent | Refusal {
  if (stock.length) return { type: 'drew', card: stock[stock.length - 1] };
  if (!waste.length) return refuse('nothing-to-draw', {}, 'There is nothing to draw.');
  if (allowsPass(rules, pass + 1)) return { type: 'redealt', pass: pass + 1 };
  return refuse('no-pass-left', { passes: pass }, `No pass through the stock is left: these rules allow only ${pass}.`);
}

/** The event, followed by the win if it sends the last card up. */
function withWin(state: State, event: GameEvent): GameEvent[] {
  const wins = event.type === 'moved' && isFoundation(event.to) && cardsLeft(state.foundations) === 1;
  return wins ? [event, Object.freeze({ type: 'won' })] : [event];
}

/** Sends up the first safe card, again and again. Every card after the first is automatic. */
export function collect(state: State, automatic: boolean): GameEvent[] {
  for (const from of SOURCES) {
    const card = cardsIn(state, from).at(-1);
    const to = card && isSafe(state, card) && foundationFor(state, card);
    if (to) {
      const event = moved([card], from, to, automatic);
      return [...withWin(state, event), ...collect(evolve(state, event), true)];
    }
  }
  return [];
}

/** Every draw and move that the rules allow. Each move names its `from`, `to` and `count`. */
export function legalMoves(state: State): Play[] {
  const moves = SOURCES.flatMap((from) =>
    topRun(state, from).flatMap((_, depth) =>
      [...(depth ? [] : FOUNDATIONS), ...COLUMNS].map((to): Move => ({ type: 'move', from, to, count: depth + 1 })),
    ),
  );
  const plays: Play[] = [...moves, { type: 'draw' }];
  return plays.filter((play) => !isRefusal(decidePlay(state, play)));
}
