import { pilesOf, type Command, type PileId } from 'forty-thieves';
import type { Controller, Topic } from 'forty-thieves/controller';
import { isFromSlot } from '../dom/nodes.js';
import { reviewKey } from '../view/review/keys.js';
import { onShow } from '../view/review/on-show.js';
import type { View } from '../view/view.js';
import { columnOf, isModifier, nameOf } from './key-names.js';
import { Prompts } from './prompts.js';

type Action = () => unknown;
type Keys = Partial<Record<string, Action>>;

/** Any other key that is held a little too long must not run through the stock, or pick up and put down by turns. */
const REPEATING = /^(arrow|page|[zy]$)/;

/** The browser's own keys, which answer no question of ours. */
const NO_ANSWER = /^(tab|f\d+)$/;

/** Keys act only while the focus is inside the view. Those that mean nothing here are left to the page. */
export function listenToKeys(view: View, controller: Controller): void {
  const { table } = view;
  const prompts = new Prompts(controller);
  const sending = (command: Command) => () => controller.send(command);
  const asking = (topic: Topic) => () => controller.ask(topic);
  const [draw, undo, redo] = [sending({ type: 'draw' }), sending({ type: 'undo' }), sending({ type: 'redo' })];
  const lastMessage = asking({ about: 'last-message' });

  const letters: Keys = {
    d: draw,
    z: undo,
    y: redo,
    c: sending({ type: 'collect' }),
    f: () => controller.sendUp(table.current),
    h: controller.hint,
    t: asking({ about: 'top-cards' }),
    m: asking({ about: 'moves' }),
    l: asking({ about: 'needed' }),
    o: asking({ about: 'foundations' }),
    s: asking({ about: 'progress' }),
    e: asking({ about: 'nearly-empty' }),
    b: () => prompts.ask({ what: 'rank' }),
    p: () => prompts.ask({ what: 'pile' }),
    n: lastMessage,
    r: () => view.announcer.repeat() || lastMessage(),
  };

  const walking: Keys = {
    arrowup: () => controller.walk(table.current, 1),
    arrowdown: () => controller.walk(table.current, -1),
  };

  /** The cards lie from left to right in every language, and so do these keys go. One that is held stops at the end. */
  function tableKeys({ repeat }: KeyboardEvent): Keys {
    const { current, order } = table;
    const goTo = (place: number) => () => {
      if (repeat && !order[place]) return;
      controller.endWalk();
      table.focus(order.at(place % order.length));
    };
    return {
      ...walking,
      arrowleft: goTo(order.indexOf(current) - 1),
      arrowright: goTo(order.indexOf(current) + 1),
      home: goTo(0),
      end: goTo(-1),
      enter: () => controller.select(current),
      ' ': draw,
    };
  }

  function pileOf(event: KeyboardEvent): PileId | undefined {
    const column = columnOf(event);
    if (column) return pilesOf(onShow(controller.snapshot).state).columns[column - 1];
    return nameOf(event) === 'w' ? 'waste' : undefined;
  }

  function shortcut(event: KeyboardEvent, name: string): Action | undefined {
    // Before the columns, since some layouts have it on one of their keys. P reads that column there.
    if (name === '?') return () => view.dialogs.open('keys');
    const pile = pileOf(event);
    if (!pile) return letters[name];
    if (event.shiftKey) return asking({ about: 'pile', pile });
    const picksUp = pile === 'waste' && onShow(controller.snapshot).held?.from !== pile;
    return () => (picksUp ? controller.pickUp({ from: pile }) : controller.select(pile));
  }

  function actionFor(event: KeyboardEvent, name: string): Action | undefined {
    const { held, settings, paused, searching } = onShow(controller.snapshot);
    const target = event.target as Element;
    // Windows reports AltGr, which types the question mark on some layouts, as Ctrl and Alt.
    const typed = event.key === '?' && event.getModifierState('AltGraph');
    if (paused || isModifier(event) || (event.altKey && !typed) || target.closest('dialog')) return undefined;
    if ((event.ctrlKey || event.metaKey) && !typed) return name !== 'z' ? undefined : event.shiftKey ? redo : undo;
    if (prompts.open && !NO_ANSWER.test(name)) return () => prompts.answer(event, pileOf(event));
    const inReview = reviewKey(controller, name, target);
    if (inReview) return inReview;
    if (name === 'escape') return held || searching ? controller.putBack : undefined;
    // A run may have been picked up by its digit, with the focus on a button.
    const moves = table.element.contains(target) ? tableKeys(event) : held && target.matches('button') ? walking : {};
    // Shift with Space scrolls the page, and with an arrow selects its text.
    return (event.shiftKey ? undefined : moves[name]) ?? (settings.shortcuts ? shortcut(event, name) : undefined);
  }

  /** All that a repeating key can change. */
  function whereabouts(): unknown[] {
    const { state, held, cursor } = onShow(controller.snapshot);
    return [state, held?.count, cursor?.count, table.current];
  }

  /** Whether the key that is down has come to the end of what it can do. */
  let spent = false;

  view.frame.addEventListener('keydown', (event) => {
    if (isFromSlot(event, view.frame)) return;
    const name = nameOf(event);
    const action = actionFor(event, name);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat && (spent || !REPEATING.test(name))) return;
    const before = whereabouts();
    action();
    spent = whereabouts().every((now, at) => now === before[at]);
  });
  for (const type of ['focusout', 'pointerdown']) view.frame.addEventListener(type, () => prompts.cancel());
  // Space clicks a button when it is let go.
  table.element.addEventListener('keyup', (event) => event.key === ' ' && event.preventDefault());
}
