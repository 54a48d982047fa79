// The plan of a hint that does not peek: the rest of its line, each play with a key for the position that it is made in.
import { formatRules, type Face, type PileId, type Play, type State } from 'forty-thieves';
import { DRAW, isFoundation, tryPlay, type Played } from './plays.js';

export interface PlannedPlay {
  readonly key: string;
  readonly play: Play;
}

const VERSION = 'f1';
/** Far longer than any plan that is written, so that rubbish costs no time. */
const LONGEST_TEXT = 50_000;
const LETTERS = 'wabcdefghijklm';
const FOUNDATION_LETTER = 'F';
const STEP = /^([0-9a-z]+)-(?:([wa-m])([a-mF])(\d+))?$/;

/** A hash of what is on show. Foundations are left out, since collection may fill them in another order. */
function keyOf({ rules, columns, faceDown, waste, stock, pass }: State): string {
  const text = (cards: readonly Face[]): string => cards.map(({ rank, suit }) => rank + suit[0]).join('');
  const shown = columns.map((cards, index) => text(cards.slice(faceDown?.[index])));
  let hash = 0x811c9dc5;
  for (const character of [formatRules(rules), pass, stock.length, faceDown, text(waste), shown].join('/')) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** Loops are cut out: one run's single moves may put a card back, only for those of the next to take it away again. */
export function planFor(start: State, steps: readonly Played[]): PlannedPlay[] {
  const plan: PlannedPlay[] = [];
  steps.forEach(({ command }, index) => {
    const key = keyOf(index ? steps[index - 1].state : start);
    const earlier = plan.findIndex((step) => step.key === key);
    if (earlier >= 0) plan.length = earlier;
    plan.push({ key, play: command });
  });
  return plan;
}

/** The part of a plan that goes on from this position. It is empty if the position is not on the plan. */
export function restOf(plan: readonly PlannedPlay[], state: State): PlannedPlay[] {
  const key = keyOf(state);
  const start = plan.findIndex((step) => step.key === key);
  return start >= 0 && tryPlay(state, plan[start].play) ? plan.slice(start) : [];
}

export function writeFairPlan(plan: readonly PlannedPlay[]): string {
  const letter = (pile = ''): string =>
    isFoundation(pile) ? FOUNDATION_LETTER : LETTERS[pile === 'waste' ? 0 : Number(pile.slice('column-'.length))];
  const text = (play: Play): string => (play.type === 'move' ? letter(play.from) + letter(play.to) + play.count : '');
  return [VERSION, ...plan.map(({ key, play }) => `${key}-${text(play)}`)].join(':');
}

/** Anything that is no such plan has no plays. A plan that was made by peeking is one of those. */
export function readFairPlan(plan: unknown): PlannedPlay[] {
  if (typeof plan !== 'string' || plan.length > LONGEST_TEXT || !plan.startsWith(`${VERSION}:`)) return [];
  const pile = (letter: string): PileId => (letter === 'w' ? 'waste' : `column-${LETTERS.indexOf(letter)}`);
  return plan.split(':').flatMap((step): PlannedPlay[] => {
    const [, key, from, to, count] = STEP.exec(step) ?? [];
    if (!key) return [];
    if (!from) return [{ key, play: DRAW }];
    const target = to === FOUNDATION_LETTER ? 'foundation' : pile(to);
    return [{ key, play: { type: 'move', from: pile(from), to: target, count: Number(count) } }];
  });
}
