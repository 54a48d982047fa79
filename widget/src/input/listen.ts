import type { Controller } from 'forty-thieves/controller';
import type { View } from '../view/view.js';
import { keepFocusOnClick } from './focus.js';
import { greetKeyUsers } from './greeting.js';
import { listenToKeys } from './keyboard.js';
import { keepKeysFromPage } from './own-keys.js';
import { listenToPointer } from './pointer.js';

/** Turns pointers and keys into the controller's intents. */
export function listenToPlayer(view: View, controller: Controller): void {
  listenToPointer(view.table, controller);
  listenToKeys(view, controller);
  keepKeysFromPage(view.frame);
  keepFocusOnClick(view);
  greetKeyUsers(view, controller);
}
