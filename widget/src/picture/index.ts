import { FortyThievesError, type PileId, type State } from 'forty-thieves';
import { describe } from './describe.js';
import { COLOURS, drawArrow, drawBack, drawFace, drawNumber, drawSlot } from './draw.js';
import { CARD, layOut, type LaidPile, type Layout } from './layout.js';
import { escaped, tag } from './markup.js';

/** What a picture points out, and how large it is. */
export interface PictureOptions {
  /** In pixels, 800 by default. The height follows from the position. Small pictures have larger ranks. */
  readonly width?: number;
  /** The ids of cards to mark. One that does not show gets no mark. */
  readonly marks?: readonly number[];
  /** Each goes from the top card of one pile to that of another. */
  readonly arrows?: readonly { readonly from: PileId; readonly to: PileId }[];
  /** The picture's name, for a reader who cannot see it. */
  readonly title?: string;
  /** Its text alternative. By default, all that it shows, in English. */
  readonly description?: string;
}

const CARDS = 104;
/** Cards narrower than this, in pixels, have no room for pips. */
const SMALLEST_CLASSIC = 52;

function refuse(message: string): never {
  throw new FortyThievesError('bad-options', message);
}

function check({ width, marks, arrows, title, description = '' }: PictureOptions): void {
  const isId = (id: number): boolean => Number.isInteger(id) && id >= 0 && id < CARDS;
  if (!Number.isFinite(width) || Number(width) < 1) refuse('"width" must be a number of pixels, from 1.');
  if (!Array.isArray(marks) || !marks.every(isId)) refuse('"marks" must be a list of card ids, from 0 to 103.');
  if (!Array.isArray(arrows)) refuse('"arrows" must be a list of { from, to }.');
  if (typeof title !== 'string' || typeof description !== 'string') refuse('"title" and "description" must be text.');
}

function pileNamed({ piles }: Layout, name: unknown, end: string): LaidPile {
  const found = piles.find(({ pile }) => pile === name);
  return found ?? refuse(`An arrow’s "${end}" must be a pile of this table, such as waste, column-1 or foundation-1.`);
}

/**
 * The table as the text of an SVG picture. It needs no DOM. Cards in the stock and those that lie face down are neither
 * drawn nor named, so the text gives none away.
 * @throws {FortyThievesError} `bad-position`, `bad-options`
 */
export function renderSvg(state: State, options: PictureOptions = {}): string {
  const {
    width = 800,
    marks = [],
    arrows = [],
    title = 'A position in Forty Thieves solitaire',
    description,
  } = options ?? {};
  check({ width, marks, arrows, title, description });
  const layout = layOut(state);
  const marked = new Set(marks);
  const ends = arrows.map((arrow) => [pileNamed(layout, arrow?.from, 'from'), pileNamed(layout, arrow.to, 'to')]);
  const scale = width / layout.width;
  const bold = CARD.width * scale < SMALLEST_CLASSIC;

  function drawPile({ pile, home, cards }: LaidPile): string {
    const column = /^column-(\d+)/.exec(pile)?.[1];
    const drawn = cards.map((placed) =>
      placed.card
        ? drawFace(placed, placed.card, placed.shows, { bold, marked: marked.has(placed.card.id) })
        : drawBack(placed, pile === 'stock' ? state.stock.length : undefined),
    );
    return (column ? drawNumber(home, Number(column), bold) : '') + (drawn.join('') || drawSlot(home));
  }

  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      role: 'img',
      width,
      height: Math.ceil(layout.height * scale),
      viewBox: `0 0 ${layout.width} ${layout.height}`,
      direction: 'ltr',
      'font-family': 'system-ui, Arial, sans-serif',
      'font-weight': 700,
      'text-anchor': 'middle',
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    tag('title', {}, escaped(title)),
    tag('desc', {}, escaped(description ?? describe(state, layout, marked, ends))),
    tag('rect', { width: layout.width, height: layout.height, rx: 14, fill: COLOURS.felt }),
    ...layout.piles.map(drawPile),
    ends
      .map(([from, to]) => drawArrow(from.cards.at(-1) ?? from.home, to.cards.at(-1) ?? to.home, layout.height))
      .join(''),
  );
}
