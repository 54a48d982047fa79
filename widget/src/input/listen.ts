import type { State } from 'forty-thieves';
import type { Context } from '../context.js';
import type { Session } from '../play/session.js';
import { listMoves, listNeeded, readPile, readTopCards } from '../speech/questions.js';
import type { View } from '../view/view.js';
import { listenToKeys } from './keyboard.js';
import { listenToPointer } from './pointer.js';

/** Connects pointers and keys to the game. */
export function listenToPlayer(
  context: Context,
  { element, table, voice }: View,
  { selection, send, hint }: Session,
  state: () => State | undefined,
  showKeys: () => void,
): void {
  function answer(question: (position: State) => string): void {
    const position = state();
    if (position) voice.tell(question(position));
  }

  listenToPointer(table, {
    ...selection,
    select: (pile, options) => selection.activate(pile, options?.count, options?.askCount),
    playBest: (cards) => send({ type: 'move', ...cards }),
  });
  listenToKeys(element, table, selection, context, {
    send,
    readPile: (pile) => answer((position) => readPile(context, position, pile)),
    others: {
      h: hint,
      t: () => answer((position) => readTopCards(context, position)),
      m: () => answer((position) => listMoves(context, position).join(' ')),
      l: () => answer((position) => listNeeded(context, position).join(' ')),
      r: voice.repeat,
      '?': showKeys,
    },
  });
}
