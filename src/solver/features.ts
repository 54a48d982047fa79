// What the judge counts. Each name is the place of a weight. A run is "free" when no card is buried under it.
// A card's "child" builds on it, and it builds on its "parent".
// "Due" is 1 for a card that is drawn next, and falls to 0 for one that is not in the stock.
// "Wait" is 0 for a card whose lower ranks have all been seen, and 1 if one of them is a whole stock away.
// Changing a feature, the judge or the beam calls for `npm run train`.

export const CARD_ON_LOWER_FOUNDATION = 0;
export const CARD_ON_HIGHER_FOUNDATION = 1;

export const EMPTY_COLUMN = 2;
export const ANY_EMPTY_COLUMN = 3;

export const FREE_RUN_CARD = 4;
export const FREE_RUN_RANK = 5;
export const FREE_RUN_CHILD_DUE = 6;
export const FREE_RUN_PARENT_DUE = 7;

export const COVERING_RUN = 8;
export const COVERING_RUN_OF_SEVERAL = 9;
export const COVERING_RUN_CARD = 10;
export const COVERING_RUN_RANK = 11;
export const COVERING_RUN_CHILD_DUE = 12;
export const COVERING_RUN_PARENT_DUE = 13;

export const BURIED_CARD = 14;
export const BURIED_CARD_RANK = 15;
export const BURIED_CARD_WAIT = 16;

export const TALON_CARD = 17;
export const WASTE_CARD_RANK = 18;
export const WASTE_CARD_WAIT = 19;
export const WASTE_CARD_TWIN_IN_STOCK = 20;
export const WASTE_CARD_PARENT_IN_STOCK = 21;
export const WASTE_CARD_OVER_LOWER = 22;
export const WASTE_CARD_OVER_TWIN = 23;
export const WASTE_CARD_OVER_PARENT = 24;
export const WASTE_CARD_OVER_CHILD = 25;

export const FEATURES = 26;
