import { ACE, cardName, face, follows, type Card } from './cards.js';
import type { Move } from './commands.js';
import type { Moved } from './events.js';
import { foundationFor, foundationRefusal, takes } from './foundations.js';
import { isRefusal, refuse, type Refusal } from './refusals.js';
import { cardsIn, COLUMNS, isFoundation, topRun, type Pile, type PileId, type State } from './state.js';

export function moved(cards: Pile, from: PileId, to: PileId, automatic = false): Moved {
  return Object.freeze({ type: 'moved', cards: Object.freeze(cards), from, to, automatic });
}

/** Fills in what a move leaves out, and checks it against the rules. */
export function decideMove(state: State, move: Move): Moved | Refusal {
  const { from, to } = move;
  const run = topRun(state, from);
  const refusal = checkSource(state, move, run);
  if (refusal) return refusal;
  if (!to) return toBestPlace(state, move, run);
  if (to === from) return refuse('same-pile', { from }, 'The card is already there.');
  if (to === 'stock' || to === 'waste') {
    return refuse('not-a-target', { to }, `Cards never move to the ${to}.`);
  }
  return isFoundation(to) ? toFoundation(state, move, run, to) : toColumn(state, move, run, to as PileId);
}

function checkSource(state: State, { from, count = 1 }: Move, run: Pile): Refusal | undefined {
  if (from === 'stock') return refuse('from-stock', {}, 'A stock card must be drawn first.');
  if (isFoundation(from)) return refuse('from-foundation', { from }, 'Cards never leave a foundation.');
  if (count <= run.length) return undefined;

  const cards = cardsIn(state, from);
  const name = from === 'waste' ? 'The waste' : from.replace('column-', 'Column ');
  if (!cards.length) return refuse('empty-pile', { from }, `${name} is empty.`);
  if (from === 'waste') return refuse('waste-top-only', { count }, 'Only the top card of the waste can be played.');
  if (count > cards.length) return refuse('too-few-cards', { from, count }, `${name} does not have ${count} cards.`);
  const card = cards[cards.length - count];
  return refuse(
    'not-a-run',
    { card },
    `The ${cardName(card)} is covered. Cards move together only as a run: one suit, in descending order.`,
  );
}

function toFoundation(
  state: State,
  { from, count = 1 }: Move,
  run: Pile,
  target: PileId | 'foundation',
): Moved | Refusal {
  if (count > 1) return refuse('foundation-one-card', { count }, 'Cards go to a foundation one at a time.');
  const card = run[run.length - 1];
  const to = target === 'foundation' ? foundationFor(state, card) : target;
  return to && takes(cardsIn(state, to), card) ? moved([card], from, to) : foundationRefusal(state, card, target);
}

function toColumn(state: State, { from, count }: Move, run: Pile, to: PileId): Moved | Refusal {
  const { moves } = state.rules;
  const onto = cardsIn(state, to).at(-1);
  const emptyColumns = state.columns.filter((column) => !column.length).length - (onto ? 0 : 1);
  const limit = moves === 'runs' ? Infinity : moves === 'supermove' ? 2 ** emptyColumns : 1;

  count ??= onto ? fittingCount(run, onto) : Math.min(run.length, limit);
  const cards = run.slice(-count);
  const refusal = onto && checkBuild(cards[0], onto);
  if (refusal) return refusal;
  if (count <= limit) return moved(cards, from, to);

  const spare = `${emptyColumns || 'no'} ${onto ? '' : 'other '}empty column${emptyColumns > 1 ? 's' : ''}`;
  const reason = moves === 'single' ? 'under these rules' : `with ${spare}`;
  return refuse(
    'run-too-long',
    { count, limit, moves, emptyColumns, intoEmpty: !onto },
    `Only ${limit > 1 ? `${limit} cards can move together` : '1 card can move at a time'} ${reason}.`,
  );
}

/** How much of the run goes on `onto`. If none does, the top card is the one to refuse. */
function fittingCount(run: Pile, onto: Card): number {
  const index = run.findIndex((card) => follows(card, onto));
  return index < 0 ? 1 : run.length - index;
}

function checkBuild(card: Card, onto: Card): Refusal | undefined {
  if (onto.rank === ACE) return refuse('nothing-on-ace', { card, onto }, 'Nothing can go on an ace.');
  if (follows(card, onto)) return undefined;
  const needed = face(onto.rank - 1, onto.suit);
  return refuse('wrong-card', { card, onto, needed }, `Only the ${cardName(needed)} can go on the ${cardName(onto)}.`);
}

function toBestPlace(state: State, move: Move, run: Pile): Moved | Refusal {
  // A run never fits on itself, so its own column need not be left out.
  const filled = COLUMNS.filter((column) => cardsIn(state, column).length);
  const empty = COLUMNS.filter((column) => !cardsIn(state, column).length);
  const outcomes = [
    toFoundation(state, move, run, 'foundation'),
    ...[...filled, ...empty].map((to) => toColumn(state, move, run, to)),
  ];
  const card = run[run.length - (move.count ?? 1)];
  return (
    outcomes.find((outcome) => !isRefusal(outcome)) ??
    // A run that fits somewhere but is too long teaches more than "no place".
    outcomes.find((outcome) => (outcome as Refusal).code === 'run-too-long') ??
    refuse('no-place', { card }, `There is no place for the ${cardName(card)}.`)
  );
}
