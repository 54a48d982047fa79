/** Scores beyond half of this, either way, count as equal. Only a position that is nearly won has one. */
const RANGE = 1 << 14;

/** Hands out the numbers of positions, highest score first. Scores are whole numbers, and each has its own list. */
export class Queue {
  size = 0;
  /** For each score, the newest position plus one, or 0 for none. */
  private readonly heads = new Int32Array(RANGE);
  /** For each position, the next in its list, in the same way. */
  declare private readonly links: Int32Array;
  private highest = 0;
  private lowest = RANGE;

  constructor(capacity: number) {
    this.links = new Int32Array(capacity);
  }

  clear(): void {
    this.heads.fill(0, this.lowest, this.highest + 1);
    this.size = this.highest = 0;
    this.lowest = RANGE;
  }

  push(id: number, score: number): void {
    const list = Math.min(Math.max(score + RANGE / 2, 0), RANGE - 1);
    this.links[id] = this.heads[list];
    this.heads[list] = id + 1;
    if (list > this.highest) this.highest = list;
    if (list < this.lowest) this.lowest = list;
    this.size++;
  }

  pop(): number {
    const { heads } = this;
    let list = this.highest;
    while (!heads[list]) list--;
    const id = heads[list] - 1;
    heads[list] = this.links[id];
    this.highest = list;
    this.size--;
    return id;
  }
}
