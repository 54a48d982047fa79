import { formatRules, type Rules } from 'forty-thieves';

/** A place in storage for one game. A game is only ever replaced by one in the same slot. */
export type Slot =
  /** The game of a page that names no deal, under the page's rules. */
  | { readonly kind: 'ordinary'; readonly rules: Rules }
  /** The game that a player deals on a page that does name one. */
  | { readonly kind: 'aside'; readonly rules: Rules }
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'named'; readonly deal: string; readonly rules: Rules }
  /** `position` is as `formatPosition` writes it. */
  | { readonly kind: 'position'; readonly position: string }
  | { readonly kind: 'practice' }
  | { readonly kind: 'shared'; readonly digest: string }
  /** A game whose own slot has been taken by another tab, device or import. */
  | { readonly kind: 'spare'; readonly id: string };

/** A slot's name in storage. The `seat` tells apart the tables of one page that would otherwise share it. */
export function slotName(seat: number, slot: Slot): string {
  switch (slot.kind) {
    case 'ordinary':
      return `${seat}:${formatRules(slot.rules)}`;
    case 'aside':
      return `${seat}:${formatRules(slot.rules)}:aside`;
    case 'daily':
      return `${seat}:daily:${slot.date}`;
    case 'named':
      return `${seat}:deal:${slot.deal}:${formatRules(slot.rules)}`;
    case 'position':
      return `${seat}:position:${slot.position}`;
    case 'practice':
      return `${seat}:practice`;
    case 'shared':
      return `${seat}:shared:${slot.digest}`;
    case 'spare':
      return `${seat}:spare:${slot.id}`;
  }
}
