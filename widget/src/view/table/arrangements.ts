// The two ways to share the table out between the foundations, the columns, and the tray with the stock and the waste.
import { CARD_HEIGHT, clamp, grown, placeAt, type Box, type Place, type Size } from './geometry.js';
import type { WasteRoom } from './waste.js';

export interface Needs extends Size {
  readonly columns: number;
  /** The number of cards in the longest column. */
  readonly longest: number;
  readonly stockLeft: boolean;
  readonly largeIndices: boolean;
  readonly pairedFoundations: boolean;
}

export interface Arrangement {
  readonly cardWidth: number;
  /** From one column to the next. */
  readonly pitch: number;
  /** Where the first card of each column lies. */
  readonly columns: readonly Place[];
  readonly foundations: readonly Place[];
  /** A panel that sets the foundations apart, where they stand beside the columns. */
  readonly shelf?: Box;
  readonly stock: Place;
  /** The waste's top card, and the room for the others. */
  readonly waste: Place;
  readonly wasteRoom: WasteRoom;
}

const FOUNDATIONS = 8;
const LEAST_CARD_WIDTH = 8;
const LEAST_STACKED_HEIGHT = 460;
/** Beside the columns, a narrower tray could not show a deep waste. */
const LEAST_TRAY_WIDTH = 124;
/** Above the columns, for their numbers. */
const NUMBERS_HEIGHT = 13;
/** The waste leaves room for a column of at least this many cards, so that few moves change its size. */
const LONG_COLUMN = 12;
/** On a phone, the piles that have room grow towards this width, for the sake of the thumb. */
const THUMB_WIDTH = 72;

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Whichever gives the larger cards. Where a long column has no room between two rows of piles, smaller ones will do. */
export function arrange(needs: Needs): Arrangement {
  const [stacked, flanked] = [stack(needs), flank(needs)];
  const low = needs.height < LEAST_STACKED_HEIGHT && needs.width > needs.height * 1.5;
  return flanked.cardWidth > stacked.cardWidth * (low ? 0.6 : 1.05) ? flanked : stacked;
}

/** Foundations above the columns, and the tray below them: for an upright phone and most desktops. */
function stack({ width, height, columns, longest, stockLeft, largeIndices, pairedFoundations }: Needs): Arrangement {
  // A narrow table gives every pixel to the cards.
  const roomy = width > 560;
  const margin = roomy ? 10 : 3;
  const widestPitch = (width - 2 * margin) / columns;
  const byHeight = height / (largeIndices ? 8.4 : 7.6);
  const cardWidth = Math.max(
    LEAST_CARD_WIDTH,
    Math.floor(Math.min(roomy ? widestPitch * 0.9 : widestPitch - 2, byHeight)),
  );
  // On an upright phone the cards cannot be wider, so they are taller.
  const tallRatio =
    Math.min(height / 7.2, Math.max(cardWidth * 1.2 + 21, Math.min(height / 10, cardWidth * 2.2))) / cardWidth;
  const ratio = !roomy && tallRatio > 1.55 ? tallRatio : undefined;
  const pitch = Math.min(widestPitch, cardWidth * 1.42);
  const span = (columns - 1) * pitch + cardWidth;
  const left = (width - span) / 2;
  const gap = Math.max(6, cardWidth / 9, height / 80);
  const grow = (wanted: number): number => Math.max(cardWidth, Math.floor(Math.min(wanted, THUMB_WIDTH, height / 9.5)));

  const foundationWidth = grow(span / FOUNDATIONS - 5);
  const foundationPitch = Math.min(Math.max(pitch, foundationWidth + 5), (span - foundationWidth) / (FOUNDATIONS - 1));
  const foundationsLeft = (width - (FOUNDATIONS - 1) * foundationPitch - foundationWidth) / 2;
  const closer = pairedFoundations ? (foundationPitch - foundationWidth) / 3 : 0;
  const columnsTop = gap + foundationWidth * CARD_HEIGHT + NUMBERS_HEIGHT + gap;

  const trayWidth = grow(width / 5.4);
  const trayHeight = trayWidth * CARD_HEIGHT;
  const trayTop = height - gap - trayHeight;
  // However deep the waste grows, it leaves the longest column readable.
  const columnHeight =
    cardWidth * (ratio ?? CARD_HEIGHT) + (Math.max(LONG_COLUMN, longest) - 1) * clamp(12, height / 36, 22);
  const wasteTop = Math.min(trayTop, columnsTop + columnHeight + gap);
  const wasteWidth = span - 2 * (trayWidth + gap);
  const inTray = (fromSide: number): Place =>
    placeAt(stockLeft ? left + fromSide : left + span - trayWidth - fromSide, trayTop, trayWidth / cardWidth);

  return {
    cardWidth,
    pitch,
    columns: times(columns, (index) => placeAt(left + index * pitch, columnsTop, 1, ratio)),
    foundations: times(FOUNDATIONS, (index) =>
      placeAt(
        foundationsLeft + index * foundationPitch + (index % 2 ? -closer : closer),
        gap,
        foundationWidth / cardWidth,
      ),
    ),
    stock: inTray(0),
    waste: inTray(trayWidth + gap),
    wasteRoom: {
      x: stockLeft ? left + span - wasteWidth : left,
      y: wasteTop,
      width: wasteWidth,
      height: trayTop + trayHeight - wasteTop,
      beside: true,
    },
  };
}

/** The columns have the whole height, between the foundations and the tray: for a low, wide table. */
function flank({ width, height, columns, stockLeft }: Needs): Arrangement {
  const margin = clamp(7, width / 95, 18);
  const inner = width - 2 * margin;
  // In card widths: two foundations, the columns, the tray, and air between them.
  const [foundationsShare, columnShare, trayShare, air] = [1.95, 1.08, 2.7, 0.32];
  const othersShare = foundationsShare + columns * columnShare + 2 * air;
  const byWidth = Math.min(inner / (othersShare + trayShare), (inner - LEAST_TRAY_WIDTH) / othersShare);
  const cardWidth = Math.max(LEAST_CARD_WIDTH, Math.floor(Math.min(byWidth, height / 5.2)));
  const gap = Math.max(4, cardWidth / 12);
  const top = NUMBERS_HEIGHT + gap / 2;
  const mirrored = (x: number, itemWidth: number): number => (stockLeft ? width - x - itemWidth : x);

  const foundationWidth = Math.max(1, Math.floor(Math.min(cardWidth * 0.93, (height - 7 * gap) / 4 / CARD_HEIGHT)));
  const foundationsWidth = 2 * foundationWidth + gap;
  const foundationsLeft = mirrored(margin, foundationsWidth);
  const foundationsHeight = 4 * foundationWidth * CARD_HEIGHT + 3 * gap;
  const foundationsTop = Math.min(top, (height - foundationsHeight) / 2);

  const between = inner - foundationsWidth - 2 * cardWidth * air - Math.max(LEAST_TRAY_WIDTH, cardWidth * trayShare);
  const pitch = Math.min(cardWidth * 1.3, between / columns);
  const span = (columns - 1) * pitch + cardWidth;
  const columnsFromSide = margin + foundationsWidth + cardWidth * air + (pitch - cardWidth) / 2;
  const left = mirrored(columnsFromSide, span);

  const wasteWidth = width - margin - columnsFromSide - span - cardWidth * air;
  const trayWidth = Math.max(cardWidth, Math.floor(Math.min(THUMB_WIDTH, cardWidth * 1.25, height / 5)));
  const trayTop = height - 1.5 * gap - trayWidth * CARD_HEIGHT;
  const inTray = (fromSide: number): Place =>
    placeAt(mirrored(width - margin - trayWidth - fromSide, trayWidth), trayTop, trayWidth / cardWidth);

  return {
    cardWidth,
    pitch,
    columns: times(columns, (index) => placeAt(left + index * pitch, top)),
    foundations: times(FOUNDATIONS, (index) =>
      placeAt(
        foundationsLeft + (index % 2) * (foundationWidth + gap),
        foundationsTop + Math.floor(index / 2) * (foundationWidth * CARD_HEIGHT + gap),
        foundationWidth / cardWidth,
      ),
    ),
    shelf: grown({ x: foundationsLeft, y: foundationsTop, width: foundationsWidth, height: foundationsHeight }, gap),
    stock: inTray(0),
    waste: inTray(trayWidth + 1.5 * gap),
    wasteRoom: {
      x: mirrored(width - margin - wasteWidth, wasteWidth),
      y: gap,
      width: wasteWidth,
      height: trayTop - 2.5 * gap,
      beside: false,
    },
  };
}
