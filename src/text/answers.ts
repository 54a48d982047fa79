import type { Face, PileId, State } from 'forty-thieves';
import type { Words } from './words.js';
import type { Context } from './names.js';
import {
  findCard,
  listFoundations,
  listMoves,
  listNearlyEmpty,
  listNeeded,
  readPile,
  readTopCards,
} from './questions.js';

/** Something that a player can ask about the table. `progress` is the stock, the pass, the moves and the time. */
export type Topic =
  | { readonly about: 'pile'; readonly pile: PileId }
  | { readonly about: 'card'; readonly card: Face }
  | {
      readonly about: 'top-cards' | 'moves' | 'needed' | 'foundations' | 'nearly-empty' | 'progress' | 'last-message';
    };

/** The game that is on show. */
export interface InSight {
  readonly state: State;
  title(context: Context): string;
  readonly moves: number;
  readonly timeMs: number;
  /** What the indicator shows, if it is on. */
  readonly outlook?: keyof Words['outlook'];
  readonly lastMessage: string;
}

/** The answer, a sentence or two to each line. */
export function answerTo(topic: Topic, context: Context, game: InSight): string[] {
  const { state } = game;
  switch (topic.about) {
    case 'pile':
      return [readPile(context, state, topic.pile)];
    case 'card':
      return [findCard(context, state, topic.card)];
    case 'top-cards':
      return [readTopCards(context, state)];
    case 'moves':
      return listMoves(context, state);
    case 'needed':
      return listNeeded(context, state);
    case 'foundations':
      return listFoundations(context, state);
    case 'nearly-empty':
      return listNearlyEmpty(context, state);
    case 'progress':
      return listProgress(context, game);
    case 'last-message':
      return [game.lastMessage];
  }
}

/** What the status bar shows, and the sizes of the stock and the waste. A clock that is hidden is not told either. */
function listProgress(context: Context, { state, title, moves, timeMs, outlook }: InSight): string[] {
  const { words, settings } = context;
  const { stock, waste, pass, rules } = state;
  const seconds = Math.floor(timeMs / 1000);
  const time = words.timePlayed(Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60);
  return [
    words.stockAndWaste(stock.length, waste.length),
    words.passAndMoves(pass, rules.passes === 'unlimited' ? undefined : rules.passes, moves),
    ...(settings.clock ? [time] : []),
    ...(outlook ? [words.asSentence(words.outlook[outlook])] : []),
    words.asSentence(title(context)),
  ];
}
