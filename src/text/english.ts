import { help } from './topics/help.js';
import { hints } from './topics/hints.js';
import { names } from './topics/names.js';
import { newGame } from './topics/new-game.js';
import { questions } from './topics/questions.js';
import { records } from './topics/records.js';
import { review } from './topics/review.js';
import { settings } from './topics/settings.js';
import { sharing } from './topics/sharing.js';
import { storage } from './topics/storage.js';
import { table } from './topics/table.js';
import { turns } from './topics/turns.js';
import type { Words } from './words.js';

/** The whole catalogue, in English. */
export const english: Words = {
  ...names,
  ...table,
  ...turns,
  ...questions,
  ...hints,
  ...review,
  ...storage,
  ...sharing,
  ...newGame,
  ...records,
  ...settings,
  ...help,
};
