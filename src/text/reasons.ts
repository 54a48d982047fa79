import type { Drawback, Reason } from 'forty-thieves/solver';
import type { Words } from './words.js';
import type { Context } from './names.js';

/** The sentence that follows a hint. Brief speech has none where the hint says enough. */
export function describeReason({ words, settings }: Context, reason: Reason): string {
  return settings.brief ? briefly(words, reason) : inFull(words, reason);
}

/** What a play gives up. */
export function describeDrawback(words: Words, drawback: Drawback): string {
  switch (drawback.code) {
    case 'buries':
      return words.thatBuries(drawback.card);
    case 'covers':
      return words.thatCovers(drawback.card);
    case 'fills-column':
      return words.thatFills(drawback.column);
    case 'goes-up-early':
      return words.thatGoesUpEarly(drawback.card);
    case 'spends-pass':
      return words.thatSpendsPass;
  }
}

function inFull(words: Words, reason: Reason): string {
  switch (reason.code) {
    case 'goes-up':
      return words.whyGoesUp(reason.safe);
    case 'frees-card':
      return words.whyFrees(reason.card, reason.moves);
    case 'empties-column':
      return words.whyEmpties(reason.column, reason.moves);
    case 'turns-up':
      return words.whyTurnsUp(reason.column, reason.moves);
    case 'plays-waste':
      return words.whyPlaysWaste(reason.card, reason.moves);
    case 'builds-run':
      return words.whyBuilds(reason.onto);
    case 'uncovers':
      return words.whyUncovers(reason.card);
    case 'nothing-better':
      return words.whyNothingBetter;
    case 'no-move':
      return words.whyNoMove;
  }
}

function briefly(words: Words, reason: Reason): string {
  switch (reason.code) {
    case 'frees-card':
      return words.whyFreesBrief(reason.card);
    case 'empties-column':
      return words.whyEmptiesBrief(reason.column);
    case 'turns-up':
      return words.whyTurnsUpBrief(reason.column);
    case 'plays-waste':
      return words.whyPlaysWasteBrief;
    case 'builds-run':
      return words.whyBuildsBrief;
    case 'uncovers':
      return words.whyUncoversBrief(reason.card);
    case 'goes-up':
    case 'nothing-better':
    case 'no-move':
      return '';
  }
}
