import { pilesOf, type Command } from 'forty-thieves';
import type { Controller } from 'forty-thieves/controller';
import { reviewKey } from '../view/review/keys.js';
import type { View } from '../view/view.js';

type Action = () => unknown;

/** Keys act only while the focus is inside the view. Those that mean nothing here are left to the page. */
export function listenToKeys(view: View, controller: Controller): void {
  const { table } = view;
  const sending = (command: Command) => () => controller.send(command);
  const [draw, undo, redo] = [sending({ type: 'draw' }), sending({ type: 'undo' }), sending({ type: 'redo' })];

  const letters: Partial<Record<string, Action>> = {
    d: draw,
    z: undo,
    y: redo,
    c: sending({ type: 'collect' }),
    f: () => controller.sendUp(table.current),
    h: controller.hint,
    t: () => controller.ask({ about: 'top-cards' }),
    m: () => controller.ask({ about: 'moves' }),
    l: () => controller.ask({ about: 'needed' }),
    r: view.announcer.repeat,
    '?': () => view.dialogs.open('keys'),
  };

  function tableKey(key: string): Action | undefined {
    const { current, order } = table;
    const goTo = (place: number) => () => {
      controller.endWalk();
      table.focus(order.at(place % order.length));
    };
    return {
      ArrowLeft: goTo(order.indexOf(current) - 1),
      ArrowRight: goTo(order.indexOf(current) + 1),
      Home: goTo(0),
      End: goTo(-1),
      ArrowUp: () => controller.walk(current, 1),
      ArrowDown: () => controller.walk(current, -1),
      Enter: () => controller.select(current),
      ' ': draw,
    }[key];
  }

  function characterKey({ key, code, shiftKey }: KeyboardEvent, character: string): Action | undefined {
    const { state, held } = controller.snapshot.review ?? controller.snapshot;
    // By place, since the top row of AZERTY types no digits. With Num Lock off, the keypad's keys have long names.
    const digit = key.length === 1 && /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    const pile = digit ? pilesOf(state).columns[(+digit || 10) - 1] : character === 'w' && 'waste';
    if (pile && shiftKey) return () => controller.ask({ about: 'pile', pile });
    if (pile === 'waste' && held?.from !== pile) return () => controller.pickUp({ from: pile });
    return pile ? () => controller.select(pile) : letters[character];
  }

  function actionFor(event: KeyboardEvent): Action | undefined {
    const { key = '', code, ctrlKey, metaKey, altKey, shiftKey } = event;
    const { held, settings, paused } = controller.snapshot;
    const target = event.target as Element;
    // On a layout with no Latin letters, a letter key goes by its place.
    const character = (/^[^ -~]$/.test(key) && /^Key(.)/.exec(code)?.[1]) || key;
    if (paused || altKey || target.closest('dialog')) return undefined;
    const inReview = !ctrlKey && !metaKey && reviewKey(controller, character);
    if (inReview) return inReview;
    if (ctrlKey || metaKey) return character.toLowerCase() !== 'z' ? undefined : shiftKey ? redo : undo;
    if (key === 'Escape') return held && controller.putBack;
    const onTable = table.element.contains(target) ? tableKey(key) : undefined;
    return onTable ?? (settings.shortcuts ? characterKey(event, character.toLowerCase()) : undefined);
  }

  view.frame.addEventListener('keydown', (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    // A key held a little too long must not run through the stock, or pick up and put down by turns.
    if (!event.repeat || /^(Arrow|Page|[zy]$)/i.test(event.key)) action();
  });
  // Space clicks a button when it is let go.
  table.element.addEventListener('keyup', (event) => event.key === ' ' && event.preventDefault());
}
