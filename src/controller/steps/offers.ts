import type { Offer, Step } from '../state/state.js';
import { given, givenTable, type MaybeStep } from '../state/step.js';
import { playAgain, requestGame } from './dealing.js';
import { send } from './hand.js';
import { findWayBack, lookLonger, stopLooking } from './hints.js';
import { pastGameOf, resultOf } from './past-games.js';
import { finish } from './play.js';
import { requestReview } from './review-opening.js';
import { continueGame } from './table.js';

/** What a button beside a message does. The view itself shows the `result`. */
export type OfferKind = Offer['kind'];

function stepOf(offer: Offer): MaybeStep {
  switch (offer.kind) {
    case 'go-back':
      return send({ type: 'undo', count: offer.turns });
    case 'find-way-back':
      return findWayBack;
    case 'look-longer':
      return lookLonger(offer.work);
    case 'stop-looking':
      return stopLooking;
    case 'deal-winnable':
      return givenTable(({ game }) => requestGame({ start: { kind: 'winnable' }, rules: game.engine.state.rules }));
    case 'finish':
      return finish;
    case 'continue-other':
      return continueGame((line) => line.game === offer.game);
    case 'play-again':
      return playAgain;
    case 'try-again':
      return offer.retry;
    case 'review':
      return given(({ saved }) => {
        const result = offer.game === undefined ? undefined : resultOf(saved, offer.game);
        return requestReview(result && pastGameOf(result));
      });
    case 'result':
      return undefined;
  }
}

/** Presses one of the message's buttons. */
export const accept = (kind: OfferKind): Step =>
  given(({ messages }) => {
    const offer = messages.offers.find((each) => each.kind === kind);
    return offer && stepOf(offer);
  });
