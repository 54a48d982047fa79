import type { Card } from 'forty-thieves';
import { px } from '../../dom/nodes.js';
import { Backs } from './backs.js';
import { shifted, type Point } from './geometry.js';
import { tableGround, WasteGround } from './grounds.js';
import { entrance, journeyFrom, type Passage } from './journeys.js';
import { statesOf, type Cards } from './marks.js';
import { celebrate, type Script } from './motion.js';
import type { Glide } from './mover.js';
import { pileIn, type LaidPile, type Scene } from './scene.js';
import { Sprite, type Ground } from './sprite.js';

/** The cards that a pointer has taken off their pile. */
interface Carried extends Cards {
  readonly offset: Point;
}

/** Paints the cards of a scene, and moves them from one scene to the next. */
export class CardPainter {
  readonly #table: Ground;
  readonly #labelOf: (card: Card) => string;
  readonly #backs: Backs;
  readonly #waste: WasteGround;
  readonly #sprites = new Map<number, Sprite>();
  #scene: Scene | undefined;
  #carried: Carried | undefined;
  #celebration: Animation[] | undefined;

  constructor(element: HTMLElement, labelOf: (card: Card) => string) {
    this.#table = tableGround(element);
    this.#waste = new WasteGround(element);
    this.#backs = new Backs(element);
    this.#labelOf = labelOf;
  }

  /** Paints those of the scene's piles that are `stale`. Without a `script`, cards take their places at once. */
  paint(scene: Scene, stale: readonly LaidPile[], script?: Script): void {
    const before = this.#scene;
    const changed = scene.state !== before?.state;
    const afresh = script?.dealing || scene.piles.length !== before?.piles.length;
    const everyPile = afresh || (changed && (this.#celebration || this.#carried || script?.won));
    this.#scene = scene;
    // Carried cards that the hand has let go of, as with Escape, go back at once.
    if (before?.marks.held && !scene.marks.held && !changed) this.#carried = undefined;
    if (changed) {
      this.#carried = undefined;
      this.#celebration?.forEach((animation) => animation.cancel());
      this.#celebration = script?.won ? [] : undefined;
    }
    if (afresh) {
      for (const sprite of this.#sprites.values()) sprite.remove();
      this.#backs.clear();
    }
    for (const pile of everyPile ? scene.piles : stale)
      this.#paintPile(scene, pile, script && { before, scene, script });
    if (changed && script?.won) {
      const cards = scene.state.foundations.flat().map((card) => this.#spriteOf(card).element);
      this.#celebration = celebrate(cards, scene.layout);
    }
  }

  /** Carries cards `offset` away from where they lie, until they are released or the position changes. */
  carry(cards: Cards, offset: Point): void {
    this.#carried = { ...cards, offset };
    this.#repaint(({ spot }) => spot.pile === cards.from);
  }

  /** Lets carried cards go back to their pile. */
  release(script?: Script): void {
    const from = this.#carried?.from;
    this.#carried = undefined;
    this.#repaint(({ spot }) => spot.pile === from, script);
  }

  leave(): void {
    for (const sprite of this.#sprites.values()) sprite.cancelTakeOff();
  }

  #repaint(wanted: (pile: LaidPile) => boolean, script?: Script): void {
    const scene = this.#scene;
    const pile = scene?.piles.find(wanted);
    if (scene && pile) this.#paintPile(scene, pile, script && { before: scene, scene, script });
  }

  #spriteOf(card: Card): Sprite {
    const sprite = this.#sprites.get(card.id) ?? new Sprite(card);
    this.#sprites.set(card.id, sprite);
    return sprite;
  }

  #glideOf(pile: LaidPile, index: number, ground: Ground, passage: Passage): Glide | undefined {
    const [card, { place, shows }] = [pile.cards[index], pile.poses[index]];
    const sprite = shows === 'back' ? undefined : this.#sprites.get(card.id);
    if (sprite?.isAt(ground, place)) return undefined;
    const from = sprite?.now();
    return from ? journeyFrom(from, card, pile, passage) : entrance(pile, index, passage);
  }

  #paintPile(scene: Scene, pile: LaidPile, passage?: Passage): void {
    const { layout, marks } = scene;
    const { spot, cards, poses } = pile;
    const carried = this.#carried?.from === spot.pile ? this.#carried : undefined;
    const resting = cards.length - (carried?.count ?? 0);
    const inWaste = spot.kind === 'waste';
    const grounds = cards.map((_, at) => (inWaste && at < cards.length - 1 ? this.#waste : this.#table));
    if (inWaste) this.#waste.moveTo(layout.waste.first, !!passage);
    const glides = cards.map((_, at) =>
      passage && at < resting ? this.#glideOf(pile, at, grounds[at], passage) : undefined,
    );
    const flying = cards.map(({ id }, at) => {
      const sprite = this.#sprites.get(id);
      return !!glides[at] || (!!sprite?.gliding && sprite.isAt(grounds[at], poses[at].place));
    });
    // A card is buried only once the cards that cover it have landed.
    const firstKept = this.#celebration ? 0 : Math.min(cards.length - 2, flying.lastIndexOf(false));

    cards.forEach((card, at) => {
      const [pose, glide] = [poses[at], glides[at]];
      const buried = pose.shows === 'nothing' && !flying[at] && (spot.kind === 'stock' || at < firstKept);
      if (pose.shows === 'back') this.#backs.show(spot.pile, at, pose.place, glide);
      if (pose.shows === 'back' || buried) return this.#sprites.get(card.id)?.remove();

      const sprite = this.#spriteOf(card);
      const uncovered = at === resting - 1 || (sprite.open && flying[at + 1]);
      const whole = pose.shows === 'nothing' || (uncovered && spot.kind === 'column');
      const { index, stacked = false } = whole ? poses[cards.length - 1] : pose;
      const shows = whole ? 'face' : pose.shows;
      sprite.draw(
        { label: this.#labelOf(card), bold: layout.bold, shows, index: px(index), stacked },
        statesOf(marks, pile, at),
      );
      const landed = (): void => this.#repaint((now) => now.cards.some(({ id }) => id === card.id));
      if (carried && at >= resting) sprite.lift(this.#table, shifted(pose.place, carried.offset), at);
      else if (glide) sprite.glide(grounds[at], pose.place, { ...glide, landed });
      else if (!flying[at]) sprite.put(grounds[at], pose.place, 1 + at);
    });

    const lay = passage?.before && pileIn(passage.before, spot.pile)?.cards;
    const turnsAt = (at: number): number | undefined => passage?.script.revealed.get(lay?.[at]?.id ?? -1);
    this.#backs.keep(spot.pile, poses.filter(({ shows }) => shows === 'back').length, turnsAt);
  }
}
