// Storage format 1 and export format 1, as entries. They are read here, and nowhere else.
//
// The entries depend only on what is read, and any part of it gives entries that the whole makes needless. So a migration
// can be cut short, repeated, or run by two tabs at once.
import { formatRules, loadGame, type Game } from 'forty-thieves';
import { check, isAmount, isDate, isFields, isText, type Fields } from './checks.js';
import type { Contents, Entry, Fact, Result } from './entries.js';
import { checkedSave, checkVersion, entryOf, parseFields, reasonOf, type Unreadable } from './format.js';
import { cardsOf, DAILY, digest, FROM_PAGE, lastWinOn, recordName, resultId } from './ids.js';

/** What one key, or one field of an export, held. */
interface Item {
  /** The key, without the prefix: `settings`, `records`, `ledger`, `history`, `games`, `game:SLOT` or `last:SLOT`. */
  readonly name: string;
  readonly fields: Fields;
}

/** What the items say of each other. */
interface Context {
  /** When the records were last reset. What is from an earlier era was erased then. */
  readonly era: number;
  /** When each slot's game was last listed. */
  readonly times: ReadonlyMap<unknown, number>;
  /** For a slot that a player went on to, the slot of the page that they were on. */
  readonly pages: ReadonlyMap<unknown, string>;
  readonly latest: number;
  /** The ids of the games in the history. */
  readonly past: ReadonlySet<unknown>;
}

/** An entry, or a result with its move list. */
type Found = Entry | readonly [Result, string];

const listIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isFields) : []);
const amountIn = (value: unknown): number => (isAmount(value) ? value : 0);

function listOf(value: unknown): Fields[] {
  check(Array.isArray(value) && value.every(isFields));
  return listIn(value);
}

function contextOf(items: readonly Item[]): Context {
  const named = (wanted: string): Fields[] => items.flatMap(({ name, fields }) => (name === wanted ? [fields] : []));
  const eras = [...named('ledger'), ...listIn(named('records').map(({ ledger }) => ledger)), ...named('history')];
  const listings = named('games').flatMap(({ games }) => listIn(games));
  const bookmarks = items.filter(({ name }) => name.startsWith('last:'));
  return {
    era: eras.reduce((latest, { era }) => Math.max(latest, amountIn(era)), 0),
    times: new Map(listings.map(({ slot, at }) => [slot, amountIn(at)])),
    pages: new Map(bookmarks.map(({ name, fields }) => [fields.slot, name.slice('last:'.length)])),
    latest: listings.reduce((latest, { at }) => Math.max(latest, amountIn(at)), 1),
    past: new Set(named('history').flatMap(({ games }) => listIn(games).map(({ id }) => id))),
  };
}

/** Says that a game was counted, so that it does not count again. The fact itself, if it is known, is the greater. */
const counted = (name: string, what: Fact['what']): Fact =>
  entryOf('fact', { at: 0, name, what, rules: '', origin: '' });

function daysWon(days: unknown): Fact[] {
  check(Array.isArray(days));
  return days.filter(isDate).map((date) => counted(DAILY + date, 'won'));
}

function readSettings({ chosen }: Fields): Entry[] {
  check(isFields(chosen));
  return Object.entries(chosen).map(([name, value]) => entryOf('choice', { at: 0, name, value }));
}

function readLedger({ era, summaries, facts, days }: Fields, context: Context): Entry[] {
  check(isAmount(era));
  const entries = [
    ...listOf(summaries).flatMap(({ origin, at, tallies }) => {
      check(isFields(tallies));
      return Object.entries(tallies).map(([rules, tally]) => entryOf('total', { ...Object(tally), origin, at, rules }));
    }),
    ...listOf(facts).map((fact) => entryOf('fact', { ...fact, name: fact.game })),
    ...daysWon(days),
  ];
  return era < context.era ? [] : entries;
}

/** Version 0.1 kept only totals. Version 0.2 noted in each how much of it was `written` from its ledger. */
function readRecords({ tallies, days, counted: marks, ledger }: Fields, context: Context): Entry[] {
  check(isFields(tallies) && Array.isArray(marks) && marks.every(isText));
  const copy = isFields(ledger) ? readLedger(ledger, context) : [];
  if (isFields(ledger) && amountIn(ledger.era) < context.era) return [];
  const totals = Object.entries(tallies).flatMap(([rules, tally]) => {
    check(isFields(tally));
    const all = entryOf('total', { ...tally, rules, origin: '', at: 0 });
    const written = isFields(tally.written) ? tally.written : {};
    const less = (count: number, name: string): number => Math.max(0, count - amountIn(written[name]));
    // The origin is the one that version 0.2 gave these counts, if it took them into its ledger.
    const stamp = isText(written.stamp) ? written.stamp : digest(marks[0] ?? JSON.stringify(tally));
    const added = entryOf('total', {
      ...all,
      origin: `${stamp} ${rules}`,
      at: written.stamp ? context.latest : 0,
      played: less(all.played, 'played'),
      unaided: { ...all.unaided, won: less(all.unaided.won, 'unaided') },
      hinted: { ...all.hinted, won: less(all.hinted.won, 'hinted') },
    });
    return added.played + added.unaided.won + added.hinted.won > 0 ? [added] : [];
  });
  return [...copy, ...totals, ...daysWon(days)];
}

function finished(fields: Fields, save: string, hasList = true): Found[] {
  const result = entryOf('result', { ...fields, id: resultId(String(fields.game), save) });
  const name = recordName(result);
  return [hasList ? [result, save] : result, counted(name, 'played'), counted(name, result.won ? 'won' : 'left')];
}

function readHistory({ era, games }: Fields, context: Context): Found[] {
  check(isAmount(era));
  const found = listOf(games).flatMap((past) => {
    const save = checkedSave(past.save);
    const cards = past.deal ? {} : cardsOf(loadGame(save));
    // A game of many thousands of turns kept only its deal.
    const hasList = !past.moves || !/"turns":"!?"/.test(save);
    return finished({ ...past, ...cards, game: past.id, aided: amountIn(past.hints) > 0 }, save, hasList);
  });
  return era < context.era ? [] : found;
}

/** A slot is a seat and then, for instance, `standard`, `standard:aside`, `daily:DATE`, `deal:24:hard` or `spare:ID`. */
function placeOf(slot: string): { readonly page: string; readonly table: string } {
  const [, seat = '1', kind = '', rest = ''] = /^(\d+):([^:]*):?(.*)$/s.exec(slot) ?? [];
  const table = `${seat}:standard`;
  if (kind === 'position') return { page: `${seat}:position:${digest(rest)}`, table };
  if (kind === 'daily' || kind === 'deal') return { page: slot, table };
  const isPage = !['practice', 'shared', 'spare'].includes(kind) && !slot.endsWith('aside');
  return isPage ? { page: slot, table: slot } : { page: '', table };
}

function readGame(slot: string, fields: Fields, context: Context): Found[] {
  const { id, date, plan, hints, timeMs, advised, countedIn } = fields;
  const save = checkedSave(fields.save);
  const game: Game = loadGame(save);
  check(isText(id));
  const practice = fields.practice === true;
  const played = practice ? game.canUndo || game.canRedo : !!fields.played;
  const bookmark = context.pages.get(slot);
  const version = digest(id + save);
  const line = entryOf('line', {
    ...cardsOf(game),
    ...placeOf(bookmark ?? slot),
    date,
    plan,
    hints,
    timeMs,
    save,
    practice,
    played,
    game: id,
    id: version,
    version: played ? { [version]: 1 } : {},
    closed: true,
    at: bookmark ? context.latest + 1 : (context.times.get(slot) ?? 1),
    rules: formatRules(game.state.rules),
    moves: game.state.moves - game.stateAt(0).moves,
    undos: amountIn(fields.undos),
    aided: advised === true || amountIn(hints) > 0,
    source: /^\d+:(deal|position):/.test(slot) ? FROM_PAGE : /^\d+:shared:(\w+)$/.exec(slot)?.[1],
  });
  const counts = played && !practice && amountIn(countedIn) >= context.era;
  const name = recordName(line);
  if (game.state.status !== 'won') {
    return [
      line,
      ...(counts ? [counted(name, 'played')] : []),
      ...(counts && fields.won ? [counted(name, 'won')] : []),
    ];
  }
  const choice = entryOf('choice', { at: line.at, name: lastWinOn(line.page), value: line.rules });
  return [
    ...(counts && !context.past.has(id) ? finished({ ...line, won: true }, save) : []),
    ...(line.page === slot && line.table === slot && !date && !practice ? [choice] : []),
  ];
}

function readItem({ name, fields }: Item, context: Context): Found[] {
  if (name.startsWith('game:')) return readGame(name.slice('game:'.length), fields, context);
  if (name === 'settings') return readSettings(fields);
  if (name === 'ledger') return readLedger(fields, context);
  if (name === 'records') return readRecords(fields, context);
  if (name === 'history') return readHistory(fields, context);
  check(name === 'games' ? Array.isArray(fields.games) : name.startsWith('last:') && isText(fields.slot));
  return [];
}

function contentsOf(found: readonly Found[]): Contents {
  return {
    entries: found.map((item) => ('kind' in item ? item : item[0])),
    lists: new Map(found.flatMap((item) => ('kind' in item ? [] : [[item[0].id, item[1]] as const]))),
  };
}

interface Migrated extends Contents {
  /** The keys that were read whole, in the order to delete them: those that others depend on come last. */
  readonly keys: readonly string[];
  readonly unreadable: ReadonlyMap<string, Unreadable>;
}

const LAST_TO_GO = ['records', 'history', 'ledger'];

export function migrateStorage(values: ReadonlyMap<string, unknown>): Migrated {
  const unreadable = new Map<string, Unreadable>();
  function orSetAside<T>(key: string, read: () => T[]): T[] {
    try {
      return read();
    } catch (error) {
      unreadable.set(key, reasonOf(error));
      return [];
    }
  }
  const items = [...values].flatMap(([key, text]) =>
    orSetAside(key, () => {
      const fields = parseFields(text);
      checkVersion(fields.version, 1);
      // A key that held damaged text had its value written beside it, with a ~ added.
      return [{ key, name: key.replace(/~{1,9}$/, ''), fields }];
    }),
  );
  const context = contextOf(items);
  const found = items.flatMap((item) => orSetAside(item.key, () => readItem(item, context)));
  const read = items.filter(({ key }) => !unreadable.has(key));
  read.sort((one, other) => LAST_TO_GO.indexOf(one.name) - LAST_TO_GO.indexOf(other.name));
  return { ...contentsOf(found), keys: read.map(({ key }) => key), unreadable };
}

/** Throws if any of it is damaged. */
export function migrateExport({ settings, ledger, history, games }: Fields): Contents {
  check(isFields(ledger) && isFields(history));
  const items = [
    { name: 'settings', fields: { chosen: settings } },
    { name: 'ledger', fields: ledger },
    { name: 'history', fields: history },
    ...listOf(games).map(({ slot, round }) => {
      check(isText(slot) && isFields(round));
      return { name: `game:${slot}`, fields: round };
    }),
  ];
  const context = contextOf(items);
  return contentsOf(items.flatMap((item) => readItem(item, context)));
}
