import type { Play } from './commands.js';
import { FortyThievesError, quote } from './errors.js';
import type { Dealt } from './events.js';
import { checkText, isCount, MAX_TURNS } from './limits.js';
import { Log, type Turn } from './log.js';
import { isRefusal } from './refusals.js';
import { parseRules } from './rules.js';
import { PILES, type PileId } from './state.js';

const VERSION = 1;

/** A letter for each of `PILES`: the stock, the waste, the columns, the foundations. */
const PILE_LETTERS = 'swabcdefghijABCDEFGH';
const DRAW = '.';
const COLLECT = '*';
/** Follows the deal or a play that automatic collection added to. */
const COLLECTED = '!';
/** A turn, or else the one character at which the text stops making sense. */
const TURN = /(?:[.*]|[wa-j][a-jA-H]\d{0,2})!?|[^]/g;

export interface Saved {
  readonly log: Log;
  readonly autoCollect: boolean;
}

export function writeSave({ log, autoCollect }: Saved): string {
  const { dealt, opening, turns, standing } = log;
  return JSON.stringify({
    format: 'forty-thieves',
    version: VERSION,
    // As a mix, since a save must not depend on what a name stands for.
    rules: `${dealt.rules.moves}:${dealt.rules.passes}`,
    ...('deal' in dealt ? { deal: dealt.deal } : { position: dealt.position }),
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
  if (typeof autoCollect !== 'boolean') throw damaged(`"autoCollect" is ${quote(autoCollect)}.`);
  if (typeof turns !== 'string') throw damaged(`"turns" is ${quote(turns)}.`);

  const collectedAtDeal = turns.startsWith(COLLECTED);
  const words = turns.slice(collectedAtDeal ? 1 : 0).match(TURN) ?? [];
  if (words.length > MAX_TURNS) {
    throw new FortyThievesError('too-large', 'The save is too large: the limit is 100,000 commands.');
  }
  if (undone !== 0 && !(isCount(undone) && undone <= words.length)) throw damaged(`"undone" is ${quote(undone)}.`);

  const log = openLog(fields, collectedAtDeal);
  words.forEach((word, index) => {
    const outcome = log.apply(readPlay(word, index), word.endsWith(COLLECTED));
    if (isRefusal(outcome)) {
      throw new FortyThievesError('save-illegal', `Turn ${index + 1} of the save is illegal. ${outcome.message}`);
    }
  });
  if (undone) log.rewind(words.length - undone);
  return { log, autoCollect };
}

function damaged(cause: string): Error {
  return new FortyThievesError('bad-save', `The save is damaged. ${cause}`);
}

function readFields(text: string): Record<string, unknown> {
  checkText(text, 'save');
  // Mail and chat programs wrap long lines; a save has no line break of its own.
  const json = text.replace(/[\r\n]/g, '').trim();
  let fields: Record<string, unknown> | null = null;
  try {
    fields = JSON.parse(json) as typeof fields;
  } catch {
    if (json.startsWith('{') && json.endsWith('}')) throw damaged('It is not valid JSON.');
    if (json.startsWith('{'))
      throw new FortyThievesError('save-cut-short', 'The save is cut short: its end is missing.');
  }
  return checkFormat(fields, json);
}

function checkFormat(fields: Record<string, unknown> | null, json: string): Record<string, unknown> {
  if (fields?.format !== 'forty-thieves') {
    throw new FortyThievesError('bad-save', `This is not a Forty Thieves save: ${json ? quote(json) : 'it is empty'}.`);
  }
  const { version } = fields;
  if (!isCount(version)) throw damaged(`"version" is ${quote(version)}.`);
  if (version > VERSION) {
    throw new FortyThievesError(
      'save-too-new',
      `The save is from a newer version (format ${version}; this one reads ${VERSION}). Update the game to open it.`,
    );
  }
  return fields;
}

function openLog({ rules, deal, position }: Record<string, unknown>, collected: boolean): Log {
  try {
    const start = position === undefined ? { deal } : { position };
    return new Log({ type: 'dealt', rules: parseRules(rules as string), ...start } as Dealt, collected);
  } catch (error) {
    throw damaged((error as Error).message);
  }
}

function readPlay(word: string, index: number): Play {
  if (word[0] === DRAW) return { type: 'draw' };
  if (word[0] === COLLECT) return { type: 'collect' };
  if (word.length < 2 || word[2] === '0') throw damaged(`Turn ${index + 1} cannot be read: ${quote(word)}.`);
  const pile = (letter: string): PileId => PILES[PILE_LETTERS.indexOf(letter)];
  return { type: 'move', from: pile(word[0]), to: pile(word[1]), count: parseInt(word.slice(2)) || 1 };
}
