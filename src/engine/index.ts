export { cardName, type Card, type Face, type Rank, type Suit } from './cards.js';
export type { Command, LegalMove, Move, Play, Result } from './commands.js';
export { dailyDeal } from './deal.js';
export { decide, legalMoves } from './decide.js';
export { FortyThievesError, type ErrorCode } from './errors.js';
export type { Change, GameEvent } from './events.js';
export { evolve, replay } from './evolve.js';
export { createGame, loadGame, type Game, type GameOptions, type Report } from './game.js';
export { formatPosition, parsePosition } from './position.js';
export { cardsIn, isSafe, pilesOf, topRun } from './queries.js';
export type { Refusal } from './refusals.js';
export {
  FAMILY,
  formatRules,
  parseRules,
  RULES,
  variantOf,
  type FamilyName,
  type Rules,
  type RulesInput,
} from './rules.js';
export type { Pile, PileId, State } from './state.js';
export type { Variant } from './variant.js';
export { verifyWin } from './verify.js';
