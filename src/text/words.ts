import type { HelpWords } from './topics/help.js';
import type { HintWords } from './topics/hints.js';
import type { NamesWords } from './topics/names.js';
import type { NewGameWords } from './topics/new-game.js';
import type { QuestionWords } from './topics/questions.js';
import type { RecordWords } from './topics/records.js';
import type { ReviewWords } from './topics/review.js';
import type { SettingsWords } from './topics/settings.js';
import type { SharingWords } from './topics/sharing.js';
import type { StorageWords } from './topics/storage.js';
import type { TableWords } from './topics/table.js';
import type { TurnWords } from './topics/turns.js';

/**
 * Every word that is shown or spoken. Each message is a whole sentence or label, and need not use all its arguments. An
 * argument of type `string` has been through this catalogue already: a `card` through `card` or `run`, a `place` through
 * `place`, and so on. Numbers arrive as numbers, so that each language can choose its plurals. A message whose name ends
 * in `Brief` is for brief speech.
 */
export interface Words
  extends
    NamesWords,
    TableWords,
    TurnWords,
    QuestionWords,
    HintWords,
    ReviewWords,
    StorageWords,
    SharingWords,
    NewGameWords,
    RecordWords,
    SettingsWords,
    HelpWords {
  /** A site's own names for sets of rules, by `formatRules`. The controller sets them from its option `titles`. */
  readonly titles?: Readonly<Partial<Record<string, string>>>;
}

/** Any part of a catalogue, down to one entry of a group such as `switches`. */
export type SomeWords = {
  [Name in keyof Words]?: Words[Name] extends Readonly<Record<string, string | object>>
    ? Partial<Words[Name]>
    : Words[Name];
};
