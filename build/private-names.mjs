const names = (text) => text.trim().split(/\s+/);

// Property names that the script-tag build may shorten, the commonest first. Each must be private: not public API, not
// stored, not sent to a browser API, and never looked up by a string. The browser tests run against the result.

/** Of the engine and the solver. */
const INNER = names(`
  words cells talon collected play until spent label runAt holds load talonSize canDraw nextSlot columnAt rewind opening
  layers routes safeMove standing before overtime past slotBefore drawFrom prepare score known heap scores
  buckets rise flip isStoredAt turnUp carryRun`);

/**
 * Of the widget. The lists share the shortest letters, so no object may have names from both, and a name that is in
 * both, as `words` is, must have the same place in each.
 */
const OUTER = names(`
  words element store show held say tell dialog cursor others layer cardHeight homes page seat under areas cardWidth
  checkClock context layout rest write places activate begin cover dragged read voice arrange carry dealer hush
  keep released targets warn bold share changed ask covered depth pickUp putDown updateOutlook walk cross moveTo
  answered askCount attending changeSettings current dress emit endWalk enter fanned fanStep givenUpBy startWinnable paint
  positionChanged readPile refused reopen returnToWaiting runHere saveTime selection sendUp setWinnableOnly showDaily
  showFullScreen showStatus solver tick view waiting watchSize redeal previous other win chime update`);

/** Without d, x and y, which are properties of their own. */
const LETTERS = 'etnriaosclufpmhgvbwkSCTEDOAjMNPFILRzBVHUWGKqJYXZQ_$';
const shortName = (place) =>
  LETTERS[place] ?? LETTERS[(place - LETTERS.length) % 20] + LETTERS[Math.floor((place - LETTERS.length) / 20)];

export const SHORT_NAMES = new Map(
  [INNER, OUTER].flatMap((list) => list.map((name, place) => [name, shortName(place)])),
);
