import { cardsIn, FortyThievesError, type State } from 'forty-thieves';

/** @throws {FortyThievesError} `bad-position`, which the engine gives when it is asked about what is no state */
export function checkState(state: State): void {
  cardsIn(state, 'stock');
}

/** @throws {FortyThievesError} `bad-options` */
export function checkOptions(options: unknown): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new FortyThievesError('bad-options', 'The options must be an object, such as { rules: "hard" }.');
  }
}
