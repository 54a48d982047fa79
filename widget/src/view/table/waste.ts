// The waste's covered cards are laid out small, in rows that read like text, so that every one of them can be seen.
import { placeAt, shifted, type Box, type Place } from './geometry.js';

export interface WasteGrid {
  /** Where the oldest card lies. The others keep their places from it, so that the grid moves as one piece. */
  readonly first: Place;
  readonly perRow: number;
  /** From a card to the next. Negative where the stock is on the left, and the rows run towards it. */
  readonly step: number;
  readonly rowStep: number;
}

export interface WasteRoom extends Box {
  /** Whether it lies beside the top card, and below the columns. Otherwise it is above the top card. */
  readonly beside: boolean;
}

/** A small card's height, in its widths. */
const RATIO = 1.6;
const LEAST_WIDTH = 6;

/** Lays `count` cards at the foot of `room`, as near to the width `wanted` as lets them all in. */
export function wasteGrid(
  count: number,
  room: WasteRoom,
  { wanted, cardWidth, stockLeft }: { wanted: number; cardWidth: number; stockLeft: boolean },
): WasteGrid {
  const gap = Math.ceil(wanted / 22);
  for (let perRow = Math.max(1, Math.round(room.width / (wanted + gap))); ; perRow++) {
    const step = (room.width + gap) / perRow;
    const width = step - gap;
    const rowStep = Math.ceil(width * RATIO) + gap;
    const height = Math.ceil(count / perRow) * rowStep - gap;
    if (height > room.height && width > LEAST_WIDTH) continue;

    // A first row that is not yet full ends at the top card.
    const span = room.beside ? Math.min(count * step - gap, room.width) : room.width;
    const x = stockLeft ? room.x + span - width : room.x + room.width - span;
    const first = placeAt(x, room.y + room.height - height, width / cardWidth, RATIO);
    return { first, perRow, step: stockLeft ? -step : step, rowStep };
  }
}

/** Where the card at `index` lies, counted from the oldest. */
export function placeInGrid({ first, perRow, step, rowStep }: WasteGrid, index: number): Place {
  return shifted(first, { x: Math.round((index % perRow) * step), y: Math.floor(index / perRow) * rowStep });
}
