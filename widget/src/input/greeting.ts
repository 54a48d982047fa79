import type { Controller } from 'forty-thieves/controller';
import type { View } from '../view/view.js';

/** Tells a newcomer of the keys, once, when they come to the table by keys or with a screen reader. */
export function greetKeyUsers({ frame, table, announcer }: View, controller: Controller): void {
  /** The focus also comes to the table after a tap on a button that then goes away. */
  let usesPointer = false;

  function greet({ target }: Event): void {
    const { greeted, shortcuts } = controller.snapshot.settings;
    if (greeted || !shortcuts || usesPointer || !(target as Element).matches(':focus-visible')) return;
    controller.notify((words) => words.greeting);
    // Only spoken, since it is of no use to a player who reads the screen.
    announcer.add(controller.snapshot.words.focusModeTip);
    controller.changeSettings({ greeted: true });
  }

  frame.addEventListener('pointerdown', () => (usesPointer = true), { capture: true });
  frame.addEventListener('keydown', () => (usesPointer = false), { capture: true });
  table.element.addEventListener('focusin', greet);
  // Tab was pressed outside the widget, so only its release is heard here.
  table.element.addEventListener('keyup', (event) => {
    if (event.key !== 'Tab') return;
    usesPointer = false;
    greet(event);
  });
}
