// The waste is always spread in full. Its newest cards lie beside the top one, and the older ones in rows above.
import { placeAt, type Place, type Size } from './geometry.js';

export interface Fan {
  readonly perRow: number;
  readonly rows: number;
  /** From a card to the one that covers it. Negative where the stock is on the left, and the fan spreads rightwards. */
  readonly step: number;
  readonly rowStep: number;
  /** The size of the ranks, as it is seen. */
  readonly index: number;
}

const LEAST_INDEX = 10;

/** Spreads `length` cards in `room`, with ranks as near to the size `wanted` as lets them all show. */
export function fanOut(length: number, room: Size, wanted: number, stockLeft: boolean): Fan {
  for (let index = Math.round(wanted); ; index--) {
    const step = Math.round(index * 1.15);
    const perRow = Math.max(1, Math.floor(room.width / step) + 1);
    const rows = Math.max(1, Math.ceil(length / perRow));
    // A row shows a rank with a suit under it.
    const readable = Math.round(index * 1.95);
    const rowStep = Math.min(readable, Math.max(1, Math.floor(room.height / Math.max(1, rows - 1))));
    if (rows === 1 || rowStep === readable || index <= LEAST_INDEX) {
      return { perRow, rows, step: stockLeft ? -step : step, rowStep, index };
    }
  }
}

/** Where each card lies, bottom card first. Every row ends over `top`, the place of the top card. */
export function placesInFan({ perRow, rows, step, rowStep }: Fan, top: Place, length: number): Place[] {
  return Array.from({ length }, (_, index) => {
    const row = Math.floor(index / perRow);
    const lastInRow = Math.min(length, (row + 1) * perRow) - 1;
    return placeAt(top.x - (lastInRow - index) * step, top.y - (rows - 1 - row) * rowStep, top.scale);
  });
}
