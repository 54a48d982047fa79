// All of a player's games, records and settings as one text, for a file.
import { FAMILY, FortyThievesError, RULES } from 'forty-thieves';
import { check, isAmount, isFields, isText, type Fields } from '../base/checks.js';
import { addDays } from '../game/dates.js';
import { continues, inProgress, recordName, type Round } from '../game/round.js';
import { switchesIn } from '../game/settings.js';
import { withGames, type History } from '../records/history.js';
import { latestTime, type Ledger } from '../records/ledger.js';
import { HISTORY, type Library } from './library.js';
import type { Address, Place } from './place.js';
import { LEDGER } from './records-format.js';
import { openRound, ROUND, storedRound } from './round-format.js';
import { slotName, type Slot } from './slots.js';

const FORMAT = 'forty-thieves-export';
const VERSION = 1;
/** A browser stores no more than this for a site. */
export const LONGEST_BACKUP = 5_000_000;
const MOST_GAMES = 2000;
/** Each new fact is timed after the latest, so that one must leave room. */
const LATEST_TIME = Date.UTC(9999, 0);
/** How far back to look for daily deals that the first release stored, and so never listed. */
const UNLISTED_DAYS = 31;

interface SlotWithRound extends Address {
  readonly slot: string;
  readonly round: Round;
}

interface Backup {
  readonly settings: Fields;
  readonly ledger: Ledger;
  readonly history: History;
  readonly games: readonly SlotWithRound[];
}

/** Rejects if storage cannot be read, since a file with games missing would be worse than none. */
export async function writeBackup(library: Library, today: string, inPlay: Place | undefined): Promise<string> {
  const { shelf } = library;
  library.records.settle();
  await library.refresh();
  const unlisted: Slot[] = [
    ...[...Object.values(RULES), FAMILY.josephine].map((rules): Slot => ({ kind: 'ordinary', rules })),
    ...Array.from({ length: UNLISTED_DAYS }, (_, ago): Slot => ({ kind: 'daily', date: addDays(today, -ago) })),
  ];
  const places = new Set([
    ...(inPlay ? [inPlay] : []),
    ...shelf.list.value.map(({ slot }) => shelf.place(slot)),
    ...unlisted.map((slot) => shelf.place(slotName(1, slot), { seat: 1, kind: slot.kind })),
  ]);
  await library.sync(...places);
  // What cannot be written is still at hand, and a full storage is a good reason to export.
  if (!library.isWhole) throw new Error('The storage could not be read.');
  const games = [...places].flatMap((place) => {
    const { round, name: slot } = place;
    const { seat = 1, kind = 'named' } = place.address ?? {};
    return round?.played ? [{ slot, seat, kind, round: storedRound(round) }] : [];
  });
  const { settings, records, history } = library;
  const backup = { settings: settings.value, ledger: records.ledger, history: history.value, games };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
}

/** @throws {FortyThievesError} `too-large`, `save-too-new`, `bad-save` */
export function readBackup(text: string): Backup {
  if (isText(text) && text.length > LONGEST_BACKUP) {
    throw new FortyThievesError('too-large', 'The export is too large: the limit is 5 MB.');
  }
  try {
    const fields: unknown = JSON.parse(text.trim());
    check(isFields(fields) && fields.format === FORMAT && isAmount(fields.version));
    if (fields.version > VERSION) throw new FortyThievesError('save-too-new', 'The export is from a newer version.');
    const { settings, ledger, history, games } = fields;
    check(isFields(settings) && isFields(ledger) && isFields(history));
    check(Array.isArray(games) && games.length <= MOST_GAMES);
    const backup = {
      settings,
      ledger: LEDGER.parse(ledger),
      history: HISTORY.parse(history),
      games: games.map(readGame),
    };
    check([latestTime(backup.ledger), ...backup.history.games.map(({ at }) => at)].every((at) => at < LATEST_TIME));
    return backup;
  } catch (error) {
    if (error instanceof FortyThievesError && error.code === 'save-too-new') throw error;
    throw new FortyThievesError('bad-save', 'The text is damaged, or is not an export from Forty Thieves.');
  }
}

function readGame(game: unknown): SlotWithRound {
  check(isFields(game));
  const { slot, seat, kind, round } = game;
  check(isText(slot) && isAmount(seat) && isText(kind) && isFields(round));
  return { slot, seat, kind, round: openRound(ROUND.parse(round)) };
}

/** Adds a backup to what is stored, and replaces nothing but by a later copy. Gives the places that it has filled. */
export async function addBackup(library: Library, backup: Backup): Promise<Place[]> {
  const { shelf, records, history, settings } = library;
  const spareFor = ({ seat, round }: SlotWithRound): Place =>
    shelf.place(slotName(seat, { kind: 'spare', id: round.id }), { seat, kind: 'spare' });
  const ownFor = ({ slot, seat, kind }: SlotWithRound): Place => shelf.place(slot, { seat, kind });
  await library.refresh();
  await library.sync(...backup.games.flatMap((game) => [ownFor(game), spareFor(game)]));

  const ended = new Set([
    ...history.value.games.map(({ id }) => id),
    ...records.ledger.facts.filter(({ what }) => what === 'won').map(({ game }) => game),
  ]);
  records.import(backup.ledger);
  history.edit((stored) => withGames(stored, backup.history.games));
  settings.edit((chosen) => ({ ...switchesIn(backup.settings), ...chosen }));

  return backup.games.flatMap((game) => {
    const { round } = game;
    if (ended.has(round.id) || ended.has(recordName(round))) return [];
    const places = [ownFor(game), spareFor(game)];
    const copies = places.flatMap((place) => (place.round?.id === round.id ? [{ place, copy: place.round }] : []));
    if (copies.some(({ copy }) => continues(copy.game, round.game))) return [];
    const earlier = copies.find(({ copy }) => continues(round.game, copy.game))?.place;
    // Only a daily deal and a position show their win again.
    const wanted = inProgress(round) ? places : round.date || !round.game.dealNumber ? places.slice(0, 1) : [];
    const free = wanted.find((place) => !place.round || !inProgress(place.round));
    const place = earlier ?? free;
    if (!place) return [];
    place.put({ ...round, countedIn: records.ledger.era }, 'played');
    return [place];
  });
}
