import type { PileId, State } from 'forty-thieves';
import type { Context } from './names.js';
import { listMoves, listNeeded, readPile, readTopCards } from './questions.js';

/** Something that a player can ask about the table. */
export type Topic =
  { readonly about: 'pile'; readonly pile: PileId } | { readonly about: 'top-cards' | 'moves' | 'needed' };

/** The answer, a sentence or two to each line. */
export function answerTo(topic: Topic, context: Context, state: State): string[] {
  switch (topic.about) {
    case 'pile':
      return [readPile(context, state, topic.pile)];
    case 'top-cards':
      return [readTopCards(context, state)];
    case 'moves':
      return listMoves(context, state);
    case 'needed':
      return listNeeded(context, state);
  }
}
