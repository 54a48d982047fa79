// What the network is told about a table: how many cards, runs and columns there are of each kind. No kind names a
// suit. A card's "parent" is one that it builds on, and its "child" one that builds on it.
// Changing a feature calls for `npm run train:coach`.
import { DISTANCES, PARENTS, Traits, Twin, WAITS, bands, lowestBit } from './traits.js';
import { KING, SUITS, WASTE, faceAt, faceOf, rankOf, suitOf, twinOf, type Card, type Table } from './table.js';

const RANK_BAND = bands(5, 8, 11);
const RANK_BANDS = 4;
const WASTE_DEPTH = bands(1, 2, 4, 8);
const WASTE_DEPTHS = 5;
const WASTE_SIZE = bands(1, 3, 6, 10, 15, 21, 28);
const STOCK_SIZE = bands(1, 4, 9, 16, 25, 35, 45, 55);
const FOUNDATION_GAP = bands(1, 2, 4, 7);
/** For each set of ranks as bits, how many they are, up to three. */
const HOW_MANY = Uint8Array.from({ length: 1 << KING }, (_, ranks) => {
  const butOne = ranks & (ranks - 1);
  return Math.sign(ranks) + Math.sign(butOne) + Math.sign(butOne & (butOne - 1));
});

let features = 0;

/** Sets aside a feature for each combination of these many cases, and gives the number of the first. */
function group(...cases: number[]): number {
  const first = features;
  features += cases.reduce((product, count) => product * count, 1);
  return first;
}

// A column is a stack of runs. A run's level counts those above it; a "free" run has the column to itself.
const BURIED_BY_LEVEL_DISTANCE_TWIN = group(3, DISTANCES, 3);
const BURIED_BY_WAIT_RANK = group(WAITS, RANK_BANDS);
const BURIED_UNDER_HIGHER_BY_TWIN_UP = group(2);
const TOP_RUN_CARD_BY_FREE_RANK = group(2, RANK_BANDS);
const TOP_BY_FREE_DISTANCE = group(2, DISTANCES);
const TOP_BY_FREE_CHILDREN_REPEATED = group(2, 3, 2);
const COVERING_RUN_BY_LEVEL_PARENT_LONG = group(3, PARENTS, 2);
const COVERING_RUN_BY_WAIT_RANK = group(WAITS, RANK_BANDS);
const LOWEST_RUN_BY_LEVEL_PARENT = group(3, PARENTS);
const FREE_RUN_BY_RANK = group(KING);
const COLUMN_BY_HIDDEN_RUNS = group(4, 5);

const WASTE_BY_DEPTH_DISTANCE = group(WASTE_DEPTHS, DISTANCES);
const WASTE_BY_DEPTH_PARENT = group(WASTE_DEPTHS, PARENTS);
const WASTE_BY_RANK = group(KING);
const WASTE_BY_TWIN_WAIT = group(4, WAITS);
const WASTE_BY_HIGHER_ABOVE_TWIN_UP = group(4, 2);
const WASTE_BY_PARENT_ABOVE_CHILD_ABOVE = group(3, 3);

const SUIT_BY_GAP = group(5);
const CARDS_UP = group();
const EMPTY_COLUMNS = group(5);
const TENTHS_COMING_THAT_PLAY = group(8);
const WASTE_BY_SIZE = group(8);
const STOCK_BY_SIZE = group(9);
const REDEALS = group(3);
const COLUMNS = group(6);
const RUNS_MOVE_FREELY = group();
const MANY_PARENTS = group();

export const FEATURES = features;

/** The stages of a game, which the network weighs differently: four through the last pass, and any earlier pass. */
export const STAGES = 5;
const STAGE = bands(1, 16, 40);

export function stageOf(table: Table): number {
  return table.redeals > 0 ? STAGES - 1 : STAGE[table.stock];
}

/** For each suit, a bit for each rank that lies above in the pile that is being described. */
const above = new Int32Array(SUITS);

function clearAbove(): void {
  for (let suit = 0; suit < SUITS; suit++) above[suit] = 0;
}

/** Counts the features of a table, again and again as its cards move. */
export class Describer {
  /** Its length is rounded up, so that counts can be compared four at a time. */
  readonly counts = new Uint8Array(4 * Math.ceil(FEATURES / 4));
  readonly traits: Traits;
  private readonly table: Table;

  constructor(table: Table) {
    this.table = table;
    this.traits = new Traits(table);
  }

  describe(): void {
    this.counts.fill(0);
    this.traits.update();
    for (let pile = 0; pile < this.table.columns; pile++) this.describeColumn(pile);
    this.describeWaste();
    this.describeWhole();
  }

  private describeColumn(pile: number): void {
    const { counts, table, traits } = this;
    const { under } = table;
    const { distance, wait, twin } = traits;
    const hidden = Math.min(table.hidden[pile], 3);
    let runs = 0;
    clearAbove();
    for (let top = table.tops[pile]; top; runs++) {
      let base = top;
      while (table.buildsOn(base, under[base])) base = under[base];
      const beneath = under[base];
      const lowest = beneath === 0 && hidden === 0 ? 1 : 0;
      const kind = Math.min(runs, 2) * PARENTS + traits.parentOf(base);
      if (lowest) counts[LOWEST_RUN_BY_LEVEL_PARENT + kind]++;
      else counts[COVERING_RUN_BY_LEVEL_PARENT_LONG + kind * 2 + (base === top ? 0 : 1)]++;
      if (runs === 0) this.describeTopRun(pile, base, lowest);

      const level = Math.min(runs, 3) - 1;
      for (let card = top; card !== beneath; card = under[card]) {
        const face = faceOf(card);
        const rank = rankOf(card);
        if (runs === 0) counts[TOP_RUN_CARD_BY_FREE_RANK + lowest * RANK_BANDS + RANK_BAND[rank]]++;
        else {
          counts[BURIED_BY_LEVEL_DISTANCE_TWIN + (level * DISTANCES + distance[face]) * 3 + twin[face]]++;
          counts[BURIED_BY_WAIT_RANK + wait[face] * RANK_BANDS + RANK_BAND[rank]]++;
          if (above[suitOf(card)] >> (rank + 1))
            counts[BURIED_UNDER_HIGHER_BY_TWIN_UP + (twin[face] === Twin.up ? 1 : 0)]++;
        }
        above[suitOf(card)] |= 1 << rank;
      }
      top = beneath;
    }
    counts[COLUMN_BY_HIDDEN_RUNS + hidden * 5 + Math.min(runs, 4)]++;
  }

  private describeTopRun(pile: number, base: Card, free: number): void {
    const { counts, traits } = this;
    const { tops } = this.table;
    const top = tops[pile];
    let repeated = 0;
    for (let other = 0; other < pile; other++) if (tops[other] === twinOf(top)) repeated = 1;
    counts[TOP_BY_FREE_DISTANCE + free * DISTANCES + traits.distance[faceOf(top)]]++;
    counts[TOP_BY_FREE_CHILDREN_REPEATED + (free * 3 + traits.childrenComing[faceOf(top)]) * 2 + repeated]++;
    if (free) counts[FREE_RUN_BY_RANK + rankOf(base) - 1]++;
    else counts[COVERING_RUN_BY_WAIT_RANK + traits.wait[faceOf(base)] * RANK_BANDS + RANK_BAND[rankOf(base)]]++;
  }

  private describeWaste(): void {
    const { counts, table, traits } = this;
    const { under } = table;
    const { distance, wait, twin, inWaste } = traits;
    let size = 0;
    clearAbove();
    for (let card = table.tops[WASTE], last = 0; card; last = card, card = under[card]) {
      const face = faceOf(card);
      const rank = rankOf(card);
      const suit = suitOf(card);
      const depth = WASTE_DEPTH[size++];
      const twinPlace = twin[face] === Twin.seen && inWaste[twinOf(card)] ? Twin.seen + 1 : twin[face];
      // For a parent and for a child: 0 if none is above, 1 if one is, and 2 if one is next above.
      const partners = traits.amongPartners(above, suit);
      const parentAbove = table.buildsOn(card, last) ? 2 : (partners >> (rank + 1)) & 1;
      const childAbove = last > 0 && table.buildsOn(last, card) ? 2 : (partners >> (rank - 1)) & 1;
      counts[WASTE_BY_DEPTH_DISTANCE + depth * DISTANCES + distance[face]]++;
      counts[WASTE_BY_DEPTH_PARENT + depth * PARENTS + traits.parentOf(card)]++;
      counts[WASTE_BY_RANK + rank - 1]++;
      counts[WASTE_BY_TWIN_WAIT + twinPlace * WAITS + wait[face]]++;
      counts[
        WASTE_BY_HIGHER_ABOVE_TWIN_UP + HOW_MANY[above[suit] >> (rank + 1)] * 2 + (twinPlace === Twin.up ? 1 : 0)
      ]++;
      counts[WASTE_BY_PARENT_ABOVE_CHILD_ABOVE + parentAbove * 3 + childAbove]++;
      above[suit] |= 1 << rank;
    }
    counts[WASTE_BY_SIZE + WASTE_SIZE[size]]++;
  }

  private describeWhole(): void {
    const { counts, table, traits } = this;
    const { heights, coming } = table;
    let playable = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      const lower = heights[2 * suit];
      const higher = heights[2 * suit + 1];
      counts[SUIT_BY_GAP + FOUNDATION_GAP[higher - lower]]++;
      for (let ranks = traits.withExposedParent[suit] | (2 << lower) | (2 << higher); ranks; ranks &= ranks - 1) {
        playable += coming[faceAt(suit, lowestBit(ranks))];
      }
    }
    counts[CARDS_UP] = table.cardsUp >> 2;
    counts[EMPTY_COLUMNS + Math.min(counts[COLUMN_BY_HIDDEN_RUNS], 4)]++;
    counts[TENTHS_COMING_THAT_PLAY + Math.min(Math.floor((10 * playable) / Math.max(traits.allComing, 1)), 7)]++;
    counts[STOCK_BY_SIZE + STOCK_SIZE[table.stock]]++;
    counts[REDEALS + (table.redeals > 1 ? 2 : table.redeals)]++;
    counts[COLUMNS + WASTE - table.columns]++;
    counts[RUNS_MOVE_FREELY] = table.moves === 'runs' ? 1 : 0;
    counts[MANY_PARENTS] = (table.partners[0] >> 1) & 1;
  }
}
