/** Hands out the numbers of positions, highest score first. A binary heap. */
export class Queue {
  size = 0;
  private readonly heap: Int32Array;
  private readonly scores: Float32Array;

  constructor(scores: Float32Array) {
    this.heap = new Int32Array(scores.length);
    this.scores = scores;
  }

  push(id: number): void {
    this.rise(this.size++, id);
  }

  pop(): number {
    const heap = this.heap;
    const scores = this.scores;
    const best = heap[0];
    const size = --this.size;
    let gap = 0;
    for (let child = 1; child < size; gap = child, child = 2 * gap + 1) {
      if (child + 1 < size && scores[heap[child + 1]] > scores[heap[child]]) child++;
      heap[gap] = heap[child];
    }
    this.rise(gap, heap[size]);
    return best;
  }

  private rise(gap: number, id: number): void {
    const heap = this.heap;
    const scores = this.scores;
    for (let parent; gap && scores[heap[(parent = (gap - 1) >> 1)]] < scores[id]; gap = parent) {
      heap[gap] = heap[parent];
    }
    heap[gap] = id;
  }
}
