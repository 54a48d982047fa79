import type { Command, PileId } from 'forty-thieves';
import type { Context } from '../context.js';
import { COLUMNS } from '../piles.js';
import type { Table } from '../view/table/table.js';
import type { Selection } from './selection.js';

/** What keys do besides moving cards. */
export interface KeyActions {
  send(command: Command): void;
  readPile(pile: PileId): void;
  /** By character. */
  readonly others: Partial<Record<string, () => unknown>>;
}

const COMMANDS: Partial<Record<string, Command['type']>> = { d: 'draw', z: 'undo', y: 'redo', c: 'collect' };

/** Keys act only while focus is inside `root`. Those that mean nothing here are left to the page. */
export function listenToKeys(
  root: HTMLElement,
  table: Table,
  selection: Selection,
  context: Context,
  { send, readPile, others }: KeyActions,
): void {
  const sending = (type: Command['type']) => () => send({ type } as Command);

  function tableKey(key: string): (() => void) | undefined {
    const { current, order } = table;
    const goTo = (place: number) => () => {
      selection.endWalk();
      table.focus(order.at(place % order.length));
    };
    return {
      ArrowLeft: goTo(order.indexOf(current) - 1),
      ArrowRight: goTo(order.indexOf(current) + 1),
      Home: goTo(0),
      End: goTo(-1),
      ArrowUp: () => selection.walk(current, 1),
      ArrowDown: () => selection.walk(current, -1),
      Enter: () => selection.activate(current),
      ' ': sending('draw'),
    }[key];
  }

  function characterKey({ key, code, shiftKey }: KeyboardEvent, character: string): (() => unknown) | undefined {
    // By place, since the top row of AZERTY types no digits. With Num Lock off, the keypad's keys have long names.
    const digit = key.length === 1 && /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    const pile = digit ? COLUMNS.at(+digit - 1) : character === 'w' && 'waste';
    if (pile && shiftKey) return () => readPile(pile);
    if (pile === 'waste' && selection.held?.from !== pile) return () => selection.pickUp({ from: pile });
    if (pile) return () => selection.activate(pile);
    if (character === 'f') return () => selection.sendUp(table.current);
    const type = COMMANDS[character];
    return type ? sending(type) : others[character];
  }

  function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const { key = '', code, ctrlKey, metaKey, altKey, shiftKey } = event;
    const target = event.target as Element;
    // On a layout with no Latin letters, a letter key goes by its place.
    const character = (/^[^ -~]$/.test(key) && /^Key(.)/.exec(code)?.[1]) || key;
    if (altKey || target.closest('dialog')) return undefined;
    if (ctrlKey || metaKey) return character.toLowerCase() === 'z' ? sending(shiftKey ? 'redo' : 'undo') : undefined;
    if (key === 'Escape') return selection.held && selection.putBack;
    const onTable = table.element.contains(target) ? tableKey(key) : undefined;
    return onTable ?? (context.settings.shortcuts ? characterKey(event, character.toLowerCase()) : undefined);
  }

  root.addEventListener('keydown', (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    // A key held a little too long must not run through the stock, or pick up and put down by turns.
    if (!event.repeat || /^(Arrow|[zy]$)/i.test(event.key)) action();
  });
  // Space clicks a button when it is let go.
  table.element.addEventListener('keyup', (event) => event.key === ' ' && event.preventDefault());
}
