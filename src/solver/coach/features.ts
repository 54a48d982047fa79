// What the appraiser counts on a table. Each feature is the place of a weight. See `Traits` for the words.
// Changing a feature calls for `npm run train:coach`.

let features = 0;

/** Sets aside some features, and gives the place of the first. */
function next(count = 1): number {
  features += count;
  return features - count;
}

// A card that has to be moved or sent up has these features.
export const CARD = 0;
/** Its rank, from -1 to 1. */
export const HEIGHT = 1;
export const IS_KING = 2;
export const NEAR = 3;
export const READY = 4;
export const TWIN_UP = 5;
export const TWIN_COMING = 6;
export const PARENT_ON_TOP = 7;
export const PARENT_COVERED = 8;
export const PARENT_COMING = 9;
export const CHILD_COMING = 10;
const CARD_FEATURES = 11;

// They are weighed apart for each place where it can be. A run is "free" when it has its column to itself.
export const BASE_OF_FREE_RUN = next(CARD_FEATURES);
export const BASE_OF_COVERING_RUN = next(CARD_FEATURES);
export const BASE_OF_BURIED_RUN = next(CARD_FEATURES);
export const IN_WASTE = next(CARD_FEATURES);

// A run on top of a column has these features.
export const SEVERAL_CARDS = 0;
export const FURTHER_CARDS = 1;
export const TOP_NEAR = 2;
export const TOP_CHILD_COMING = 3;
export const TOP_HEIGHT = 4;
const RUN_FEATURES = 5;

export const FREE_RUN = next(RUN_FEATURES);
export const COVERING_RUN = next(RUN_FEATURES);

export const BURIED_FURTHER_CARDS = next();
export const BURIED_NEAR_BY_RUNS_ABOVE = next();
export const BURIED_UNDER_LONG_RUN = next();
export const BURIED_UNDER_HIGHER = next();
export const BURIED_UNDER_TWIN = next();
export const COLUMN_OF_TWO_RUNS = next();
/** The product over a column's runs of how likely each is to find a place. */
export const COLUMN_MAY_CLEAR = next();
export const BEST_COLUMN_MAY_CLEAR = next();
/** The same for a table with an empty column, to which one of the runs may go. */
export const COLUMN_MAY_CLEAR_WITH_ROOM = next();
export const HIDDEN_CARD = next();
export const COLUMN_WITH_HIDDEN_CARDS = next();
export const TURNING_UP = next();
export const ONE_EMPTY_COLUMN = next();
export const TWO_EMPTY_COLUMNS = next();
export const FURTHER_EMPTY_COLUMN = next();

// "Shallow" is 1 for the waste's top card, and less for each card above.
export const WASTE_SHALLOW_AND_NEAR = next();
export const WASTE_SHALLOW_WITH_PARENT_ON_TOP = next();
export const WASTE_SHALLOW_WITH_PARENT_COMING = next();
export const WASTE_NEAR_BY_DEPTH = next();
export const WASTE_UNDER_HIGHER = next();
export const WASTE_UNDER_PARENT = next();
export const WASTE_UNDER_CHILD = next();
export const WASTE_UNDER_TWIN = next();
export const WASTE_RIGHT_UNDER_PARENT = next();
export const WASTE_RIGHT_UNDER_CHILD = next();
/** How many cards may soon come off the waste, one after another; and the same with an empty column for one. */
export const WASTE_MAY_CLEAR = next();
export const WASTE_MAY_CLEAR_WITH_ROOM = next();
export const WASTE_ANY = next();
export const WASTE_SQUARED = next();

export const ON_LOWER_FOUNDATIONS = next();
export const ON_HIGHER_FOUNDATIONS = next();
// Of the next five cards, how many can be expected to play at once.
export const NEXT_CARDS_THAT_BUILD = next();
export const NEXT_CARDS_THAT_GO_UP = next();

// No move changes these. They let one set of weights tell the odds in several games.
export const ALWAYS = next();
export const FURTHER_COLUMNS = next();
export const RUNS_MOVE_FREELY = next();
export const THREE_SUITS_BUILD = next();

export const FEATURES = features;

/** A weight for each feature at each stage of the stock: with none left, with half, and with all. */
export type Weights = readonly (readonly number[])[];
