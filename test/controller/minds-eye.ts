import { expect } from 'vitest';

const RANKS = ['ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'jack', 'queen', 'king'];
const CARD = '\\w+ of (?:clubs|diamonds|hearts|spades)';

/** Brief speech leaves out the "of". */
const spelledOut = (said) => said.toLowerCase().replace(/(?<! of) (clubs|diamonds|hearts|spades)/g, ' of $1');
const match = (pattern, sentence) => new RegExp(`^${pattern}$`).exec(sentence)?.slice(1);
const pileOf = (name) => (name === 'waste' ? name : `column-${name}`);

/** A picture of the columns and the waste that is kept from English speech alone, full or brief. */
export class MindsEye {
  piles = {};

  read(pile, answer) {
    const listed = /from the top: (.*)\./.exec(spelledOut(answer))?.[1] ?? '';
    const unfolded = listed.replace(/a run from (\w+) of (\w+) to (\w+) of \w+/, (_, low, suit, high) =>
      RANKS.slice(RANKS.indexOf(low), RANKS.indexOf(high) + 1)
        .map((rank) => `${rank} of ${suit}`)
        .join(', '),
    );
    this.piles[pile] = unfolded.split(', ').filter(Boolean).reverse();
  }

  /**
   * Takes in one turn's announcements. `from` is the pile whose key the player pressed, unless they drew. Gives the piles
   * that the listener must ask about, because both copies of the card that now shows are in them.
   */
  hear(announcements, from) {
    const [first, ...rest] = spelledOut(announcements.at(-1)).split(/[.!](?: |$)/);
    const card = new RegExp(CARD);
    if (from) this.#move(from, (card.exec(first) ?? card.exec(spelledOut(announcements.at(-2))))[0], first);
    else this.piles.waste.push(card.exec(first)[0]);

    const unsure = [];
    const cutDownTo = (pile, top) => {
      const cards = this.piles[pile];
      if (cards.filter((name) => name === top).length > 1) unsure.push(pile);
      cards.length = cards.lastIndexOf(top) + 1;
    };
    for (const sentence of rest) {
      const [pile, top] = match(`(?:column )?(\\w+)(?:(?: shows|:) (${CARD})|(?: is)? empty)`, sentence) ?? [];
      const [uncovered] = match(`(?:uncovers )?(${CARD})`, sentence) ?? [];
      if (pile) cutDownTo(pileOf(pile), top);
      else if (uncovered && this.piles[from].at(-1) !== uncovered) cutDownTo(from, uncovered);
      else if (match('(?:it went )?up', sentence)) this.piles.waste.pop();
      else if (sentence.startsWith('you won')) for (const cards of Object.values(this.piles)) cards.length = 0;
    }
    return unsure;
  }

  #move(from, highest, sentence) {
    expect(this.piles[from]).toContain(highest);
    const cards = this.piles[from].splice(this.piles[from].lastIndexOf(highest));
    const [, column] = /to (?:column )?(\d+)$/.exec(sentence) ?? [];
    if (column) this.piles[pileOf(column)].push(...cards);
  }
}
