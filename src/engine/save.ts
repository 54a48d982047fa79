import type { Play } from './commands.js';
import { dealtByNumber, numberOf } from './dealt.js';
import { fail, FortyThievesError, mustBe, quote, WHOLE_NUMBER } from './errors.js';
import type { Dealt } from './events.js';
import { checkText, isBetween, isCount, isObject, MAX_TURNS } from './limits.js';
import { Log, type Turn } from './log.js';
import { isRefusal } from './refusals.js';
import { formatRules, parseRules, type RulesInput } from './rules.js';
import { COLUMNS, FOUNDATIONS, isPile, type PileId, type State } from './state.js';

const FORMAT = 'forty-thieves';
/** Version 2 adds variants and long deal numbers. */
const LATEST_VERSION = 2;

const PILES: readonly PileId[] = ['waste', ...COLUMNS, ...FOUNDATIONS];
/** A letter for each of `PILES`. */
const PILE_LETTERS = 'wabcdefghijklmABCDEFGH';
const DRAW = '.';
const COLLECT = '*';
/** Follows the deal or a play that automatic collection added to. */
const COLLECTED = '!';
/** A turn, or else the one character at which the text stops making sense. */
const TURN = /(?:[.*]|[wa-m][a-mA-H](?:1[0-3]|[2-9])?)!?|[^]/g;

export interface Saved {
  readonly log: Log;
  readonly autoCollect: boolean;
}

export function writeSave({ log, autoCollect }: Saved): string {
  const { dealt } = log;
  const deal = numberOf(dealt);
  // The oldest version that can hold the game, so that as many readers as possible can open it.
  const version = dealt.rules.variant || typeof deal === 'string' ? 2 : 1;
  return JSON.stringify({
    format: FORMAT,
    version,
    rules: formatRules(dealt.rules),
    ...(deal === undefined && 'position' in dealt ? { position: dealt.position } : { deal }),
    autoCollect,
    turns: (log.collectedAtDeal.length ? COLLECTED : '') + log.turns.map(writeTurn).join(''),
    undone: log.undone,
  });
}

function writeTurn({ play, collected, events: [first] }: Turn): string {
  const letter = (pile: PileId): string => PILE_LETTERS[PILES.indexOf(pile)];
  const mark = collected ? COLLECTED : '';
  if (play.type === 'collect') return COLLECT;
  if (first.type !== 'moved') return DRAW + mark;
  return letter(first.from) + letter(first.to) + (first.cards.length > 1 ? first.cards.length : '') + mark;
}

/** Plays every turn of a save through the rules, the undone ones too. */
export function readSave(text: string): Saved {
  const fields = readFields(text);
  const { autoCollect, turns, undone } = fields;
  if (typeof autoCollect !== 'boolean') damaged(mustBe('"autoCollect"', 'true or false', autoCollect));
  if (typeof turns !== 'string') damaged(mustBe('"turns"', 'text', turns));

  const collectedAtDeal = turns.startsWith(COLLECTED);
  const words = turns.slice(collectedAtDeal ? 1 : 0).match(TURN) ?? [];
  if (words.length > MAX_TURNS) fail('too-large', 'The save is too large: the limit is 100,000 turns.');
  if (!isBetween(undone, 0, words.length)) damaged(mustBe('"undone"', `at most ${words.length}`, undone));

  const log = openLog(fields, collectedAtDeal);
  words.forEach((word, index) => {
    const play = readPlay(log.state, word) ?? damaged(mustBe(`Turn ${index + 1}`, 'a play', word));
    const outcome = log.apply(play, word.endsWith(COLLECTED));
    if (isRefusal(outcome)) fail('save-illegal', `Turn ${index + 1} of the save is illegal. ${outcome.message}`);
  });
  if (undone) log.undo(undone);
  return { log, autoCollect };
}

function damaged(cause: string): never {
  fail('bad-save', `The save is damaged. ${cause}`);
}

function readFields(text: string): Record<string, unknown> {
  checkText(text, 'save');
  // Mail and chat programs wrap and indent long lines. A save has no line break of its own, and needs no space.
  const lines = text.split(/[\r\n]/);
  const json = lines.map((line) => line.trim()).join('');
  let fields: unknown;
  try {
    fields = JSON.parse(json);
  } catch {
    if (json.startsWith('{') && !json.includes('}')) fail('save-cut-short', 'The save is cut short.');
    if (json.startsWith('{')) damaged('It is not JSON.');
  }
  if (!isObject(fields) || fields.format !== FORMAT) fail('bad-save', `${quote(json)} is not a Forty Thieves save.`);

  const { version } = fields;
  if (!isCount(version)) damaged(mustBe('"version"', WHOLE_NUMBER, version));
  if (version > LATEST_VERSION) {
    fail('save-too-new', `The save is from a newer version of the game (format ${version}).`);
  }
  return fields;
}

function openLog(fields: Record<string, unknown>, collected: boolean): Log {
  try {
    return new Log(readDealt(fields), collected);
  } catch (error) {
    if (error instanceof FortyThievesError) damaged(error.message);
    throw error;
  }
}

function readDealt({ rules: written, deal, position }: Record<string, unknown>): Dealt {
  const rules = parseRules(written as RulesInput);
  if (position === undefined) return dealtByNumber(deal, rules);
  checkText(position, 'position');
  return { type: 'dealt', rules, position };
}

function readPlay(state: State, word: string): Play | undefined {
  if (word.startsWith(DRAW)) return { type: 'draw' };
  if (word.startsWith(COLLECT)) return { type: 'collect' };
  const [from, to] = [...word.slice(0, 2)].map((letter) => PILES[PILE_LETTERS.indexOf(letter)]);
  if (!isPile(state, from) || !isPile(state, to)) return undefined;
  return { type: 'move', from, to, count: parseInt(word.slice(2)) || 1 };
}
