// A whole UI on the engine alone. It knows no rule: it sends commands, and draws what comes back.
// Run it with: npx vite examples/own-ui
import { cardName, cardsIn, createGame, type Card, type Change, type Command, type PileId } from 'forty-thieves';

const game = createGame({ deal: Number(new URLSearchParams(location.search).get('deal') ?? 1) });
const message = document.getElementById('message')!;

const PILES: PileId[] = [
  ...game.state.foundations.map((_, index): PileId => `foundation-${index + 1}`),
  'waste',
  'stock',
  ...game.state.columns.map((_, index): PileId => `column-${index + 1}`),
];
const SUITS = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };
const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');

const buttons = new Map<PileId, HTMLButtonElement>();
let held: { from: PileId; count?: number } | undefined;

function send(command: Command): void {
  const result = game.send(command);
  if (!result.ok) message.textContent = result.refusal.message;
}

function press(pile: PileId, pressed: Element): void {
  const cards = held;
  const depth = cardsIn(game.state, pile)
    .toReversed()
    .findIndex(({ id }) => pressed.id === `card-${id}`);
  // Pressed by a key, or beside the cards, it has no count: the engine then works out how much of a run fits.
  held = cards || pile === 'stock' ? undefined : { from: pile, count: depth + 1 || undefined };
  for (const [id, button] of buttons) button.ariaPressed = `${id === held?.from}`;
  if (pile === 'stock') send({ type: 'draw' });
  else if (cards && cards.from !== pile) send({ type: 'move', ...cards, to: pile });
}

function cardNode(card: Card): HTMLElement {
  const node = document.createElement('span');
  node.id = `card-${card.id}`;
  node.className = `card ${card.suit}`;
  node.textContent = RANKS[card.rank - 1] + SUITS[card.suit];
  return node;
}

function draw(): void {
  for (const [pile, button] of buttons) {
    const cards = cardsIn(game.state, pile);
    if (pile === 'stock') {
      button.textContent = `Draw (${cards.length})`;
      continue;
    }
    const shown = pile.startsWith('column') ? cards : cards.slice(-1);
    button.replaceChildren(...shown.map(cardNode));
    button.ariaLabel = `${pile}: ${shown.map(cardName).join(', ') || 'empty'}`;
  }
}

/** Slides a card, which is already in its new place, from the pile that it came from. */
function slide(card: Card, from: PileId, order: number): void {
  const node = document.getElementById(`card-${card.id}`);
  if (!node) return;
  const [start, end] = [buttons.get(from)!.getBoundingClientRect(), node.getBoundingClientRect()];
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

for (const pile of PILES) {
  const button = document.createElement('button');
  button.id = pile;
  button.onclick = ({ target }) => press(pile, target as Element);
  buttons.set(pile, button);
}
document.getElementById('table')!.append(...buttons.values());

for (const type of ['undo', 'redo', 'collect'] as const) {
  document.getElementById(type)!.onclick = () => send({ type });
}

game.subscribe((changes) => {
  const { status, moves, pass } = game.state;
  message.textContent = status === 'won' ? `Won in ${moves} moves!` : `Move ${moves}, pass ${pass}`;
  draw();
  changes.forEach(animate);
});
draw();
