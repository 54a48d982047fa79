// What the judge counts. Each feature is the place of a weight.
// Changing a feature, the survey or the beam calls for `npm run train`.

// A card has these features. Its "child" builds on it, and it builds on its "parent".
export const CARD = 0;
/** Its rank, from about -1 to 1. */
export const HEIGHT = 1;
/** How long until one foundation could take it, and how long until both could. See `Outlook`. */
export const FIRST_WAIT = 2;
export const SECOND_WAIT = 3;
export const TWIN_IN_STOCK = 4;
export const PARENT_DUE = 5;
export const CHILD_DUE = 6;
/** Somewhere under it lies a card of its own suit: a lower one, its twin, or the next one up. */
export const OVER_LOWER = 7;
export const OVER_TWIN = 8;
export const OVER_NEXT = 9;
/** It lies right on its parent, or on its child. */
export const ON_PARENT = 10;
export const ON_CHILD = 11;

// They are weighed apart for each place where a card can be. A run is "free" when no card is buried under it.
export const BASE_OF_FREE_RUN = 0;
export const BASE_OF_COVERING_RUN = 12;
export const BURIED = 24;
export const IN_TALON = 36;

// A run has these features, most of them by its top card.
export const SEVERAL_CARDS = 0;
export const PAIRS_OF_CARDS = 1;
export const TOP_CHILD_DUE = 2;
export const TOP_CHAIN_DUE = 3;
export const TOP_FIRST_WAIT = 4;

// They are weighed apart for the two kinds of run.
export const FREE_RUN = 48;
export const COVERING_RUN = 53;

// The rest belong to the whole table.
export const PAIRS_ON_LOWER_FOUNDATION = 58;
export const PAIRS_ON_HIGHER_FOUNDATION = 59;
export const LOWER_FOUNDATION_DUE = 60;
export const HIGHER_FOUNDATION_DUE = 61;
export const EMPTY_COLUMN = 62;
export const ANY_EMPTY_COLUMN = 63;

// In a game that builds in suit, these tell the `Room` that it will take to dig through the waste.
export const MOST_ROOM = 64;
export const MOST_ROOM_PAST_TIGHT = 65;
/** A card that takes more room where there is little. */
export const TIGHTENS = 66;
/** The waste's cards by the room at each, from two columns short of tight to three past it. */
export const WASTE_BY_ROOM = 67;
/** The room if no more cards went to the waste, at each of the `Outlook`'s horizons. */
export const ROOM_AHEAD = 73;
export const ROOM_AHEAD_PAST_TIGHT = 78;

export const FEATURES = 83;
