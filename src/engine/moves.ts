import { ACE, cardName, face, SUITS, type Card } from './cards.js';
import type { Move } from './commands.js';
import { counted } from './errors.js';
import type { Moved } from './events.js';
import { foundationFor, foundationRefusal, takes } from './foundations.js';
import { isRefusal, refuse, type Refusal } from './refusals.js';
import { tableOf } from './rules.js';
import {
  cardsOf,
  columnsOf,
  hiddenIn,
  isFoundation,
  revealedBy,
  runOn,
  type Pile,
  type PileId,
  type State,
} from './state.js';
import { buildsOn, suitBuildsOn, type Build } from './variant.js';

const BUILD_RULES: Record<Build, string> = {
  suit: '.',
  alternate: ': columns build down in alternate colours.',
  'other-suit': ': a card never goes on its own suit.',
};

const RUN_RULES: Record<Build, string> = {
  suit: 'one suit',
  alternate: 'alternate colours',
  'other-suit': 'no card on its own suit',
};

export function moved(state: State, cards: Pile, from: PileId, to: PileId): Moved {
  const revealed = revealedBy(state, from, cards.length);
  const event: Moved = { type: 'moved', cards: Object.freeze(cards), from, to, automatic: false };
  return Object.freeze(revealed ? { ...event, revealed } : event);
}

/** Fills in what a move leaves out, and checks it against the rules. */
export function decideMove(state: State, move: Move): Moved | Refusal {
  const { from, to } = move;
  const run = runOn(state, from);
  const refusal = checkSource(state, move, run);
  if (refusal) return refusal;
  if (!to) return toBestPlace(state, move, run);
  if (to === from) return refuse('same-pile', { from }, 'The card is already there.');
  if (to === 'stock' || to === 'waste') {
    return refuse('not-a-target', { to }, `Cards never move to the ${to}.`);
  }
  return to === 'foundation' || isFoundation(to) ? toFoundation(state, move, run, to) : toColumn(state, move, run, to);
}

function checkSource(state: State, { from, count = 1 }: Move, run: Pile): Refusal | undefined {
  if (from === 'stock') return refuse('from-stock', {}, 'A stock card must be drawn first.');
  if (isFoundation(from)) return refuse('from-foundation', { from }, 'Cards never leave a foundation.');
  if (count <= run.length) return undefined;

  const cards = cardsOf(state, from);
  const name = from === 'waste' ? 'The waste' : from.replace('column-', 'Column ');
  if (!cards.length) return refuse('empty-pile', { from }, `${name} is empty.`);
  if (from === 'waste') return refuse('waste-top-only', { count }, 'Only the top card of the waste can be played.');
  if (count > cards.length) return refuse('too-few-cards', { from, count }, `${name} does not have ${count} cards.`);
  if (count > cards.length - hiddenIn(state, from)) {
    return refuse(
      'too-few-cards',
      { from, count, faceDown: true },
      'A face-down card cannot move until it is uncovered.',
    );
  }
  const card = cards[cards.length - count];
  const { build } = tableOf(state.rules);
  return refuse(
    'not-a-run',
    build === 'suit' ? { card } : { card, build },
    `The ${cardName(card)} is covered. Cards move together only as a run: ${RUN_RULES[build]}, in descending order.`,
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
  return to && takes(cardsOf(state, to), card)
    ? moved(state, [card], from, to)
    : foundationRefusal(state, card, target);
}

function toColumn(state: State, { from, count }: Move, run: Pile, to: PileId): Moved | Refusal {
  const { moves } = state.rules;
  const { build } = tableOf(state.rules);
  const onto = cardsOf(state, to).at(-1);
  const emptyColumns = state.columns.filter((column) => !column.length).length - (onto ? 0 : 1);
  const limit = { single: 1, supermove: 2 ** emptyColumns, runs: Infinity }[moves];

  count ??= onto ? fittingCount(run, onto, build) : Math.min(run.length, limit);
  const cards = run.slice(-count);
  const refusal = onto && checkBuild(cards[0], onto, build);
  if (refusal) return refusal;
  if (count <= limit) return moved(state, cards, from, to);

  const column = onto ? 'empty column' : 'other empty column';
  const spare = emptyColumns ? counted(emptyColumns, column) : `no ${column}`;
  const reason = moves === 'single' ? 'under these rules' : `with ${spare}`;
  return refuse(
    'run-too-long',
    { count, limit, moves, emptyColumns, intoEmpty: !onto },
    `Only ${limit > 1 ? `${limit} cards can move together` : '1 card can move at a time'} ${reason}.`,
  );
}

/** How much of the run goes on `onto`. If none does, the top card is the one to refuse. */
function fittingCount(run: Pile, onto: Card, build: Build): number {
  const index = run.findIndex((card) => buildsOn(card, onto, build));
  return index < 0 ? 1 : run.length - index;
}

function checkBuild(card: Card, onto: Card, build: Build): Refusal | undefined {
  if (onto.rank === ACE) return refuse('nothing-on-ace', { card, onto }, 'Nothing can go on an ace.');
  if (buildsOn(card, onto, build)) return undefined;

  const suits = SUITS.filter((suit) => suitBuildsOn(suit, onto.suit, build));
  const accepted = suits.map((suit) => face(onto.rank - 1, suit));
  const [needed] = accepted;
  const facts = build === 'suit' ? { card, onto, needed } : { card, onto, needed, build, accepted };
  const only = `Only the ${eitherOf([cardName(needed), ...suits.slice(1)])} can go on the ${cardName(onto)}`;
  return refuse('wrong-card', facts, only + BUILD_RULES[build]);
}

function eitherOf(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} or ${words.at(-1)}` : words[0];
}

function toBestPlace(state: State, move: Move, run: Pile): Moved | Refusal {
  // A run never fits on itself, so its own column need not be left out.
  const filled = columnsOf(state).filter((column) => cardsOf(state, column).length);
  const empty = columnsOf(state).filter((column) => !cardsOf(state, column).length);
  const outcomes = [
    toFoundation(state, move, run, 'foundation'),
    ...[...filled, ...empty].map((to) => toColumn(state, move, run, to)),
  ];
  const card = run[run.length - (move.count ?? 1)];
  return (
    outcomes.find((outcome) => !isRefusal(outcome)) ??
    // A run that fits somewhere but is too long teaches more than "no place".
    outcomes.find((outcome) => isRefusal(outcome) && outcome.code === 'run-too-long') ??
    refuse('no-place', { card }, `There is no place for the ${cardName(card)}.`)
  );
}
