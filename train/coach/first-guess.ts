import { STAGES } from '../../src/solver/coach/appraiser.js';
import * as feature from '../../src/solver/coach/features.js';

/** Rough weights that already win some games, so that training has wins to learn from in its first round. */
export function firstGuess(): feature.Weights {
  const guess = new Array<number>(feature.FEATURES).fill(0);
  guess[feature.ALWAYS] = 2.5;
  guess[feature.WASTE_SQUARED] = 0.1;
  guess[feature.ON_LOWER_FOUNDATIONS] = 0.05;
  guess[feature.NEXT_CARDS_THAT_BUILD] = guess[feature.NEXT_CARDS_THAT_GO_UP] = 0.15;

  guess[feature.ONE_EMPTY_COLUMN] = 0.45;
  guess[feature.TWO_EMPTY_COLUMNS] = guess[feature.FURTHER_EMPTY_COLUMN] = 0.3;
  guess[feature.COLUMN_MAY_CLEAR] = 0.4;
  guess[feature.BASE_OF_FREE_RUN + feature.CARD] = -0.2;
  guess[feature.BASE_OF_COVERING_RUN + feature.CARD] = -0.3;
  for (const base of [feature.BASE_OF_FREE_RUN, feature.BASE_OF_COVERING_RUN, feature.BASE_OF_BURIED_RUN]) {
    guess[base + feature.IS_KING] = -0.1;
    guess[base + feature.PARENT_ON_TOP] = 0.1;
  }
  guess[feature.FREE_RUN + feature.TOP_CHILD_COMING] = guess[feature.COVERING_RUN + feature.TOP_CHILD_COMING] = 0.3;
  guess[feature.COVERING_RUN + feature.TOP_NEAR] = 0.15;
  guess[feature.BASE_OF_BURIED_RUN + feature.CARD] = -0.1;
  guess[feature.BURIED_FURTHER_CARDS] = -0.13;
  guess[feature.HIDDEN_CARD] = -0.15;

  guess[feature.IN_WASTE + feature.CARD] = -0.3;
  guess[feature.IN_WASTE + feature.HEIGHT] = 0.2;
  guess[feature.WASTE_NEAR_BY_DEPTH] = -0.15;
  guess[feature.WASTE_UNDER_TWIN] = -0.25;
  guess[feature.WASTE_RIGHT_UNDER_PARENT] = 0.25;
  guess[feature.WASTE_RIGHT_UNDER_CHILD] = 0.2;
  guess[feature.WASTE_UNDER_PARENT] = guess[feature.WASTE_UNDER_CHILD] = guess[feature.WASTE_MAY_CLEAR] = 0.1;
  return Array.from({ length: STAGES }, () => guess);
}
