import { isRed, type Face, type Suit } from './cards.js';
import { fail, mustBe, quote } from './errors.js';
import { isBetween, isObject } from './limits.js';

/** The table that a game of the family is played on: how it is dealt, and how its columns build. */
export interface Variant {
  /** From 8 to 13. */
  readonly columns: number;
  /** How many cards each column is dealt, from 1 to 5. */
  readonly depth: number;
  /** How many of them lie face down: fewer than `depth`. */
  readonly faceDown: number;
  /** Columns build down in one suit, in alternate colours, or in any suit but that of the card beneath. */
  readonly build: 'suit' | 'alternate' | 'other-suit';
  /** Whether the eight aces begin on the foundations. */
  readonly acesUp: boolean;
}

export type Build = Variant['build'];

export const MAX_COLUMNS = 13;
const MIN_COLUMNS = 8;
const MAX_DEPTH = 5;

export const FORTY_THIEVES: Variant = Object.freeze({
  columns: 10,
  depth: 4,
  faceDown: 0,
  build: 'suit',
  acesUp: false,
});

const FIELDS = Object.keys(FORTY_THIEVES) as (keyof Variant)[];

const BUILDS: Record<Build, (suit: Suit, onto: Suit) => boolean> = {
  suit: (suit, onto) => suit === onto,
  alternate: (suit, onto) => isRed(suit) !== isRed(onto),
  'other-suit': (suit, onto) => suit !== onto,
};

export function suitBuildsOn(suit: Suit, onto: Suit, build: Build): boolean {
  return BUILDS[build](suit, onto);
}

/** Whether `card` may lie on `onto` in a column. */
export function buildsOn(card: Face, onto: Face, build: Build): boolean {
  return card.rank === onto.rank - 1 && suitBuildsOn(card.suit, onto.suit, build);
}

export function sameVariant(one: Variant, other: Variant): boolean {
  return FIELDS.every((field) => one[field] === other[field]);
}

/** A frozen copy of a variant, if it is within the limits. */
export function checkedVariant(value: unknown): Variant {
  if (!isObject(value)) wrong('variant', 'an object', value);
  const { columns, depth, faceDown, build, acesUp, ...others } = value;
  // To ignore a field would deal another game than the one that was meant.
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) fail('bad-rules', `A variant has ${FIELDS.join(', ')}, but no ${quote(unknown)}.`);

  if (!isBetween(columns, MIN_COLUMNS, MAX_COLUMNS)) wrong('columns', `from ${MIN_COLUMNS} to ${MAX_COLUMNS}`, columns);
  if (!isBetween(depth, 1, MAX_DEPTH)) wrong('depth', `from 1 to ${MAX_DEPTH}`, depth);
  if (!isBetween(faceDown, 0, depth - 1)) wrong('faceDown', `from 0 to ${depth - 1}, less than the depth`, faceDown);
  if (!isBuild(build)) wrong('build', `one of ${Object.keys(BUILDS).join(', ')}`, build);
  if (typeof acesUp !== 'boolean') wrong('acesUp', 'true or false', acesUp);
  return Object.freeze({ columns, depth, faceDown, build, acesUp });
}

function isBuild(value: unknown): value is Build {
  return typeof value === 'string' && Object.hasOwn(BUILDS, value);
}

function wrong(field: string, expected: string, found: unknown): never {
  fail('bad-rules', mustBe(`"${field}"`, expected, found));
}

const VARIANT_TEXT = /^(\d+)x(\d+)(?:-down(\d+))?(?:-(suit|alternate|other-suit))?(-aces)?$/;

/** A variant as text, such as `8x5` or `9x5-down2-alternate-aces`. */
export function formatVariant({ columns, depth, faceDown, build, acesUp }: Variant): string {
  const parts = [`${columns}x${depth}`];
  if (faceDown > 0) parts.push(`down${faceDown}`);
  if (build !== 'suit') parts.push(build);
  if (acesUp) parts.push('aces');
  return parts.join('-');
}

/** Undefined if the text does not have the form that {@link formatVariant} writes. */
export function parseVariant(text: string): Variant | undefined {
  const match = VARIANT_TEXT.exec(text);
  if (!match) return undefined;
  const [, columns, depth, faceDown = '0', build = 'suit', aces] = match;
  return checkedVariant({
    columns: Number(columns),
    depth: Number(depth),
    faceDown: Number(faceDown),
    build,
    acesUp: aces !== undefined,
  });
}
