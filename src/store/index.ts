export { attempt, isDate, isFields, isText } from './checks.js';
export type { GameFacts, Grade, Line, Result, Tally, Version } from './entries.js';
export { LONGEST_EXPORT } from './export-file.js';
export {
  cardsOf,
  digest,
  FROM_PAGE,
  fromTheStart,
  lastWinOn,
  randomId,
  recordName,
  resultId,
  sameCards,
  type Cards,
} from './ids.js';
export { includes, mergeCounts } from './lines.js';
export { bestsSet, type Best, type Tallies } from './records.js';
export type { Saved } from './saved.js';
export { isSiteStorage, isWebStorage, type SiteStorage, type StoragePort, type WebStorage } from './storage.js';
export { Store, type NewEntry, type Status, type StoreOptions } from './store.js';
