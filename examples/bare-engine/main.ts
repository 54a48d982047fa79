// A UI on the engine alone. It knows no rule: it sends commands, and draws what comes back.
// Run it with: npx vite examples/bare-engine. An address such as /?deal=24&rules=emperor chooses the game.
import {
  cardName,
  cardsIn,
  createGame,
  FortyThievesError,
  pilesOf,
  type Card,
  type Change,
  type Command,
  type Game,
  type PileId,
} from 'forty-thieves';

const SUITS = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };
const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const say = (text: string): void => void (byId('message').textContent = text);

/** With no card, it is the back of one. */
function cardNode(card: Card | undefined): HTMLElement {
  const node = document.createElement('span');
  node.className = `card ${card?.suit ?? 'back'}`;
  if (card) node.id = `card-${card.id}`;
  if (card) node.textContent = RANKS[card.rank - 1] + SUITS[card.suit];
  return node;
}

function draw({ state }: Game): void {
  const { foundations, columns } = pilesOf(state);
  function fill(pile: PileId, cards: (Card | undefined)[]): void {
    byId(pile).replaceChildren(...cards.map(cardNode));
    byId(pile).ariaLabel =
      `${pile}: ${cards.map((card) => (card ? cardName(card) : 'face down')).join(', ') || 'empty'}`;
  }
  byId('stock').textContent = `Draw (${state.stock.length})`;
  for (const pile of [...foundations, 'waste' as const]) fill(pile, cardsIn(state, pile).slice(-1));
  state.columns.forEach((cards, column) => {
    // The state holds every card, so it is for the UI to hide those that lie face down.
    const faceDown = state.faceDown?.[column] ?? 0;
    const seen = cards.map((card, index) => (index < faceDown ? undefined : card));
    fill(columns[column], seen);
  });
}

/** Slides a card, which is already in its new place, from the pile that it came from. */
function slide(card: Card, from: PileId, order: number): void {
  const node = document.getElementById(`card-${card.id}`);
  if (!node) return;
  const [start, end] = [byId(from).getBoundingClientRect(), node.getBoundingClientRect()];
  const translate = [`${start.left - end.left}px ${start.bottom - end.bottom}px`, '0 0'];
  node.animate({ translate }, { duration: 250, delay: order * 120, easing: 'ease-out', fill: 'backwards' });
}

/** The state says where the cards are; the events say how they got there. */
function animate(change: Change, order: number): void {
  if (change.type === 'drew') slide(change.card, 'stock', order);
  if (change.type === 'moved') for (const card of change.cards) slide(card, change.from, order);
  if (change.type !== 'undone') return;
  for (const event of change.events) {
    if (event.type === 'moved') for (const card of event.cards) slide(card, event.to, 0);
  }
}

function play(game: Game): void {
  const { foundations, columns } = pilesOf(game.state);
  const piles: PileId[] = [...foundations, 'waste', 'stock', ...columns];
  let held: { from: PileId; count?: number } | undefined;

  function send(command: Command): void {
    const result = game.send(command);
    if (!result.ok) say(result.refusal.message);
  }

  function press(pile: PileId, pressed: Element): void {
    const cards = held;
    const depth = [...byId(pile).children].reverse().indexOf(pressed) + 1;
    // Pressed by a key, or beside the cards, it has no count: the engine then works out how much of a run fits.
    held = cards || pile === 'stock' ? undefined : { from: pile, count: depth || undefined };
    for (const id of piles) byId(id).ariaPressed = `${id === held?.from}`;
    if (pile === 'stock') send({ type: 'draw' });
    else if (cards && cards.from !== pile) send({ type: 'move', ...cards, to: pile });
  }

  byId('table').style.setProperty('--across', `${Math.max(columns.length, piles.length - columns.length)}`);
  for (const pile of piles) {
    const button = byId('table').appendChild(document.createElement('button'));
    button.id = pile;
    button.onclick = ({ target }) => press(pile, target as Element);
  }
  for (const type of ['undo', 'redo', 'collect'] as const) byId(type).onclick = () => send({ type });

  game.subscribe((changes) => {
    const { status, moves, pass } = game.state;
    say(status === 'won' ? `Won in ${moves} moves!` : `Move ${moves}, pass ${pass}`);
    draw(game);
    changes.forEach(animate);
  });
  draw(game);
  say('Press a card, then the pile that it should go to.');
}

try {
  const query = new URLSearchParams(location.search);
  play(createGame({ deal: query.get('deal') ?? 1, rules: query.get('rules') ?? undefined }));
} catch (error) {
  if (!(error instanceof FortyThievesError)) throw error;
  say(error.message);
}
