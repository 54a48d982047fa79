import type { Words } from './locales/words.js';
import type { Settings } from './storage/settings.js';

/** What every part needs to know. Both change while a game is on, so parts read them at each use. */
export interface Context {
  words: Words;
  settings: Settings;
}
