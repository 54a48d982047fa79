// A catalogue written for the first release has none of the shorter messages of a turn. Falling back to English for
// those would change its language at every move, so the older messages that it does have stand in for them.
import type { Face, PileId } from 'forty-thieves';
import type { EarWords, NamedCards, Places } from './topics/ear.js';
import type { AllWords, SomeWords } from './words.js';

/** The stand-ins for what `catalogue` lacks. `words` has that catalogue laid over it already. */
export function standInsFor(catalogue: SomeWords, words: AllWords): Partial<EarWords> {
  const named = ({ card, above }: NamedCards, name = words.card): string =>
    above ? words.run(name(card), above + 1) : name(card);
  const column = (number: number): PileId => `column-${number}` as PileId;
  const listed = ({ foundation, columns, empty }: Places): string[] => [
    ...(foundation ? [words.place('foundation-1')] : []),
    ...columns.map((number) => words.place(column(number))),
    ...(empty ? [words.emptyColumn(column(empty))] : []),
  ];
  const briefly = (card: Face): string => words.cardBrief(card);

  const byOlderMessage: Partial<Record<keyof SomeWords, Partial<EarWords>>> = {
    picked: { pickedUp: (cards, places) => words.picked(named(cards), listed(places)) },
    pickedBrief: { pickedUpBrief: (cards, places) => words.pickedBrief(named(cards, briefly), listed(places)) },
    partTo: {
      partFits: (cards, places) => words.partTo(named(cards), listed(places)),
      drawnFits: (places, card) => words.partTo(words.card(card), listed(places)),
      drawnFitsBrief: (places, card) => words.partTo(briefly(card), listed(places)),
    },
    moved: { putDown: (to, cards) => words.moved(named(cards), words.place(to)) },
    movedBrief: { putDownBrief: (to, cards) => words.movedBrief(named(cards, briefly), words.place(to)) },
    shows: { uncovered: (card, pile) => words.shows(pile, words.card(card)) },
    showsBrief: { uncoveredBrief: (card, pile) => words.showsBrief(pile, briefly(card)) },
    nowEmpty: { emptiedBrief: (pile) => words.nowEmpty(words.pile(pile)) },
    wentUp: {
      drawnWentUp: (card) => words.wentUp([words.card(card)]),
      drawnWentUpBrief: (card) => words.wentUp([briefly(card)]),
      wentUpBrief: (cards) => words.wentUp(cards.map(briefly)),
    },
    manyWentUp: { manyWentUpBrief: (count) => words.manyWentUp(count) },
    putBack: { returned: () => words.putBack },
  };
  return Object.fromEntries(
    Object.entries(byOlderMessage)
      .flatMap(([older, standIns]) => (catalogue[older as keyof SomeWords] ? Object.entries(standIns) : []))
      .filter(([name]) => !catalogue[name as keyof SomeWords]),
  );
}
