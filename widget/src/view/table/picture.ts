import { cardsIn, type Card, type Change, type PileId, type Play, type State } from 'forty-thieves';
import type { Context } from '../../context.js';
import { fill, html, setAttribute, setParts, setStyle, svg } from '../../dom/nodes.js';
import { icon, ICONS } from '../../dom/icons.js';
import { canDraw, kindOf, PILES, type Held } from '../../piles.js';
import { drawArrow } from './arrow.js';
import { paintCard } from './card.js';
import { spread, type Layout, type Point } from './layout.js';
import type { Marks } from './marks.js';
import { allLanded, cascade, celebrate, FLYING, glide, motionWanted, translation, type Pose } from './motion.js';

/** The cards as they are seen. It takes no input and has no voice: the pile buttons do both. */
export interface Picture {
  readonly element: HTMLElement;
  arrange(layout: Layout): void;
  /** Paints `piles` anew. Without `changes`, cards take their places at once: they have not moved in the game. */
  paint(state: State, marks: Marks, piles: readonly PileId[], changes?: readonly Change[]): void;
  /** Carries cards `offset` away from where they lie, until their pile is next painted. */
  carry(state: State, held: Held, offset: Point): void;
}

export function createPicture(context: Context): Picture {
  const slots = new Map(PILES.map((pile) => [pile, html('div', { part: 'slot' })]));
  const arrow = svg('svg', { part: 'arrow' });
  const element = html('div', { class: 'picture', 'aria-hidden': true }, ...slots.values(), arrow);
  // By card id. A card gets a node when it is first seen, so the page's source does not give the stock away.
  const nodes: HTMLElement[] = [];
  const poses: Pose[] = [];
  let layout: Layout;
  let celebration: Animation[] = [];

  function place({ id }: Card, pose: Pose): void {
    poses[id] = pose;
    if (nodes[id]) setStyle(nodes[id], { transform: translation(pose), 'z-index': pose.layer });
  }

  function paintPile(state: State, pile: PileId, { held, cursor }: Marks, delays?: readonly number[]): void {
    const points = spread(layout, state, pile);
    const lifted = held?.from === pile ? held.count : 0;
    const down = pile === 'stock';
    // A card is buried only once the cards that cover it have landed.
    const wasBuried = allLanded() ? '.under' : '.buried';
    cardsIn(state, pile).forEach((card, index) => {
      const depth = points.length - index;
      const [point, above] = [points[index], points[index + 1]];
      const from = poses[card.id] ?? { ...layout.homes.get('stock')!, layer: 0 };
      const to = { ...point, layer: down ? 0 : 1 + index };
      const glides = delays && (from.x !== to.x || from.y !== to.y);
      const under = point.x === above?.x && point.y === above.y;
      const walked = cursor?.from === pile && cursor.count === depth;
      // Most cards are mostly covered, and drawing them whole would keep a slow phone waiting.
      const bare = depth <= lifted + 1 || glides || walked || state.status === 'won';
      if (down ? glides && nodes[card.id] : bare || !under) {
        nodes[card.id] ??= element.appendChild(html('div', { 'data-id': card.id }));
        paintCard(nodes[card.id], card, context.words, layout.bold, bare || pile === 'waste');
      }
      place(card, to);
      const node = nodes[card.id];
      if (!node) return;
      const buried = !bare && under && node.matches(wasBuried);
      setParts(
        node,
        'card',
        card.suit,
        down && 'down',
        under && 'under',
        depth <= lifted && 'held',
        walked && 'cursor',
      );
      if (buried) node.classList.add('buried');
      if (glides) glide(node, from, to, delays[card.id]);
    });
  }

  function paintStock(state: State): void {
    const slot = slots.get('stock')!;
    const { length } = state.stock;
    setParts(slot, 'slot', length > 0 && 'back');
    fill(slot, length ? html('b', {}, `${length}`) : icon(canDraw(state) ? ICONS.redeal : ICONS.cross));
  }

  function paintHint(state: State, hint?: Play): void {
    const { cardWidth, cardHeight } = layout;
    const centre = (pile: PileId, depth = 1): Point => {
      const { x, y } = spread(layout, state, pile).at(-depth) ?? layout.homes.get(pile)!;
      return { x: x + cardWidth / 2, y: y + (depth > 1 ? cardWidth / 4 : cardHeight * 0.6) };
    };
    fill(
      arrow,
      ...(hint?.type === 'move' ? drawArrow(centre(hint.from, hint.count), centre(hint.to as PileId), cardWidth) : []),
    );
  }

  return {
    element,
    arrange(next) {
      layout = next;
      for (const [pile, slot] of slots) {
        setStyle(slot, { transform: translation(layout.homes.get(pile)!) });
        setAttribute(slot, 'data-mark', kindOf(pile) === 'foundation' && context.words.index(1));
      }
    },
    paint(state, marks, piles, changes) {
      const delays = changes && motionWanted() ? cascade(changes) : undefined;
      for (const pile of piles) paintPile(state, pile, marks, delays);
      if (piles.includes('stock')) paintStock(state);
      paintHint(state, marks.hint);
      if (state.status !== 'won') for (const animation of celebration.splice(0)) animation.cancel();
      if (delays && changes!.at(-1)?.type === 'won') {
        celebration = celebrate(
          state.foundations.flat().map(({ id }) => nodes[id]),
          layout,
        );
      }
    },
    carry(state, { from, count = 1 }, offset) {
      const points = spread(layout, state, from).slice(-count);
      cardsIn(state, from)
        .slice(-count)
        .forEach((card, index) => {
          nodes[card.id].classList.add('carried');
          place(card, { x: points[index].x + offset.x, y: points[index].y + offset.y, layer: 3 * FLYING + index });
        });
    },
  };
}
