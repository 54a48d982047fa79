import { cardsIn, isSafe, legalMoves, topRun } from 'forty-thieves';
import type { Face, GameEvent, PileId, Play, State } from 'forty-thieves';
import { isFoundation, tryPlay } from './plays.js';

/**
 * Why a hint gives its play. It never names a card that is face down or in the stock. `moves` says when it comes true:
 * within that many hints, counting this one, and with no draw among them.
 */
export type Reason =
  /** The card goes to a foundation. If it is `safe`, nothing can need it on the table. */
  | { readonly code: 'goes-up'; readonly card: Face; readonly safe: boolean }
  /** A card that is covered now goes to a foundation. */
  | { readonly code: 'frees-card'; readonly card: Face; readonly moves: number }
  | { readonly code: 'empties-column'; readonly column: PileId; readonly moves: number }
  /** A face-down card of that column turns up. */
  | { readonly code: 'turns-up'; readonly column: PileId; readonly moves: number }
  /** The card leaves the waste for a column. */
  | { readonly code: 'plays-waste'; readonly card: Face; readonly moves: number }
  /** The card, with any that lie on it, makes a longer run on `onto`. */
  | { readonly code: 'builds-run'; readonly card: Face; readonly onto: Face }
  /** The card is left on top of its column. */
  | { readonly code: 'uncovers'; readonly card: Face }
  /** A draw, though there are moves: the hint's line makes none of them first. */
  | { readonly code: 'nothing-better' }
  /** A draw, because no card can move. */
  | { readonly code: 'no-move' };

/** What a play gives up. Like a reason, it names only cards that are on show. */
export type Drawback =
  /** A draw buries this card of the waste. */
  | { readonly code: 'buries'; readonly card: Face }
  | { readonly code: 'fills-column'; readonly column: PileId }
  /** A move takes the place on this card. */
  | { readonly code: 'covers'; readonly card: Face }
  /** The card goes to a foundation, where nothing can be built on it. */
  | { readonly code: 'goes-up-early'; readonly card: Face }
  /** A redeal spends a pass. */
  | { readonly code: 'spends-pass' };

type Moved = Extract<GameEvent, { type: 'moved' }>;

interface Step {
  readonly event: Moved;
  readonly state: State;
}

/** A player cannot picture more moves than this. */
const FARTHEST = 8;

/** A card without its id, which in a written position depends on where its twin lies. */
const faceOf = ({ rank, suit }: Face): Face => ({ rank, suit });

/** The reason for the first of these plays: the first gain that follows from it, or else what it does itself. */
export function reasonFor(state: State, line: Iterable<Play>): Reason {
  /** The piles that the first move has changed, or one that follows from it. */
  const changed = new Set<PileId>();
  let first: Moved | undefined;
  let moves = 0;
  for (const step of stepsInSight(state, line)) {
    const { event } = step;
    moves++;
    if (first && !changed.has(event.from) && !changed.has(event.to)) continue;
    first ??= event;
    changed.add(event.from).add(event.to);
    const gain = gainOf(state, step, moves);
    if (gain) return gain;
  }
  if (first) return effectOf(state, first);
  return { code: legalMoves(state).some(({ type }) => type === 'move') ? 'nothing-better' : 'no-move' };
}

export function drawbackOf(state: State, play: Play): Drawback {
  const event = tryPlay(state, play)?.event;
  if (event?.type !== 'moved') {
    const top = event?.type === 'drew' && state.waste.at(-1);
    return top ? { code: 'buries', card: faceOf(top) } : { code: 'spends-pass' };
  }
  if (isFoundation(event.to)) return { code: 'goes-up-early', card: faceOf(event.cards[0]) };
  const onto = cardsIn(state, event.to).at(-1);
  return onto ? { code: 'covers', card: faceOf(onto) } : { code: 'fills-column', column: event.to };
}

/** The moves of a line until it comes to a card that is not on show now. */
function* stepsInSight(state: State, line: Iterable<Play>): Generator<Step> {
  let moves = 0;
  for (const play of line) {
    const played = tryPlay(state, play);
    if (played?.event.type !== 'moved') return;
    state = played.state;
    yield { event: played.event, state };
    if (played.event.revealed || ++moves === FARTHEST) return;
  }
}

function gainOf(start: State, { event, state }: Step, moves: number): Reason | undefined {
  const { from, to, cards, revealed } = event;
  const [card] = cards;
  if (revealed) return { code: 'turns-up', column: from, moves };
  const empties = from !== 'waste' && !cardsIn(state, from).length && cardsIn(start, from).length > 0;
  if (empties) return { code: 'empties-column', column: from, moves };
  if (moves === 1) return isFoundation(to) && isSafe(start, card) ? effectOf(start, event) : undefined;

  const isCovered = [start.waste, ...start.columns].every((pile) => pile.at(-1)?.id !== card.id);
  if (isFoundation(to)) return isCovered ? { code: 'frees-card', card: faceOf(card), moves } : undefined;
  return from === 'waste' ? { code: 'plays-waste', card: faceOf(card), moves } : undefined;
}

function effectOf(start: State, { from, to, cards }: Moved): Reason {
  const card = faceOf(cards[0]);
  if (isFoundation(to)) return { code: 'goes-up', card, safe: isSafe(start, card) };
  if (from === 'waste') return { code: 'plays-waste', card, moves: 1 };
  const onto = cardsIn(start, to).at(-1);
  const splitsRun = cards.length < topRun(start, from).length;
  if (onto && !splitsRun) return { code: 'builds-run', card, onto: faceOf(onto) };
  // The move neither empties its column nor turns a card up, so a face-up one lies beneath.
  const source = cardsIn(start, from);
  return { code: 'uncovers', card: faceOf(source[source.length - cards.length - 1]) };
}
