// Late positions of Hard deals. Each can be won, and is lost for certain by drawing the whole stock.

/** Four draws do no harm. The fifth buries a card that had a place. */
export const SLIP = `rules: hard
foundations: JD JS 7H KC 5H 4D 2C AS
stock: 2S QD QD 6S JD KD JC 3C QC 8C 4S 6H
waste: KS KH 9C 8H 8H 7C KC 5D TD 6C
1: 5S
2: KS
3: QS 8D 7D 6D
4: KH QH JH TH 9H
5: 7H JS TS 9S 8S 7S
6: QH JH TH 9H
7: KD
8: 9D 5C 4C
9: 3S
10: QS TC`;

/** The tenth draw loses. */
export const LATER_SLIP = `rules: hard
foundations: AS 4C AS 3D AD - - -
stock: JC KC 7D 2H AC 3S 4D 2D 6H 5H 8S JD 6H AH 9H KC QD JH QC 9C
waste: 9D 3D 8D TH JC 8C 9H KD 7S JD KH QH QD QH 7H 3H TH KD 8H 9D TD TD TC KH JS 7C 6S 5H 8D
1: TC QS 9C 5S 4S
2: 3S 6D
3: 5S 6S 2C 5D
4: 7S 5C QS KS
5: 9S 8S 3C KS
6: 4H TS 6C 4H 3H
7: 2S QC AH 7D 6D 5D
8: 6C 4C 4S 7H
9: 2H JH 5C 8C 7C
10: 2S 4D 8H JS TS 9S`;

/**
 * An ending on eight columns, of which one is empty. Every card is known, so verdicts on it are exact. `BLUNDER` puts
 * the king of diamonds there, which leaves no move. Any other king's suit then goes up, and there is room for all else.
 */
export const ONE_SPACE = `rules: 8x4
foundations: TC KC JS JS JH JH 9D 9D
stock: KD
1: QC JC KC
2: QS KS
3: QS KS
4: QH KH
5: QH KH
6: JD KD
7: TD TD QD QD JD`;

export const BLUNDER = { type: 'move', from: 'column-6', to: 'column-8', count: 1 } as const;
