import { cardName, CARDS, face, twinsOf, type Card, type Face } from './cards.js';
import { counted, fail, FortyThievesError, mustBe, WHOLE_NUMBER } from './errors.js';
import { isCount } from './limits.js';
import {
  cardText,
  EMPTY_FOUNDATION,
  FACE_DOWN_MARK,
  failAt,
  lineText,
  noSuchPile,
  readLines,
  signsOn,
  type Line,
} from './position-text.js';
import {
  allowsPass,
  formatRules,
  namesGame,
  parseRules,
  RULES,
  tableOf,
  type Rules,
  type RulesInput,
} from './rules.js';
import { checkState, FOUNDATIONS, laidOut, type Pile, type State } from './state.js';

/** Writes a position as text, which {@link parsePosition} reads back. The move count is not part of it. */
export function formatPosition(state: State): string {
  checkState(state);
  const tops = state.foundations.map((cards) => (cards.length ? cardText(cards[cards.length - 1]) : EMPTY_FOUNDATION));
  return [
    lineText('rules', [formatRules(state.rules)]),
    lineText('foundations', tops),
    lineText('stock', state.stock.map(cardText).reverse()),
    lineText('waste', state.waste.map(cardText)),
    lineText('pass', [`${state.pass}`]),
    ...state.columns.map((cards, index) => lineText(`${index + 1}`, columnWords(cards, state.faceDown?.[index]))),
  ].join('\n');
}

function columnWords(cards: Pile, faceDown = 0): string[] {
  const words = cards.map(cardText);
  if (faceDown > 0) words.splice(faceDown, 0, FACE_DOWN_MARK);
  return words;
}

/** The same position with no comments or stray spaces. Lines keep their order, on which the twins' ids depend. */
export function tidyPosition(text: string, rules: Rules): string {
  const tidyLine = ({ label, words }: Line): string => {
    // A game of plain Forty Thieves has a version 1 save, whose readers know no other game's name.
    const isRenamed = label === 'rules' && namesGame(words.join(' '));
    return lineText(label, isRenamed ? [formatRules(rules)] : words);
  };
  return readLines(text).map(tidyLine).join('\n');
}

/**
 * Reads a position as people type it. `rules` wins over the text's own `rules:` line; with neither, they are Standard.
 * @throws {FortyThievesError} `bad-position`, which names the line and the card; `bad-rules`; `too-large`
 */
export function parsePosition(text: string, rules?: RulesInput): State {
  const lines = readLines(text);
  const rulesLine = lines.find(({ label }) => label === 'rules');
  const written = rulesLine ? readRules(rulesLine) : RULES.standard;
  const layout = new Layout(rules === undefined ? written : parseRules(rules));
  for (const line of lines) layout.read(line);
  return layout.finish();
}

function readRules(line: Line): Rules {
  try {
    return parseRules(line.words.join(' '));
  } catch (error) {
    if (error instanceof FortyThievesError) failAt(line.number, error.message);
    throw error;
  }
}

/** A table that is being laid out, line by line. */
class Layout {
  readonly #rules: Rules;
  readonly #unnamed = new Set(CARDS);
  readonly #columns: Card[][];
  readonly #faceDown: number[];
  readonly #foundations: Card[][] = FOUNDATIONS.map(() => []);
  #stock: Card[] = [];
  #waste: Card[] = [];
  #pass = 1;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.#columns = Array.from({ length: tableOf(rules).columns }, () => []);
    this.#faceDown = this.#columns.map(() => 0);
  }

  read(line: Line): void {
    if (line.label === 'foundations') this.#readFoundations(line);
    else if (line.label === 'stock') this.#stock = this.#readCards(line).reverse();
    else if (line.label === 'waste') this.#waste = this.#readCards(line);
    else if (line.label === 'pass') this.#readPass(line);
    else if (line.label !== 'rules') this.#readColumn(line);
  }

  finish(): State {
    const missing = [...this.#unnamed].map(cardName);
    if (missing.length) {
      const names = missing.slice(0, 5).join(', ') + (missing.length > 5 ? ` and ${missing.length - 5} more` : '');
      fail('bad-position', `The position is missing ${missing.length} of its cards: ${names}`);
    }
    return laidOut({
      rules: this.#rules,
      columns: this.#columns,
      faceDown: this.#faceDown,
      foundations: this.#foundations,
      stock: this.#stock,
      waste: this.#waste,
      pass: this.#pass,
    });
  }

  /** The first of the twins that has not been named yet. */
  #take(line: Line, sign: Face | string): Card {
    if (typeof sign === 'string') failAt(line.number, `"${sign}" is not a card such as 7H`);
    const card = twinsOf(sign).find((twin) => this.#unnamed.has(twin));
    if (!card) failAt(line.number, `a third ${cardName(sign)}`);
    this.#unnamed.delete(card);
    return card;
  }

  #readCards(line: Line): Card[] {
    return Array.from(signsOn(line), (sign) => this.#take(line, sign));
  }

  #readColumn(line: Line): void {
    const { columns, faceDown: most } = tableOf(this.#rules);
    const index = Number(line.label) - 1;
    if (index >= columns) {
      failAt(line.number, `${noSuchPile(lineText(line.label, line.words))}. These rules have ${columns} columns`);
    }
    const cards = this.#columns[index];
    let faceDown = 0;
    for (const sign of signsOn(line)) {
      if (sign === FACE_DOWN_MARK && most === 0) failAt(line.number, 'these rules deal no card face down');
      if (sign === FACE_DOWN_MARK) faceDown = cards.length;
      else cards.push(this.#take(line, sign));
    }
    if (faceDown > most) failAt(line.number, `these rules deal only ${counted(most, 'card')} of a column face down`);
    if (faceDown > 0 && faceDown === cards.length) failAt(line.number, 'the top card of a column must be face up');
    this.#faceDown[index] = faceDown;
  }

  #readFoundations(line: Line): void {
    let index = 0;
    for (const top of signsOn(line)) {
      const cards = this.#foundations[index++] ?? failAt(line.number, 'more than 8 foundations');
      if (top === EMPTY_FOUNDATION) continue;
      if (top === FACE_DOWN_MARK) failAt(line.number, 'only a column has face-down cards');
      for (let rank = 1; rank <= top.rank; rank++) cards.push(this.#take(line, face(rank, top.suit)));
    }
  }

  #readPass(line: Line): void {
    const text = line.words.join(' ');
    const pass = Number(text);
    if (!/^\d+$/.test(text) || !isCount(pass)) failAt(line.number, mustBe('the pass', WHOLE_NUMBER, text));
    if (!allowsPass(this.#rules, pass)) {
      failAt(line.number, mustBe('the pass', `at most ${this.#rules.passes} under these rules`, pass));
    }
    this.#pass = pass;
  }
}
