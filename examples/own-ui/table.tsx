// Each card is one element for the whole game. React changes where it belongs, and table.css slides it there.
import { cardsIn, pilesOf, type Card, type PileId, type Play } from 'forty-thieves';
import { kindOf, pileLabel, type Held, type Snapshot } from 'forty-thieves/controller';
import type { CSSProperties, ReactNode } from 'react';
import type { GameProps } from './game.js';

const SUITS = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };
/** Eight foundations, the waste and the stock. */
const TOP_ROW = 10;

/** A pile, `x` cards' widths from the left, whose lowest `faceDown` cards are hidden. */
interface Place {
  readonly pile: PileId;
  readonly x: number;
  readonly faceDown: number;
}

/** A card in its pile. `index` counts from the bottom, from 0, and `depth` from the top, from 1. */
interface Placed extends Place {
  readonly card: Card;
  readonly index: number;
  readonly depth: number;
}

const classes = (...names: (string | false)[]): string => names.filter(Boolean).join(' ');

export function Table({ snapshot, controller }: GameProps): ReactNode {
  const { state, words, held } = snapshot;
  const { foundations, columns } = pilesOf(state);
  const across = Math.max(TOP_ROW, columns.length);
  const indent = (across - columns.length) / 2;
  const places: Place[] = [
    ...foundations.map((pile, x) => ({ pile, x, faceDown: 0 })),
    ...columns.map((pile, x) => ({ pile, x: indent + x, faceDown: state.faceDown?.[x] ?? 0 })),
    { pile: 'waste', x: across - 2, faceDown: 0 },
    { pile: 'stock', x: across - 1, faceDown: state.stock.length },
  ];
  const cards = places.flatMap((place) =>
    cardsIn(state, place.pile).map((card, index, { length }) => ({ ...place, card, index, depth: length - index })),
  );
  // An element that changed its place among the others would lose its transition.
  cards.sort((one, other) => one.card.id - other.card.id);

  return (
    <section className="table" aria-label={words.table} tabIndex={-1}>
      <div className="felt" style={{ '--across': across } as CSSProperties}>
        {places.map(({ pile, x }) => (
          <button
            key={pile}
            className={classes('pile', kindOf(pile), !cardsIn(state, pile).length && marksOf(snapshot, pile))}
            style={{ '--x': x } as CSSProperties}
            aria-label={pileLabel(words, state, pile)}
            aria-pressed={pile === 'stock' ? undefined : held?.from === pile}
            onClick={() => controller.select(pile, { askCount: true })}
          >
            {pile === 'stock' ? '↻' : kindOf(pile) === 'foundation' && words.index(1)}
          </button>
        ))}
        {cards.map((placed) => (
          <CardView key={placed.card.id} snapshot={snapshot} controller={controller} {...placed} />
        ))}
      </div>
    </section>
  );
}

/** The hint's play. Where it knows no win, that is the one with the best chance. */
const hintedPlay = ({ hint }: Snapshot): Play | undefined => (hint?.kind === 'move' ? hint : hint?.best)?.command;

/** How to mark the top of a pile: as a place for the held cards, or as the place that the hint names. */
function marksOf(snapshot: Snapshot, pile: PileId): string {
  const play = hintedPlay(snapshot);
  const hinted = !!play && pile === (play.type === 'move' ? play.to : 'stock');
  return classes(snapshot.targets.includes(pile) && 'target', hinted && 'hinted-place');
}

function CardView({ snapshot, controller, card, pile, x, faceDown, index, depth }: GameProps & Placed): ReactNode {
  const { held, words } = snapshot;
  const play = hintedPlay(snapshot);
  const isAmong = (cards?: Held): boolean => cards?.from === pile && depth <= (cards.count ?? 1);
  const faceUp = index >= faceDown;
  return (
    <div
      aria-hidden
      className={classes(
        'card',
        kindOf(pile),
        faceUp ? card.suit : 'back',
        depth === 1 ? marksOf(snapshot, pile) : 'under',
        isAmong(held) && 'held',
        play?.type === 'move' && isAmong(play) && 'hinted',
      )}
      style={{ '--x': x, '--index': index, '--depth': depth } as CSSProperties}
      onClick={() => controller.select(pile, { count: depth })}
    >
      {faceUp && (
        <>
          <b>{words.index(card.rank)}</b>
          <span>{SUITS[card.suit]}</span>
          <i>{SUITS[card.suit]}</i>
        </>
      )}
      {pile === 'stock' && depth === 1 && <small>{index + 1}</small>}
    </div>
  );
}
