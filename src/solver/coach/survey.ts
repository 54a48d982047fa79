import { lowestBit } from '../search/packing.js';
import * as feature from './features.js';
import { KING, SUITS, WASTE, faceAt, faceOf, rankOf, suitOf, type Card, type Table } from './table.js';
import { Traits, Twin } from './traits.js';

const heightOf = (card: Card): number => (rankOf(card) - 7) / 6;

/** Counts the features of a table, again and again as its cards move. */
export class Survey {
  readonly amounts = new Float64Array(feature.FEATURES);
  readonly traits: Traits;
  private readonly table: Table;
  /** For each suit, a bit for each rank that lies higher up in the pile that is being counted. */
  private readonly above = new Int32Array(SUITS);

  constructor(table: Table) {
    this.table = table;
    this.traits = new Traits(table);
  }

  count(): void {
    this.amounts.fill(0);
    this.traits.update();
    let empty = 0;
    for (let pile = 0; pile < this.table.columns; pile++) {
      if (this.table.tops[pile] || this.table.hidden[pile]) this.countColumn(pile);
      else empty++;
    }
    this.countWaste();
    this.countWhole(empty);
  }

  private countCard(place: number, card: Card): void {
    const { amounts, traits } = this;
    const face = faceOf(card);
    const rank = rankOf(card);
    amounts[place + feature.CARD] += 1;
    amounts[place + feature.HEIGHT] += heightOf(card);
    amounts[place + feature.NEAR] += traits.nearness[face];
    amounts[place + feature.READY] += traits.readiness[face];
    amounts[place + feature.CHILD_COMING] += traits.childComing[face];
    amounts[place + feature.PARENT_COMING] += traits.parentComing[face];
    if (traits.twin[face] === Twin.up) amounts[place + feature.TWIN_UP] += 1;
    else if (traits.twin[face] === Twin.coming) amounts[place + feature.TWIN_COMING] += 1;
    if (rank === KING) amounts[place + feature.IS_KING] += 1;
    else if ((traits.withParentOnTop[suitOf(card)] >> rank) & 1) amounts[place + feature.PARENT_ON_TOP] += 1;
    else if ((traits.withParentInColumn[suitOf(card)] >> rank) & 1) amounts[place + feature.PARENT_COVERED] += 1;
  }

  /** A rough chance that a card will soon find a place. */
  private chanceToLeave(card: Card): number {
    const { traits } = this;
    if ((traits.withParentOnTop[suitOf(card)] >> rankOf(card)) & 1) return 0.9;
    const face = faceOf(card);
    const near = traits.nearness[face];
    return 1 - (0.9 - 0.3 * traits.parentComing[face]) * (1 - near * near);
  }

  private countColumn(pile: number): void {
    const { amounts, table, traits, above } = this;
    const { under } = table;
    const hidden = table.hidden[pile];
    let runs = 0;
    let covering = 0;
    let mayClear = 1 / (1 + hidden * hidden);
    let withRoom = mayClear;
    for (let suit = 0; suit < SUITS; suit++) above[suit] = 0;

    for (let top = table.tops[pile]; top; runs++) {
      let base = top;
      let length = 1;
      for (; table.buildsOn(base, under[base]); length++) base = under[base];
      if (runs === 0) {
        this.countTopRun(top, base, length, !under[base] && !hidden);
        covering = length;
      } else {
        this.countCard(feature.BASE_OF_BURIED_RUN, base);
        amounts[feature.BURIED_FURTHER_CARDS] += length - 1;
        amounts[feature.BURIED_NEAR_BY_RUNS_ABOVE] += traits.nearness[faceOf(top)] * (runs - 1);
        if (covering > 1) amounts[feature.BURIED_UNDER_LONG_RUN] += 1;
        if (above[suitOf(top)] >> (rankOf(top) + 1)) amounts[feature.BURIED_UNDER_HIGHER] += 1;
        if ((above[suitOf(top)] >> rankOf(top)) & 1) amounts[feature.BURIED_UNDER_TWIN] += 1;
      }
      const chance = this.chanceToLeave(base);
      withRoom = withRoom * chance + mayClear * (1 - chance);
      mayClear *= chance;
      for (const end = under[base]; top !== end; top = under[top]) above[suitOf(top)] |= 1 << rankOf(top);
    }

    if (runs + hidden === 2) amounts[feature.COLUMN_OF_TWO_RUNS] += 1;
    amounts[feature.COLUMN_MAY_CLEAR] += mayClear;
    amounts[feature.COLUMN_MAY_CLEAR_WITH_ROOM] += withRoom - mayClear;
    if (mayClear > amounts[feature.BEST_COLUMN_MAY_CLEAR]) amounts[feature.BEST_COLUMN_MAY_CLEAR] = mayClear;
    if (!hidden) return;
    amounts[feature.HIDDEN_CARD] += hidden;
    amounts[feature.COLUMN_WITH_HIDDEN_CARDS] += 1;
    if (!runs) amounts[feature.TURNING_UP] += 1;
  }

  private countTopRun(top: Card, base: Card, length: number, isFree: boolean): void {
    const { amounts, traits } = this;
    this.countCard(isFree ? feature.BASE_OF_FREE_RUN : feature.BASE_OF_COVERING_RUN, base);
    const run = isFree ? feature.FREE_RUN : feature.COVERING_RUN;
    if (length > 1) amounts[run + feature.SEVERAL_CARDS] += 1;
    amounts[run + feature.FURTHER_CARDS] += length - 1;
    amounts[run + feature.TOP_NEAR] += traits.nearness[faceOf(top)];
    amounts[run + feature.TOP_CHILD_COMING] += traits.childComing[faceOf(top)];
    amounts[run + feature.TOP_HEIGHT] += heightOf(top) * (length > 1 ? 1 : 0);
  }

  private countWaste(): void {
    const { amounts, table, traits, above } = this;
    const { under } = table;
    let depth = 0;
    let mayClear = 1;
    let withRoom = 1;
    for (let suit = 0; suit < SUITS; suit++) above[suit] = 0;

    for (let card = table.tops[WASTE], last = 0; card; last = card, card = under[card], depth++) {
      const face = faceOf(card);
      const rank = rankOf(card);
      const suit = suitOf(card);
      const shallow = 2 / (2 + depth);
      this.countCard(feature.IN_WASTE, card);
      amounts[feature.WASTE_SHALLOW_AND_NEAR] += shallow * traits.nearness[face];
      amounts[feature.WASTE_SHALLOW_WITH_PARENT_COMING] += shallow * traits.parentComing[face];
      if ((traits.withParentOnTop[suit] >> rank) & 1) amounts[feature.WASTE_SHALLOW_WITH_PARENT_ON_TOP] += shallow;
      amounts[feature.WASTE_NEAR_BY_DEPTH] += (traits.nearness[face] * depth) / 10;

      if (above[suit] >> (rank + 1)) amounts[feature.WASTE_UNDER_HIGHER] += 1;
      if ((above[suit] >> rank) & 1) amounts[feature.WASTE_UNDER_TWIN] += 1;
      const partners = traits.amongPartners(above, suit);
      if ((partners >> (rank + 1)) & 1) {
        amounts[table.buildsOn(card, last) ? feature.WASTE_RIGHT_UNDER_PARENT : feature.WASTE_UNDER_PARENT] += 1;
      }
      if ((partners >> (rank - 1)) & 1) {
        amounts[table.buildsOn(last, card) ? feature.WASTE_RIGHT_UNDER_CHILD : feature.WASTE_UNDER_CHILD] += 1;
      }
      above[suit] |= 1 << rank;

      // A card can follow its parent out of the waste, and go up after the one below it.
      const chance = (partners >> (rank + 1)) & 1 || (above[suit] >> (rank - 1)) & 1 ? 0.8 : this.chanceToLeave(card);
      withRoom = withRoom * chance + mayClear * (1 - chance);
      mayClear *= chance;
      amounts[feature.WASTE_MAY_CLEAR] += mayClear;
      amounts[feature.WASTE_MAY_CLEAR_WITH_ROOM] += withRoom - mayClear;
    }
    amounts[feature.WASTE_ANY] = depth / (depth + 2);
    amounts[feature.WASTE_SQUARED] = (depth * depth) / 50;
  }

  private countWhole(empty: number): void {
    const { amounts, table, traits } = this;
    const { heights, coming } = table;
    const share = 5 / Math.max(traits.allComing, 1);
    for (let suit = 0; suit < SUITS; suit++) {
      const lower = heights[2 * suit];
      const higher = heights[2 * suit + 1];
      amounts[feature.ON_LOWER_FOUNDATIONS] += lower;
      amounts[feature.ON_HIGHER_FOUNDATIONS] += higher;
      const goUp = coming[faceAt(suit, lower + 1)] + (higher > lower ? coming[faceAt(suit, higher + 1)] : 0);
      amounts[feature.NEXT_CARDS_THAT_GO_UP] += share * goUp;
      for (let ranks = traits.withParentOnTop[suit]; ranks; ranks &= ranks - 1) {
        amounts[feature.NEXT_CARDS_THAT_BUILD] += share * coming[faceAt(suit, lowestBit(ranks))];
      }
    }
    if (!empty) amounts[feature.COLUMN_MAY_CLEAR_WITH_ROOM] = amounts[feature.WASTE_MAY_CLEAR_WITH_ROOM] = 0;
    amounts[feature.ONE_EMPTY_COLUMN] = empty > 0 ? 1 : 0;
    amounts[feature.TWO_EMPTY_COLUMNS] = empty > 1 ? 1 : 0;
    amounts[feature.FURTHER_EMPTY_COLUMN] = Math.max(empty - 2, 0);
    amounts[feature.ALWAYS] = 1;
    amounts[feature.FURTHER_COLUMNS] = table.columns - 10;
    amounts[feature.RUNS_MOVE_FREELY] = table.moves === 'runs' ? 1 : 0;
    amounts[feature.THREE_SUITS_BUILD] = (table.partners[0] >> 1) & 1;
  }
}
