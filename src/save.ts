import type { Play } from './commands.js';
import { fail, mustBe, quote, WHOLE_NUMBER } from './errors.js';
import type { Dealt } from './events.js';
import { checkText, isCount, MAX_TURNS } from './limits.js';
import { createLog, type Log, type Turn } from './log.js';
import { isRefusal } from './refusals.js';
import { formatRules, parseRules } from './rules.js';
import { PILES, type PileId } from './state.js';

const VERSION = 1;

/** A letter for each of `PILES`: the stock, the waste, the columns, the foundations. */
const PILE_LETTERS = 'swabcdefghijABCDEFGH';
const DRAW = '.';
const COLLECT = '*';
/** Follows the deal or a play that automatic collection added to. */
const COLLECTED = '!';
/** A turn, or else the one character at which the text stops making sense. */
const TURN = /(?:[.*]|[wa-j][a-jA-H](?:1[0-3]|[2-9])?)!?|[^]/g;

export type Saved = [log: Log, autoCollect: boolean];

export function writeSave(log: Log, autoCollect: boolean): string {
  const { dealt, opening, turns, standing } = log;
  return JSON.stringify({
    format: 'forty-thieves',
    version: VERSION,
    ...dealt,
    type: undefined,
    rules: formatRules(dealt.rules),
    autoCollect,
    turns: (opening.length > 1 ? COLLECTED : '') + turns.map(writeTurn).join(''),
    undone: turns.length - standing,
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
  if (words.length > MAX_TURNS) {
    fail('too-large', 'The save is too large: the limit is 100,000 turns.');
  }
  if (undone !== 0 && !(isCount(undone) && undone <= words.length))
    damaged(mustBe('"undone"', `at most ${words.length}`, undone));

  const log = openLog(fields, collectedAtDeal);
  words.forEach((word, index) => {
    const outcome = log.apply(readPlay(word, index), word.endsWith(COLLECTED));
    if (isRefusal(outcome)) {
      fail('save-illegal', `Turn ${index + 1} of the save is illegal. ${outcome.message}`);
    }
  });
  if (undone) log.rewind(words.length - undone);
  return [log, autoCollect];
}

function damaged(cause: string): never {
  fail('bad-save', `The save is damaged. ${cause}`);
}

function readFields(text: string): Record<string, unknown> {
  checkText(text, 'save');
  // Mail and chat programs wrap long lines; a save has no line break of its own.
  const json = text.replace(/[\r\n]/g, '').trim();
  let fields: Record<string, unknown> | undefined;
  try {
    fields = JSON.parse(json);
  } catch {
    if (/^{[^}]*$/.test(json)) fail('save-cut-short', 'The save is cut short.');
    if (json[0] === '{') damaged('It is not JSON.');
  }
  if (fields?.format !== 'forty-thieves') {
    fail('bad-save', `${quote(json)} is not a Forty Thieves save.`);
  }
  const { version } = fields;
  if (!isCount(version)) damaged(mustBe('"version"', WHOLE_NUMBER, version));
  if (version > VERSION) {
    fail('save-too-new', `The save is from a newer version of the game (format ${version}).`);
  }
  return fields;
}

function openLog({ rules, deal, position }: Record<string, unknown>, collected: boolean): Log {
  try {
    const start = position === undefined ? { deal } : { position };
    return createLog({ type: 'dealt', rules: parseRules(rules as string), ...start } as Dealt, collected);
  } catch (error) {
    damaged((error as Error).message);
  }
}

function readPlay(word: string, index: number): Play {
  if (word[0] === DRAW) return { type: 'draw' };
  if (word[0] === COLLECT) return { type: 'collect' };
  if (word.length < 2) damaged(mustBe(`Turn ${index + 1}`, 'a play', word));
  const pile = (letter: string): PileId => PILES[PILE_LETTERS.indexOf(letter)];
  return { type: 'move', from: pile(word[0]), to: pile(word[1]), count: parseInt(word.slice(2)) || 1 };
}
