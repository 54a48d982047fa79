import { cardsIn, topRun, type Card, type Change, type PileId, type State } from 'forty-thieves';
import type { Context } from '../context.js';
import { fill, html, px, setParts, setStyle, svg } from '../dom.js';
import { icon, ICONS } from '../icons.js';
import { canDraw, cardAt, kindOf, PILES, range, type Held } from '../piles.js';
import { drawArrow } from './arrow.js';
import { drawAceMark } from './card-art.js';
import { paintCard } from './card.js';
import { celebrate } from './celebration.js';
import { spread, type Layout, type Point } from './layout.js';
import type { Marks } from './marks.js';

/** The cards as they are seen. It takes no input and has no voice: the pile buttons do both. */
export interface Picture {
  readonly element: HTMLElement;
  arrange(layout: Layout): void;
  paint(state: State, marks: Marks, changes?: readonly Change[]): void;
  /** Carries cards `offset` away from where they lie, until they are next painted. */
  carry(state: State, held: Held, offset: Point): void;
}

const translation = ({ x, y }: Point): string => `translate(${px(x)},${px(y)})`;

/** Stacking order, above any card at rest. */
const FLYING = 200;
const CARRIED = 600;

/** Automatic moves leave one after another, but never take longer than this in all. */
const CASCADE_MS = 1000;

export function createPicture(context: Context): Picture {
  const slots = new Map(PILES.map((pile) => [pile, html('div', { part: 'slot' })]));
  const cards = range(104).map(() => html('div', 'card down'));
  const arrow = svg('svg', { part: 'arrow' });
  const element = html('div', { class: 'picture', 'aria-hidden': true }, ...slots.values(), ...cards, arrow);
  const lastPile: PileId[] = [];
  const lastPose: string[] = [];
  let layout: Layout;
  let celebration: Animation[] = [];

  function pose(card: Card, point: Point, layer: number, wait = 0): void {
    const transform = translation(point);
    if (lastPose[card.id] === transform + layer) return;
    lastPose[card.id] = transform + layer;
    setStyle(cards[card.id], { transform, 'z-index': layer, 'transition-delay': `${wait}ms` });
  }

  function paintPile(state: State, pile: PileId, { held, cursor }: Marks, waits?: Map<number, number>): void {
    const points = spread(layout, state, pile);
    const lifted = held?.from === pile ? (held.count ?? topRun(state, pile).length) : 0;
    cardsIn(state, pile).forEach((card, index) => {
      const depth = points.length - index;
      const node = cards[card.id];
      const down = pile === 'stock';
      const flying = lastPile[card.id] !== pile || depth <= lifted;
      const hidden = points[index].x === points[index + 1]?.x && points[index].y === points[index + 1].y;
      lastPile[card.id] = pile;
      // A stock card has no face and no place in the stack, so the page's source does not give the order away.
      if (!down) paintCard(node, card, context.words, layout.bold);
      const focused = cursor?.from === pile && cursor.count === depth;
      setParts(
        node,
        'card',
        down ? 'down' : card.suit,
        hidden && !down && 'under',
        depth <= lifted && 'held',
        focused && 'cursor',
      );
      pose(card, points[index], down ? 0 : 1 + index + (flying ? FLYING : 0), waits?.get(card.id));
    });
  }

  function paintStock(state: State): void {
    const slot = slots.get('stock')!;
    const { length } = state.stock;
    setParts(slot, 'slot', length > 0 && 'back');
    fill(slot, length ? html('b', {}, `${length}`) : icon(canDraw(state) ? ICONS.redeal : ICONS.cross));
  }

  function paintHint(state: State, { hint }: Marks): void {
    const centre = (pile: PileId, depth: number): Point => {
      const { x, y } = spread(layout, state, pile).at(-depth) ?? layout.homes.get(pile)!;
      const covered = depth > 1 && cardAt(state, pile);
      return { x: x + layout.cardWidth / 2, y: y + (covered ? layout.cardWidth / 4 : layout.cardHeight * 0.6) };
    };
    if (hint?.type !== 'move') fill(arrow);
    else fill(arrow, ...drawArrow(centre(hint.from, hint.count ?? 1), centre(hint.to as PileId, 1), layout.cardWidth));
  }

  return {
    element,
    arrange(next) {
      layout = next;
      for (const [pile, slot] of slots) {
        setStyle(slot, { transform: translation(layout.homes.get(pile)!) });
        if (kindOf(pile) === 'foundation') fill(slot, drawAceMark(context.words.index(1)));
      }
    },
    paint(state, marks, changes) {
      const waits = changes && cascade(changes);
      for (const pile of PILES) paintPile(state, pile, marks, waits);
      paintStock(state);
      paintHint(state, marks);
      if (!changes) return;
      for (const animation of celebration) animation.cancel();
      const won = changes.at(-1)?.type === 'won';
      celebration = won
        ? celebrate(
            state.foundations.flat().map(({ id }) => cards[id]),
            layout,
          )
        : [];
    },
    carry(state, { from, count = 1 }, offset) {
      const points = spread(layout, state, from).slice(-count);
      cardsIn(state, from)
        .slice(-count)
        .forEach((card, index) => {
          cards[card.id].classList.add('carried');
          pose(card, { x: points[index].x + offset.x, y: points[index].y + offset.y }, CARRIED + index);
        });
    },
  };
}

/** How long each card waits before it sets off. */
function cascade(changes: readonly Change[]): Map<number, number> {
  const step = Math.min(110, CASCADE_MS / changes.length);
  return new Map(
    changes.flatMap((change, order) =>
      change.type === 'moved' ? change.cards.map(({ id }) => [id, order * step]) : [],
    ),
  );
}
