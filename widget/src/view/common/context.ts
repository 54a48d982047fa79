import type { Words, Settings } from 'forty-thieves/controller';

/** The words and settings of the latest snapshot. Both change while a game is on, so parts read them at each use. */
export interface Context {
  words: Words;
  settings: Settings;
}
