import { cardName, CARDS, KING, PACK, SUITS, type Card } from './cards.js';
import { fail, mustBe, quote, WHOLE_NUMBER } from './errors.js';
import { checkText, isCount } from './limits.js';
import { allowsPass, formatRules, parseRules, RULES, type Rules, type RulesInput } from './rules.js';
import { COLUMNS, FOUNDATIONS, laidOut, type Pile, type State } from './state.js';

const RANK_LETTERS = 'A23456789TJQK';
/** Letters, solid symbols and hollow symbols, each in the order of `SUITS`. */
const SUIT_SIGNS = 'CSHD♣♠♥♦♧♤♡♢';

interface Line {
  readonly number: number;
  readonly label: string;
  readonly words: readonly string[];
}

const cardText = (card: Card): string => RANK_LETTERS[card.rank - 1] + SUIT_SIGNS[SUITS.indexOf(card.suit)];
const lineText = (label: string, words: readonly string[]): string => [`${label}:`, ...words].join(' ');

/** Writes a position as text, which {@link parsePosition} reads back. The move count is not part of it. */
export function formatPosition(state: State): string {
  const tops = state.foundations.map((cards) => (cards.length ? cardText(cards[cards.length - 1]) : '-'));
  return [
    lineText('rules', [formatRules(state.rules)]),
    lineText('foundations', tops),
    lineText('stock', state.stock.map(cardText).reverse()),
    lineText('waste', state.waste.map(cardText)),
    lineText('pass', [`${state.pass}`]),
    ...state.columns.map((cards, index) => lineText(`${index + 1}`, cards.map(cardText))),
  ].join('\n');
}

/** The same position with no comments or stray spaces. Lines keep their order, on which the twins' ids depend. */
export function tidyPosition(text: string): string {
  return readLines(text)
    .map(({ label, words }) => lineText(label, words))
    .join('\n');
}

/**
 * Reads a position as people type it. `rules` wins over the text's own `rules:` line; with neither, they are Standard.
 * @throws {FortyThievesError} `bad-position`, which names the line and the card; `bad-rules`; `too-large`
 */
export function parsePosition(text: string, rules?: RulesInput): State {
  const lines = readLines(text);
  const unnamed = new Set(CARDS);
  const piles: Partial<Record<string, Pile>> = {};
  let foundations: Pile[] = [];
  let written = RULES.standard;

  for (const line of lines) {
    const take = (id: number): Card => {
      const card = [CARDS[id], CARDS[id + PACK]].find((twin) => unnamed.delete(twin));
      return card ?? failAt(line.number, `a third ${cardName(CARDS[id])}`);
    };
    if (line.label === 'rules') written = readRules(line);
    else if (line.label === 'foundations') foundations = readFoundations(line).map((ids) => ids.map(take));
    else if (line.label !== 'pass') piles[line.label] = line.words.map((word) => take(readCard(line, word)));
  }
  checkAllNamed([...unnamed]);

  const chosen = rules === undefined ? written : parseRules(rules);
  const passLine = lines.find(({ label }) => label === 'pass');
  return laidOut({
    rules: chosen,
    columns: COLUMNS.map((_, index) => piles[index + 1] ?? []),
    foundations: FOUNDATIONS.map((_, index) => foundations[index] ?? []),
    stock: [...(piles.stock ?? [])].reverse(),
    waste: piles.waste ?? [],
    pass: passLine ? readPass(passLine, chosen) : 1,
  });
}

function failAt(line: number, problem: string): never {
  fail('bad-position', `Line ${line}: ${problem}`);
}

function readLines(text: string): Line[] {
  checkText(text, 'position');
  const lines: Line[] = [];
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const number = index + 1;
    // NFKC folds full-width letters. Phones add a variation selector to suit symbols, and editors invisible marks.
    const content = raw
      .split('#')[0]
      .normalize('NFKC')
      .replace(/\p{DI}/gu, '')
      .trim();
    if (!content) return;

    const match = /^(?:(rules|foundations|stock|waste|pass)|(?:column[ -]?)?(10|[1-9]))\s*:(.*)$/is.exec(content);
    if (!match) failAt(number, `${quote(content)} must begin with a pile, such as "stock:" or "1:"`);
    const label = (match[1] ?? match[2]).toLowerCase();
    if (lines.some((line) => line.label === label)) failAt(number, `a second line for "${label}:"`);
    // A space may stand between a rank and its suit symbol.
    const words = match[3].replace(/\s(?=[♠-♧])/g, '').match(/[^\s,;]+/g) ?? [];
    lines.push({ number, label, words });
  });
  return lines;
}

/** The id of the card's twin in the first pack. */
function readCard(line: Line, word: string): number {
  const signs = word.toUpperCase().replace('10', 'T');
  const rank = RANK_LETTERS.indexOf(signs[0]);
  const suit = SUIT_SIGNS.indexOf(signs[1]);
  if (signs.length !== 2 || rank < 0 || suit < 0) {
    failAt(line.number, `${quote(word)} is not a card such as 7H`);
  }
  return (suit % SUITS.length) * KING + rank;
}

function readFoundations(line: Line): number[][] {
  if (line.words.length > FOUNDATIONS.length) failAt(line.number, 'more than 8 foundations');
  return line.words.map((word) => {
    if (/^[-–—]$/.test(word)) return [];
    const top = readCard(line, word);
    const ace = top - (top % KING);
    return Array.from({ length: top - ace + 1 }, (_, step) => ace + step);
  });
}

function readRules(line: Line): Rules {
  try {
    return parseRules(line.words.join(' '));
  } catch (error) {
    return failAt(line.number, (error as Error).message);
  }
}

function readPass(line: Line, rules: Rules): number {
  const text = line.words.join(' ');
  const pass = +text;
  if (!isCount(pass)) failAt(line.number, mustBe('the pass', WHOLE_NUMBER, text));
  if (!allowsPass(rules, pass))
    failAt(line.number, mustBe('the pass', `at most ${rules.passes} under these rules`, pass));
  return pass;
}

function checkAllNamed(missing: readonly Card[]): void {
  if (!missing.length) return;
  const names = missing.slice(0, 5).map(cardName).join(', ');
  fail('bad-position', `The position is missing ${missing.length} of its cards: ${names}${missing[5] ? '…' : ''}`);
}
