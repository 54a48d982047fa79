// The words of a position: its lines and cards as people type them, and as we write them.
import { face, SUITS, type Face } from './cards.js';
import { fail, quote } from './errors.js';
import { checkText } from './limits.js';

const RANK_LETTERS = 'A23456789TJQK';
/** Letters, solid symbols and hollow symbols, each in the order of `SUITS`. */
const SUIT_SIGNS = 'CSHD♣♠♥♦♧♤♡♢';

export const EMPTY_FOUNDATION = '-';
/** The cards before it in a column lie face down. */
export const FACE_DOWN_MARK = '|';

const LABELLED = /^(?:(rules|foundations|stock|waste|pass)|(?:column[\s-]?)?(1[0-3]|[1-9]))\s*:(.*)$/is;
/** A card or a mark, or else the one character at which a word stops making sense. */
const SIGN = /(?:10|[2-9ATJQK])[CSHD♠-♧]|[^]/g;

export interface Line {
  readonly number: number;
  readonly label: string;
  readonly words: readonly string[];
}

export type Sign = Face | typeof EMPTY_FOUNDATION | typeof FACE_DOWN_MARK;

export function cardText(card: Face): string {
  return RANK_LETTERS[card.rank - 1] + SUIT_SIGNS[SUITS.indexOf(card.suit)];
}

export function lineText(label: string, words: readonly string[]): string {
  return [`${label}:`, ...words].join(' ');
}

export function failAt(line: number, problem: string): never {
  fail('bad-position', `Line ${line}: ${problem}`);
}

export function noSuchPile(content: string): string {
  return `${quote(content)} must begin with a pile, such as "stock:" or "1:"`;
}

export function readLines(text: string): Line[] {
  checkText(text, 'position');
  const lines: Line[] = [];
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const number = index + 1;
    const content = cleaned(raw);
    if (!content) return;

    const [, name, column, rest] = LABELLED.exec(content) ?? failAt(number, noSuchPile(content));
    const label = (name ?? column).toLowerCase();
    if (lines.some((line) => line.label === label)) failAt(number, `a second line for "${label}:"`);
    // A space may stand between a rank and its suit symbol.
    const words = rest.replace(/\s(?=[♠-♧])/g, '').match(/[^\s,;]+/g) ?? [];
    lines.push({ number, label, words });
  });
  return lines;
}

function cleaned(line: string): string {
  const [content] = line.split('#', 1);
  // NFKC folds full-width letters. It is given nothing else, as a long row of accents would take it minutes.
  const folded = content.replace(/[\uFF01-\uFF5E]+/g, (letters) => letters.normalize('NFKC'));
  // Phones add a variation selector to suit symbols, and editors invisible marks.
  return folded.replace(/\p{DI}/gu, '').trim();
}

/** The cards and marks on a line. They need no space between them, since a wrapped save may have lost it. */
export function* signsOn(line: Line): Generator<Sign> {
  for (const word of line.words) {
    for (const [sign] of word.toUpperCase().matchAll(SIGN)) {
      yield readSign(sign) ?? failAt(line.number, `${quote(word)} is not a card such as 7H`);
    }
  }
}

function readSign(sign: string): Sign | undefined {
  if (sign === FACE_DOWN_MARK) return FACE_DOWN_MARK;
  if ('-–—'.includes(sign)) return EMPTY_FOUNDATION;
  const [rank, suit] = sign.replace('10', 'T');
  if (suit === undefined) return undefined;
  return face(RANK_LETTERS.indexOf(rank) + 1, SUITS[SUIT_SIGNS.indexOf(suit) % SUITS.length]);
}
