// German. Model-written, and not reviewed by a native speaker.
// Cards and piles go without an article, as card players say them, so that one form serves in every case.
import type { Face, PileId, Refusal, Rules, Variant } from 'forty-thieves';
import type { Words } from 'forty-thieves/controller';
import { dateIn, listIn, percentIn, pluralIn } from './intl.js';
import { isFoundation, pileNamesIn } from './piles.js';
import { registerLocale } from './registry.js';

type Held = Parameters<Words['pickedUp']>[0];
type Places = Parameters<Words['pickedUp']>[1];
type Whereabouts = Parameters<Words['copiesOf']>[1];
type Play = Parameters<Words['youPlayed']>[0];

const SUITS = { clubs: 'Kreuz', diamonds: 'Karo', hearts: 'Herz', spades: 'Pik' };
const RANKS: Partial<Record<number, string>> = { 1: 'Ass', 11: 'Bube', 12: 'Dame', 13: 'König' };
const CORNERS: Partial<Record<number, string>> = { 1: 'A', 11: 'B', 12: 'D', 13: 'K' };
const PILES: Record<string, string> = { stock: 'Talon', waste: 'Ablage', foundation: 'Fundament', column: 'Spalte' };
const MOVING = { runs: 'Folgen', supermove: 'Locker', single: 'Klassisch' };

const plural = pluralIn('de');
const and = listIn('de', 'conjunction');
const or = listIn('de', 'disjunction');
const counted = (one: string, other: string) => (count: number) => `${count} ${plural(count, { one, other })}`;
const cards = counted('Karte', 'Karten');
const moves = counted('Zug', 'Züge');
const movesDative = counted('Zug', 'Zügen');
const hints = counted('Tipp', 'Tipps');
const passes = (count: Rules['passes']): string =>
  count === 'unlimited' ? 'beliebig viele Runden' : counted('Runde', 'Runden')(count);
const within = (count: number): string => (count > 1 ? ` in höchstens ${movesDative(count)}` : '');

const rankName = (rank: number): string => RANKS[rank] ?? `${rank}`;
const card = ({ rank, suit }: Face): string => `${SUITS[suit]} ${rankName(rank)}`;
const held = ({ card: first, above }: Held): string => (above ? `Folge ab ${card(first)}` : card(first));

const { pileName, shortName } = pileNamesIn(PILES);
const place = (pile: PileId): string => (isFoundation(pile) ? PILES.foundation : pileName(pile));
const onto = (pile: PileId): string =>
  isFoundation(pile) ? 'aufs Fundament' : pile === 'waste' ? 'auf die Ablage' : `auf ${place(pile)}`;
const lies = (at: string, under: number): string => (under ? `${at} unter ${under}` : `${at} oben`);

function listed({ foundation, columns, empty }: Places): string {
  const built = columns.map((column, index) => (index ? `${column}` : `Spalte ${column}`));
  return or([...(foundation ? ['Fundament'] : []), ...built, ...(empty ? [`leere ${empty}`] : [])]);
}

const listedBriefly = ({ foundation, columns, empty }: Places, up = 'hoch'): string =>
  [...(foundation ? [up] : []), ...columns].join(', ') || (empty ? `leere ${empty}` : '');

const whereabouts = (copy: Whereabouts): string =>
  typeof copy === 'object'
    ? lies(place(copy.pile), copy.under)
    : { foundation: 'auf einem Fundament', stock: 'im Talon', hidden: 'nicht zu sehen' }[copy];

function played(play: Play): string {
  if (play === 'draw') return 'eine Karte ziehen';
  if (play === 'redeal') return 'die Ablage umdrehen';
  return `${held(play)} von ${play.from === 'waste' ? 'der Ablage' : place(play.from)} ${onto(play.to)}`;
}

function wrongBuild(face: Face, build: Variant['build']): string {
  const suits =
    build === 'alternate' && (face.suit === 'hearts' || face.suit === 'diamonds' ? 'Kreuz oder Pik' : 'Herz oder Karo');
  return `Auf ${card(face)} passt nur ${rankName(face.rank - 1)} in ${suits || 'einer anderen Farbe'}.`;
}

const coveredInBuild = (face: Face, build: Variant['build']): string =>
  `${card(face)} ist blockiert. Am Stück bewegst du nur absteigende Folgen, ${
    build === 'alternate' ? 'abwechselnd rot und schwarz' : 'jede Karte auf einer anderen Farbe'
  }.`;

function refusal(refused: Refusal): string {
  switch (refused.code) {
    case 'wrong-card':
      if (refused.build) return wrongBuild(refused.onto, refused.build);
      return `Auf ${card(refused.onto)} passt nur ${card(refused.needed)}.`;
    case 'nothing-on-ace':
      return 'Auf ein Ass passt keine Karte.';
    case 'foundation-needs':
      return `Das Fundament braucht ${or(refused.needed.map(card))}, nicht ${card(refused.card)}.`;
    case 'foundation-empty':
      return 'Ein Fundament beginnt immer mit einem Ass.';
    case 'foundation-complete':
      return 'Dieses Fundament ist schon vollständig.';
    case 'foundation-one-card':
      return 'Aufs Fundament kommen die Karten einzeln.';
    case 'from-foundation':
      return 'Was auf einem Fundament liegt, bleibt dort.';
    case 'from-stock':
      return 'Zieh die Karte erst vom Talon.';
    case 'waste-top-only':
      return 'Von der Ablage ist nur die oberste Karte spielbar.';
    case 'not-a-run':
      if (refused.build) return coveredInBuild(refused.card, refused.build);
      return `${card(refused.card)} ist blockiert. Am Stück bewegst du nur absteigende Folgen einer Farbe.`;
    case 'run-too-long': {
      const { limit, emptyColumns, intoEmpty } = refused;
      if (refused.moves === 'single') return 'Nach diesen Regeln bewegst du die Karten einzeln.';
      const more = intoEmpty ? 'weiteren ' : '';
      return emptyColumns
        ? `Mit ${counted(`${more}leeren Spalte`, `${more}leeren Spalten`)(emptyColumns)} bewegst du höchstens ${cards(limit)} am Stück.`
        : `Ohne ${intoEmpty ? 'weitere ' : ''}leere Spalte bewegst du nur eine Karte.`;
    }
    case 'too-few-cards':
      if (refused.faceDown)
        return 'Eine verdeckte Karte lässt sich nicht bewegen. Sie wird aufgedeckt, sobald sie frei liegt.';
      return `Diese Spalte hat keine ${cards(refused.count)}.`;
    case 'empty-pile':
      return `${pileName(refused.from)} ist leer.`;
    case 'same-pile':
      return 'Die Karte liegt schon dort.';
    case 'not-a-target':
      return `Auf ${refused.to === 'stock' ? 'den Talon' : 'die Ablage'} kannst du keine Karte legen.`;
    case 'no-place':
      return `${card(refused.card)} passt nirgends.`;
    case 'no-pass-left':
      return `Der Talon ist aufgebraucht: Diese Regeln erlauben nur ${passes(refused.passes)}.`;
    case 'nothing-to-draw':
      return 'Es gibt nichts mehr zu ziehen.';
    case 'nothing-to-collect':
      if (refused.build)
        return 'Keine Karte ist sicher: Sie bleibt liegen, solange eine andere sie zum Anlegen brauchen kann.';
      return 'Keine Karte ist sicher: Beide Fundamente ihrer Farbe müssen für sie bereit sein.';
    case 'nothing-to-undo':
      return refused.available ? `Zurück geht es nur ${moves(refused.available)}.` : 'Es gibt nichts zurückzunehmen.';
    case 'nothing-to-redo':
      return refused.available ? `Vorwärts geht es nur ${moves(refused.available)}.` : 'Es gibt nichts zu wiederholen.';
    case 'game-won':
      return 'Die Partie ist schon gewonnen.';
    case 'game-too-long':
      return `Die Partie ist zu lang: Die Grenze liegt bei ${movesDative(refused.limit)}.`;
    case 'bad-command':
      return `Das Feld „${refused.field}“ des Befehls ist ungültig.`;
  }
}

const howRunsMove = (run: string, moving: Rules['moves']): string =>
  ({
    runs: `Eine Folge (${run}) bewegst du am Stück, wie lang sie auch ist.`,
    supermove: `Eine Folge (${run}) bewegst du am Stück, wenn die leeren Spalten dafür reichen würden: 2 Karten mit einer, 4 mit zweien und so weiter. Eine leere Spalte, die das Ziel ist, zählt nicht mit.`,
    single: 'Du bewegst die Karten immer einzeln.',
  })[moving];

const TAPPING =
  'Tippe auf eine Karte oder Folge und dann auf einen gepunkteten Rahmen. Oder schiebe sie dorthin. Doppeltes Tippen legt sie an ihren besten Platz. Tippe auf den Talon, um eine Karte zu ziehen.';
const COLLECTING =
  'Sichere Karten gehen auch nach jedem Zug von selbst hoch, wenn du das in den Einstellungen nicht abschaltest.';
const COLUMNS = 'Auf eine leere Spalte passt jede Karte. Was auf einem Fundament liegt, bleibt dort.';

const de: Words = {
  // Names
  index: (rank) => CORNERS[rank] ?? `${rank}`,
  card,
  cardBrief: card,
  run: (first) => `Folge ab ${first}`,
  span: (top, highest) => `Folge von ${top} bis ${highest}`,
  pile: pileName,
  place,
  emptyColumn: (pile) => `leere ${place(pile)}`,
  empty: 'leer',
  suits: SUITS,
  date: dateIn('de'),

  // The table
  table: 'Spieltisch von Vierzig Räuber',
  stockPile: (left, canDraw) =>
    left ? `Talon, ${cards(left)}` : `Talon, leer, ${canDraw ? 'Ablage umdrehen' : 'nichts mehr zu ziehen'}`,
  filledPile: (pile, top, length) => `${pile}, ${top}, ${cards(length)}`,
  emptyPile: (pile) => `${pile}, leer`,
  runOf: (length) => `Folge aus ${cards(length)}`,
  deal: (deal) => `Spiel ${deal}`,
  dailyOf: (date) => `Tagesspiel ${date}`,
  setPosition: 'Vorgegebene Stellung',
  title: (deal, rules) => `${deal}, ${rules}`,
  practiceTitle: (title) => `Übung: ${title}`,
  pass: (pass, all) => (all === 'unlimited' ? `Runde ${pass}` : `Runde ${pass} von ${all}`),
  moveCount: moves,
  time: 'Zeit',
  outlook: {
    thinking: 'Suche läuft…',
    winnable: 'Noch lösbar',
    lost: 'Nicht lösbar',
    unknown: 'Keine Lösung gefunden',
  },
  paused: 'Pause',

  // Controls
  undo: 'Zurück',
  redo: 'Vor',
  hint: 'Tipp',
  collect: 'Sammeln',
  newGame: 'Neues Spiel',
  seeWaste: 'Ablage zeigen',
  tableAsText: 'Tisch als Text',
  records: 'Statistik',
  settings: 'Einstellungen',
  help: 'Hilfe',
  menu: 'Menü',
  sound: (on) => `Ton: ${on ? 'an' : 'aus'}`,
  fullScreen: 'Vollbild',
  close: 'Schließen',
  back: 'Zurück',
  cancel: 'Abbrechen',
  continue: 'Weiter',

  // What happened
  greeting: 'Die Pfeiltasten führen von Stapel zu Stapel, die Eingabetaste spielt. Das Fragezeichen zeigt alle Tasten.',
  dealing: 'Ein lösbares Spiel wird gesucht…',
  dealt: (title) => `Neue Partie: ${title}.`,
  resumed: (title) => `Es geht weiter: ${title}.`,
  welcomeBack: 'Willkommen zurück',
  drew: (drawn, left) => (left > 3 && left % 10 ? `${drawn} gezogen.` : `${drawn} gezogen. Noch ${left}.`),
  drewBrief: (drawn) => `${drawn}.`,
  drawnFits: (places) => `Passt auf ${listed(places)}.`,
  drawnFitsBrief: (places) => `Passt: ${listedBriefly(places, 'Fundament')}.`,
  drawnWentUp: () => 'Geht hoch.',
  drawnWentUpBrief: () => 'Hoch.',
  redealt: (pass, length) => `Ablage umgedreht. ${pass}, ${cards(length)}.`,
  pickedUp: (taken, places) =>
    `${held(taken)} genommen. Passt ${listed(places) ? `auf ${listed(places)}` : 'nirgends'}.`,
  pickedUpBrief: (taken, places) => `${held(taken)}: ${listedBriefly(places) || 'kein Platz'}.`,
  partFits: (part, places) => `${held(part)} passt auf ${listed(places)}.`,
  putDown: (to) => (isFoundation(to) ? 'Aufs Fundament.' : `Auf ${place(to)}.`),
  putDownBrief: (to) => (isFoundation(to) ? 'Hoch.' : `Auf ${shortName(to)}.`),
  putBack: 'Zurückgelegt.',
  returned: (taken, from) => `${held(taken)} zurück ${onto(from)}.`,
  moved: (what, to) => `${what} auf ${to}.`,
  movedBrief: (what, to) => `${what}, ${to}.`,
  uncovered: (top) => `Darunter ${card(top)}.`,
  uncoveredBrief: (top) => `${card(top)}.`,
  shows: (pile, top) => `${pileName(pile)} zeigt ${top}.`,
  showsBrief: (pile, top) => `${shortName(pile)}: ${top}.`,
  nowEmpty: (pile) => `${pile} ist leer.`,
  emptiedBrief: (pile) => `${shortName(pile)} leer.`,
  wentUp: (names) => `${and(names)} ${plural(names.length, { one: 'geht', other: 'gehen' })} hoch.`,
  wentUpBrief: (faces) => `${faces.map(card).join(', ')} hoch.`,
  manyWentUp: (length) => `${cards(length)} gehen hoch.`,
  manyWentUpBrief: (length) => `${cards(length)} hoch.`,
  undid: (what, to) => `Zurück: ${what} wieder auf ${to}.`,
  undidRedeal: (pass) => `Zurück: Der Talon ist wieder die Ablage. ${pass}.`,
  cameDown: (length) => `${cards(length)} von den Fundamenten zurück.`,
  wentBack: (count) => `${moves(count)} zurückgenommen.`,
  redid: 'Wiederholt.',
  won: (count) => `Du hast in ${movesDative(count)} gewonnen!`,
  walked: (what, under, movable) =>
    under ? `${what}, unter ${under}${movable ? ', in der Folge' : ''}.` : `${what}, oben.`,
  refusal,
  covered: (face) => `${card(face)} ist blockiert. Nach diesen Regeln bewegst du die Karten einzeln.`,
  onlyEmptyColumn: 'Ein Zug in eine andere leere Spalte bringt nichts.',
  emptyFoundation: 'Dieses Fundament ist leer. Jedes Ass kann es beginnen.',
  practiceNote: 'Diese Partie ist eine Übung und zählt nicht für die Statistik.',
  canFinish: 'Es gibt nichts mehr zu entscheiden.',
  finish: 'Zu Ende spielen',
  alreadyWon: 'Du hast diese Partie gewonnen.',
  showResult: 'Ergebnis zeigen',
  playAgain: 'Noch einmal spielen',

  // Questions
  isEmpty: (pile) => `${pile} ist leer.`,
  pileContents: (pile, length, names) => `${pile}, ${cards(length)}, von oben: ${names.join(', ')}.`,
  possibleMove: (what, from, to) => `${what}, ${from} auf ${to}.`,
  anyCardTo: (piles) => `Jede oberste Karte auf die leere Spalte ${or(piles.map(shortName))}.`,
  movesEnd: (anyMove, canDraw) =>
    canDraw
      ? anyMove
        ? 'Oder ziehen.'
        : 'Du kannst nur ziehen.'
      : anyMove
        ? 'Nichts zu ziehen.'
        : 'Es gibt keinen Zug.',
  lies,
  needed: (what, places) => `${what}: ${and(places)}.`,
  neededInStock: (names) => `Im Talon: ${and(names)}.`,
  series: (names) => names.join(', '),
  stockText: (length, pass) => `${cards(length)} verdeckt. ${pass}.`,
  foundationsOf(suit, [higher, lower]) {
    if (!higher) return `${SUITS[suit]}: nichts.`;
    if (higher === lower) return `${SUITS[suit]}: beide bei ${rankName(higher)}.`;
    return `${SUITS[suit]}: ${rankName(higher)} und ${lower ? rankName(lower) : 'nichts'}.`;
  },
  cardsUp: (length) => `${cards(length)} oben, noch ${104 - length}.`,
  stockAndWaste: (stock, waste) => `${cards(stock)} im Talon, ${waste} in der Ablage.`,
  passAndMoves: (pass, all, count) => `Runde ${pass}${all ? ` von ${all}` : ''}, nach ${movesDative(count)}.`,
  timePlayed: (hours, minutes, seconds) =>
    `Zeit: ${and([
      ...(hours ? [counted('Stunde', 'Stunden')(hours)] : []),
      ...(minutes ? [counted('Minute', 'Minuten')(minutes)] : []),
      counted('Sekunde', 'Sekunden')(seconds),
    ])}.`,
  asSentence: (label) => ([...'.!?…'].some((mark) => label.endsWith(mark)) ? label : `${label}.`),
  copiesOf: (face, first, second) =>
    `${card(face)}: ${first === second ? `beide ${whereabouts(first)}` : `${whereabouts(first)}, und ${whereabouts(second)}`}.`,
  emptyColumns: (columns) =>
    columns.length > 1 ? `Die Spalten ${and(columns.map(String))} sind leer.` : `Spalte ${columns[0]} ist leer.`,
  shortColumn: (column, length, run) =>
    `Spalte ${column} hat ${cards(length)}${run < 2 ? '' : run === length ? ', alle in einer Folge' : `, ${run} davon als Folge`}.`,
  earlierMessage: (message) => `Zuvor: ${message}`,
  noMessage: 'Es gab noch keine Meldung.',
  textHeadings: ['Stapel', 'Karten, von oben', 'Züge', 'Als Nächstes gebraucht'],
  answerHeadings: {
    foundations: 'Fundamente',
    nearlyEmpty: 'Fast leer',
    progress: 'Diese Partie',
    message: 'Letzte Meldung',
    copies: 'Wo jede Karte liegt',
  },
  whichRank: 'Welche Karte? Tippe den Wert: A, 2 bis 9, 0 für Zehn, J für Bube, Q für Dame oder K.',
  whichSuit: 'Welche Farbe? C für Kreuz, D für Karo, H für Herz, S für Pik.',
  whichPile: 'Welcher Stapel? Drücke die Taste einer Spalte oder W für die Ablage.',
  questionDropped: 'Abgebrochen.',

  // Hints
  thinking: 'Eine Lösung wird gesucht…',
  hintMove: (what, from, to) => `Tipp: ${what} von ${from} auf ${to}.`,
  hintRun: (what, above, from, to) => `Tipp: ${what} samt ${cards(above)} darauf von ${from} auf ${to}.`,
  hintDraw: 'Tipp: Zieh eine Karte.',
  hintRedeal: 'Tipp: Dreh die Ablage um.',
  hintBack: (count, proven) =>
    `${proven ? 'Diese Stellung ist nicht lösbar.' : 'Von hier aus keine Lösung gefunden.'} ${moves(count)} zurück gibt es eine Lösung.`,
  hintNone: (proven) =>
    proven
      ? 'Diese Stellung ist nicht lösbar, und auch vom Anfang aus fand sich kein Weg.'
      : 'Keine Lösung gefunden, weder von hier noch vom Anfang aus.',
  fairHintNone: (proven) =>
    proven ? 'Diese Stellung ist nicht lösbar.' : 'Mit den Karten, die du gesehen hast, fand sich kein nützlicher Zug.',
  hintBest: (proven) =>
    proven
      ? 'Diese Stellung ist nicht lösbar, dies ist nur der beste verbliebene Zug.'
      : 'Keine Lösung gefunden, dies ist nur die beste Chance.',
  hintPeeks: 'Dieser Tipp spickt, um der gefundenen Lösung zu folgen.',
  whyGoesUp: (safe) => (safe ? 'Keine Karte auf dem Tisch braucht sie noch.' : 'Das baut ein Fundament auf.'),
  whyFrees: (face, count) => `Das macht ${card(face)}${within(count)} frei fürs Fundament.`,
  whyEmpties: (column, count) => `Das leert ${place(column)}${within(count)}.`,
  whyTurnsUp: (column, count) => `Das deckt${within(count)} eine Karte in ${place(column)} auf.`,
  whyPlaysWaste: (face, count) =>
    count > 1 ? `So kommt ${card(face)}${within(count)} von der Ablage.` : 'Das verkleinert die Ablage.',
  whyBuilds: (face) => `Das baut eine Folge auf ${card(face)}.`,
  whyUncovers: (face) => `Das legt ${card(face)} frei.`,
  whyNothingBetter: 'Vorher lohnt sich kein Zug.',
  whyNoMove: 'Keine Karte lässt sich bewegen.',
  whyFreesBrief: (face) => `Befreit ${card(face)}.`,
  whyEmptiesBrief: (column) => `Leert ${place(column)}.`,
  whyTurnsUpBrief: (column) => `Deckt in ${place(column)} auf.`,
  whyPlaysWasteBrief: 'Verkleinert die Ablage.',
  whyBuildsBrief: 'Baut eine Folge.',
  whyUncoversBrief: (face) => `Legt ${card(face)} frei.`,
  goBack: (count) => `${moves(count)} zurück`,
  lookLonger: 'Länger suchen',
  dealWinnable: 'Lösbares Spiel geben',
  deadEnd: 'Sackgasse: Es gibt keinen nützlichen Zug mehr.',
  findWayBack: 'Weg zurück suchen',
  offer: (label) => `Schaltfläche nach dem Tisch: ${label}.`,

  // The review
  review: 'Analyse',
  gaveUp: 'Deine letzte Partie wurde nicht gewonnen.',
  reviewLast: 'Analysieren',
  nothingToReview: 'Vor dem ersten Zug gibt es nichts zu analysieren.',
  noReviewYet: 'Die Analyse gibt es erst nach der Partie.',
  reviewAids: 'Eine Analyse zeigt, wie man diese Karten spielt. Ein Sieg zählt danach als Sieg mit Tipps.',
  seenCards: 'Du hattest bei diesen Karten schon Hilfe, deshalb zählt ein Sieg als Sieg mit Tipps.',
  movesNotKept: 'Die Züge dieser Partie wurden nicht gespeichert, daher gibt es keine Analyse.',
  reviewTitle: (title) => `Analyse: ${title}`,
  reviewOpened: (title) => `Analyse: ${title}. Bild auf und Bild ab gehen die Züge durch, Escape schließt.`,
  reviewClosed: 'Analyse geschlossen.',
  reviewOnly: 'Dies ist eine Analyse. Um Karten zu bewegen, wähle „Ab hier spielen“.',
  reviewLooking: 'Deine Züge werden bewertet…',
  dealChance: (percent) => `Bei gutem Spiel lag deine Chance anfangs bei ${percent}.`,
  notMeasured: 'In diesem Spiel zeigt die Kurve nur, ob es besser oder schlechter wurde.',
  stayedSure: 'Deine Chance blieb durchweg nahe 100 %.',
  movesAndPasses: (count, rounds) => `Du hast ${moves(count)} und ${passes(rounds)} gebraucht.`,
  choicesCost: (move, points) =>
    points
      ? `Deine Züge kosteten ${counted('Punkt', 'Punkte')(points)}, vor allem Zug ${move}.`
      : `Am teuersten war Zug ${move}.`,
  smallCosts: (points) => `Deine Züge kosteten ${points} Punkte, ohne einen einzelnen klaren Fehler.`,
  noErrors: 'Du hast keinen klaren Fehler gemacht.',
  cardsWere: (kind, points) =>
    `Die Karten fielen ${kind ? 'gut' : 'schlecht'}${points ? ` und ${kind ? 'brachten' : 'kosteten'} ${points} Punkte` : ''}.`,
  evenLuck: 'Glück und Pech hielten sich die Waage.',
  chanceOfWin: 'Gewinnchance',
  marks: {
    inaccuracy: 'Ungenauigkeit',
    mistake: 'Fehler',
    blunder: 'Patzer',
    lucky: 'Größtes Glück',
    unlucky: 'Größtes Pech',
  },
  markAt: (mark, move) => `${mark} in Zug ${move}`,
  fromTo: (from, to) => `von ${from} auf ${to}`,
  cardShown: (face) => `Es kam ${card(face)}.`,
  thatBuries: (face) => `Das begräbt ${card(face)}.`,
  thatCovers: (face) => `Das belegt den Platz auf ${card(face)}.`,
  thatFills: (column) => `Das füllt die leere ${place(column)}.`,
  thatGoesUpEarly: (face) => `Dann lässt sich an ${card(face)} nichts mehr anlegen.`,
  thatSpendsPass: 'Das kostet eine Runde.',
  learn: 'Aus Fehlern lernen',
  lesson: (number, all) => `Fehler ${number} von ${all}.`,
  findBetter: 'Finde auf dem Tisch einen besseren Zug.',
  goodSoFar: 'Bis hierher gut.',
  playsLeft: (count) => `Noch etwa ${moves(count)}.`,
  goodPlay: 'Ja! Das ist etwa so gut wie der beste Zug.',
  lastLesson: 'Das war der letzte.',
  tryAnother: 'Es geht besser. Versuch es noch einmal.',
  showAnswer: 'Antwort zeigen',
  nextMistake: 'Nächster Fehler',
  backToReview: 'Zur Analyse',
  winnableAfter: (count) =>
    `Mit Blick auf alle Karten gewinnt der Computer ${count ? `noch nach ${movesDative(count)} von dir` : 'vom Anfang aus'}.`,
  stillWinnable: 'Die Partie ist von ihrer letzten Stellung aus noch lösbar.',
  slipped: (move) => `Für jemanden, der alle Karten sieht, war der Sieg mit Zug ${move} vergeben.`,
  neverWinnable: (proven) =>
    proven
      ? 'Dieses Spiel war auf keinem Weg zu gewinnen.'
      : 'Auch mit Blick auf alle Karten fand der Computer keine Lösung.',
  stoppedEarly: 'Die Analyse wurde beendet, bevor alle Züge bewertet waren.',
  youPlayed: (play) => `Dein Zug: ${played(play)}.`,
  betterPlay: (play) => `Besser war: ${played(play)}.`,
  winningPlay: (play) => `Gewonnen hätte: ${played(play)}.`,
  solverMoves: (count) => `Der Computer, der alle Karten sieht, braucht ${moves(count)}.`,
  winningLine: (count) => `So gewinnt der Computer, ${count ? `nach ${movesDative(count)} von dir` : 'vom Anfang an'}.`,
  timeline: 'Verlauf',
  movesOf: (count, all) => `${count} von ${movesDative(all)}`,
  afterMoves: (count, all) => (count ? `Nach Zug ${count} von ${all}.` : 'Am Anfang.'),
  lastChance: 'Dies ist die letzte Stellung mit bekannter Lösung.',
  endOfWin: 'Alle Karten sind abgelegt, das Spiel ist gewonnen.',
  moveNumber: (move) => `Zug ${move}.`,
  stepBack: 'Schritt zurück',
  stepForward: 'Schritt vor',
  playThrough: 'Abspielen',
  pausePlaying: 'Pause',
  closeReview: 'Analyse schließen',
  stopLooking: 'Suche beenden',
  showBetter: 'Besserer Zug',
  playOut: 'Lösung abspielen',
  backToPlayed: 'Zu meinen Zügen',
  playFromHere: 'Ab hier spielen',
  gameKept: 'Deine eigene Partie bleibt unter „Neues Spiel“ erhalten.',
  backToGame: 'Zu meiner Partie',

  // Stored games, and trouble
  loading: 'Deine Partie wird geladen…',
  cannotLoad: 'Deine Partien ließen sich nicht laden. Du kannst trotzdem spielen, und keine wird überschrieben.',
  cannotSave: 'Dieser Browser kann deine Partie nicht speichern. Du kannst trotzdem spielen.',
  cannotSend:
    'Deine Partie kann gerade nicht an die Website gesendet werden. Lass diese Seite offen, dann wird es erneut versucht.',
  sendLater: 'Die Website ist nicht erreichbar. Deine Partie bleibt auf diesem Gerät und wird später gesendet.',
  listsGaveWay:
    'Der Speicher ist voll, deshalb wurden die Züge deiner ältesten Partien entfernt. Deine Statistik bleibt erhalten.',
  notSaved: 'Nicht gespeichert',
  damaged: 'Einige gespeicherte Daten sind beschädigt. Sie wurden beiseitegelegt, nicht gelöscht.',
  tooNew: 'Einige gespeicherte Daten stammen aus einer neueren Version. Sie wurden beiseitegelegt, nicht gelöscht.',
  badAttribute: (name) => `Das Attribut „${name}“ ist ungültig und wurde ignoriert.`,
  caughtUp: (title) => `Deine Züge von anderswo sind übernommen: ${title}.`,
  keptBoth: 'Du hast auch anderswo gespielt. Beide Partien bleiben erhalten.',
  continueKept: 'Die andere fortsetzen',
  yourData: 'Sichern oder zurücksetzen',
  yourDataText:
    'Ein Browser kann löschen, was eine Website gespeichert hat: Safari tut das nach einer Woche ohne Besuch. Eine Datei bewahrt alles auf und bringt es auf ein anderes Gerät.',
  exportGames: 'Datei exportieren',
  exported: 'Wurde keine Datei gespeichert, kopiere ihren Text und sichere ihn als Datei.',
  importGames: 'Datei importieren',
  imported: (games) =>
    `Importiert: deine Statistik${games ? ` und ${counted('laufende Partie', 'laufende Partien')(games)}` : ''}.`,
  badBackup: {
    damaged: 'Diese Datei ist beschädigt oder kein Export von Vierzig Räuber. Es wurde nichts importiert.',
    tooNew: 'Diese Datei stammt aus einer neueren Version des Spiels. Es wurde nichts importiert.',
    tooLarge: 'Diese Datei überschreitet die Grenze von 128 MB oder 100.000 Partien. Es wurde nichts importiert.',
  },
  cannotExport: 'Deine Partien ließen sich nicht laden, daher wurde keine Datei erstellt.',

  // Sharing
  share: 'Teilen',
  shareDeal: 'Dieses Spiel teilen',
  shareDealText: 'Dieselben Karten und Regeln, von Anfang an.',
  shareGame: 'Bisherige Partie teilen',
  shareGameText: 'Alle deine Züge, zum Ansehen oder Weiterspielen.',
  invitation: (title) => `Vierzig Räuber, ${title}`,
  linkCopied: 'Der Link ist kopiert.',
  notShared: 'Nichts wurde geteilt. Du kannst den Link kopieren.',
  tooLongToShare: 'Diese Partie hat zu viele Züge für einen Link.',
  pasteText: 'Oder füge einen Link, ein Ergebnis oder einen Spielstand ein.',
  badShared: {
    damaged: 'Die geteilte Partie ist beschädigt oder unvollständig und ließ sich nicht öffnen.',
    tooNew: 'Die geteilte Partie stammt aus einer neueren Version und ließ sich nicht öffnen.',
    tooLarge: 'Die geteilte Partie ist zu groß und ließ sich nicht öffnen.',
  },

  // Choosing a game
  rules: 'Regeln',
  chooseDifficulty: 'Schwierigkeit',
  easy: 'Leicht',
  standard: 'Normal',
  hard: 'Schwer',
  custom: 'Eigene',
  hardRelaxed: 'Schwer (Locker)',
  hardClassic: 'Schwer (Klassisch)',
  customRules: (rules) => `Eigene Regeln (${MOVING[rules.moves]}, ${passes(rules.passes)})`,
  ruleLines: [
    'Folgen am Stück. Beliebig viele Runden.',
    'Folgen am Stück. Vier Runden.',
    'Das Original: Karte für Karte, eine Runde.',
    'Folgen und Runden nach Wahl.',
  ],
  runs: 'Folgen bewegen',
  runsTogether: 'Am Stück',
  relaxed: ['Locker', 'Eine Folge bewegst du am Stück, wenn die leeren Spalten dafür reichen würden.'],
  classic: ['Klassisch', 'Streng Karte für Karte.'],
  passes: 'Runden durch den Talon',
  unlimited: 'Unbegrenzt',
  randomDeal: 'Neu geben',
  winnableOnly: 'Nur lösbare Spiele',
  gradedDeal: 'Stufe des Spiels',
  anyGrade: 'Egal',
  grades: { gentle: 'Sanft', medium: 'Mittel', tough: 'Knifflig' },
  gradesText: 'Verglichen mit anderen Spielen dieser Regeln, ohne Blick auf verdeckte Karten.',
  dealByNumber: 'Spiel nach Nummer',
  dealIt: 'Geben',
  badNumber: (text, highest) =>
    `${text ? `„${text}“ ist keine Spielnummer. ` : ''}Gib eine ganze Zahl von 1 bis ${highest} ein.`,
  dailyDeal: 'Tagesspiel',
  restart: 'Von vorn',
  restartTitle: 'Von vorn beginnen?',
  restartText: 'Die Karten liegen wieder wie am Anfang. Es bleibt dieselbe Partie, also zählen Zeit und Tipps weiter.',
  continueOther: (title) => `Fortsetzen: ${title}`,
  unfinishedGames: 'Offene Partien',
  giveUp: (title) => `Aufgeben: ${title}`,
  leaveTitle: 'Partie verlassen?',
  leaveText: (title) => `Deine laufende Partie (${title}) zählt dann als nicht gewonnen.`,
  dropText: (title) => `Deine laufende Partie (${title}) wird nicht aufbewahrt.`,
  noUndo: 'Hier lassen sich Züge nicht zurücknehmen.',
  dealCancelled: 'Das neue Geben wurde abgebrochen.',
  noDaily: 'Die Partie des Tages konnte nicht geladen werden.',
  leave: 'Verlassen',
  playToday: 'Heutiges Spiel starten',
  dailyStreak: (days) => `Serie: ${counted('Tag', 'Tage')(days)}`,
  day: (date, won) => (won ? `${date}, gewonnen` : date),
  unfinishedDay: (date) => `${date}, angefangen`,
  previousMonth: 'Voriger Monat',
  nextMonth: 'Nächster Monat',
  howMany: 'Wie viele Karten?',
  countChoice: (length, first) => `${cards(length)}, ab ${first}`,
  wasteOrder: (length) => (length ? `${cards(length)}, von oben.` : 'Die Ablage ist leer.'),

  // The other games. Those with no German name keep the one that they are known by.
  games: {
    'forty-thieves': 'Vierzig Räuber',
    josephine: 'Josephine',
    lucas: 'Lucas',
    limited: 'Limited',
    'forty-and-eight': 'Vierzig und Acht',
    'napoleons-square': 'Napoleons Quadrat',
    'busy-aces': 'Busy Aces',
    streets: 'Streets',
    maria: 'Maria',
    'number-ten': 'Nummer Zehn',
    'rank-and-file': 'Rank and File',
    emperor: 'Emperor',
    indian: 'Indian',
  },
  customTable: ({ columns, depth, faceDown, build, acesUp }) =>
    [
      `Eigener Tisch ${columns} × ${depth}`,
      faceDown && `${faceDown} verdeckt`,
      { suit: '', alternate: 'Rot und Schwarz', 'other-suit': 'jede andere Farbe' }[build],
      acesUp && 'Asse oben',
    ]
      .filter(Boolean)
      .join(', '),
  gameWithRules: (game, rules) => `${game} (${MOVING[rules.moves]}, ${passes(rules.passes)})`,
  game: 'Patience',
  otherGames: 'Andere Patiencen',
  gameLine: ({ columns, depth, faceDown, build, acesUp }, rules) =>
    [
      `${columns} Spalten zu je ${depth}${faceDown ? `, davon ${faceDown} verdeckt` : ''}${acesUp ? ', Asse oben' : ''}.`,
      `Anlegen ${{ suit: 'in derselben Farbe', alternate: 'im Wechsel von Rot und Schwarz', 'other-suit': 'in jeder anderen Farbe' }[build]}.`,
      rules.moves === 'runs' ? 'Folgen am Stück.' : 'Karte für Karte.',
      ...(rules.passes === 1 ? [] : [`Talon: ${passes(rules.passes)}.`]),
    ].join(' '),
  difficulty: ['Leicht zu gewinnen.', 'Ziemlich schwer.', 'Sehr schwer.'],
  faceDown: (length) => `${length} verdeckt`,
  faceDownCard: 'verdeckte Karte',
  withFaceDown: (label, length) => `${label}, ${length} verdeckt`,
  turnedUp: (pile, top) => `${pileName(pile)} deckt ${top} auf.`,
  neededUnseen: (names) => `Verdeckt oder im Talon: ${and(names)}.`,

  // Records and the win
  tally: [
    'Gespielt',
    'Gewonnen',
    'Mit Tipps',
    'Siegquote',
    'Aktuelle Serie',
    'Beste Serie',
    'Bestzeit',
    'Wenigste Züge',
  ],
  percent: percentIn('de'),
  withHints: (best) => `${best} mit Tipps`,
  givenAway: 'Verschenkte Chance pro Partie',
  trend: {
    less: 'Zuletzt verschenkst du weniger.',
    same: 'Es bleibt etwa gleich.',
    more: 'Zuletzt verschenkst du mehr.',
  },
  besideAverage: { less: 'Unter deinem Schnitt', same: 'Etwa dein Schnitt', more: 'Über deinem Schnitt' },
  plotted: (games) =>
    games > 1
      ? `Deine letzten ${games} analysierten Partien, die älteste zuerst.`
      : 'Deine einzige analysierte Partie.',
  reset: 'Statistik löschen',
  resetText:
    'Das löscht die ganze Statistik, frühere Partien und den Kalender der gewonnenen Tage. Es lässt sich nicht rückgängig machen.',
  pastGames: 'Frühere Partien',
  pages: ['Neuere Partien', 'Seite', 'Ältere Partien'],
  pastResult: (won, count, time) =>
    won ? `Gewonnen in ${movesDative(count)}, ${time}` : `Nicht gewonnen: ${moves(count)}, ${time}`,
  pastHelp: (hinted, undos) => `${hints(hinted)}, ${counted('Rücknahme', 'Rücknahmen')(undos)}`,
  tryAgain: 'Noch einmal',
  winTitle: 'Gewonnen!',
  moves: 'Züge',
  hints: 'Tipps',
  undos: 'Rücknahmen',
  newBest: { timeMs: 'Neue Bestzeit!', moves: 'Neuer Rekord: die wenigsten Züge!' },
  result: (title, count, time, hinted) =>
    `Vierzig Räuber, ${title}: ${moves(count)} in ${time}${hinted ? `, ${hints(hinted)}` : ''}`,
  copy: 'Ergebnis kopieren',
  copyText: 'Kopieren',
  copied: 'Kopiert.',
  copyByHand: 'Der Text ist zum Kopieren markiert.',

  // Settings and help
  switches: {
    autoCollect: 'Sichere Karten automatisch auf die Fundamente legen',
    oneTap: 'Einmal tippen spielt eine Karte',
    stockLeft: 'Talon links',
    pairedFoundations: 'Fundamente paarweise nach Farbe',
    fourColour: 'Vierfarbiges Blatt',
    largeIndices: 'Große Eckzeichen',
    highContrast: 'Hoher Kontrast',
    clock: 'Uhr zeigen',
    fairHints: 'Tipps spicken nicht bei verdeckten Karten (und können dann verlieren)',
    indicator: 'Zeigen, ob die Partie noch lösbar ist',
    shortcuts: 'Kürzel mit einer Taste',
    brief: 'Kurze Ansagen für Screenreader',
  },
  switchGroups: { layout: 'Anordnung', hints: 'Tipps', access: 'Barrierefreiheit' },
  howToPlay: (rules, { columns, depth, faceDown, build, acesUp }) => [
    'So wird gespielt',
    [
      `Baue alle acht Fundamente in ihrer Farbe auf, vom Ass bis zum König.${acesUp ? ' Die Asse liegen schon dort.' : ''}`,
      `Gespielt wird mit zwei Kartenspielen: ${columns} Spalten zu je ${cards(depth)}, der Rest im Talon.`,
      ...(faceDown
        ? [`Jede Spalte hat ${cards(faceDown)} verdeckt. Eine Karte wird aufgedeckt, sobald sie frei liegt.`]
        : []),
    ].join(' '),
    `Auf eine Spalte passt nur die nächstniedrigere Karte${
      {
        suit: ' derselben Farbe',
        alternate: ', abwechselnd rot und schwarz',
        'other-suit': ' einer der drei anderen Farben',
      }[build]
    }. ${COLUMNS}`,
    howRunsMove('offene Karten, die aufeinander passen', rules.moves),
    `Zieh die Karten einzeln vom Talon auf die Ablage, wo nur die oberste spielbar ist. ${
      rules.passes === 1
        ? 'Du hast eine Runde durch den Talon.'
        : `Ist der Talon leer, dreh die Ablage um: Du hast ${passes(rules.passes)}.`
    }`,
  ],
  helpSections: [
    [
      'Bedienung',
      TAPPING,
      `„Sammeln“ legt jede sichere Karte hoch: eine, die keine andere mehr zum Anlegen brauchen kann. ${COLLECTING}`,
    ],
    [
      'Was heißt „lösbar“?',
      'Der Computer, der alle Karten sieht, hat nach deinen Regeln einen Weg vom Anfang bis zum Sieg gefunden. Verlieren kannst du trotzdem.',
    ],
    [
      'Tipps, Analyse, Übung und Stufen',
      'Ein Tipp nennt einen Zug und den Grund. Tipps spicken bei verdeckten Karten, wenn du das nicht in den Einstellungen abschaltest. Ist keine Lösung bekannt, nennt der Tipp die beste Chance und bietet einen Weg zurück.',
      'Die Analyse zeichnet Zug für Zug deine Gewinnchance, nach den Karten, die du sehen konntest. Ein Punkt ist 1 % Chance. Sie markiert Fehler, Glück und Pech, und mit „Aus Fehlern lernen“ versuchst du jeden Fehler noch einmal. Ein Sieg nach einem Tipp oder einer Analyse zählt als Sieg mit Tipps.',
      '„Ab hier spielen“ in der Analyse ist Übung: Es zählt für keine Statistik, und deine eigene Partie bleibt erhalten.',
      'Sanfte, mittlere und knifflige Spiele sind alle lösbar. Die Stufe sagt, wie schwer das ohne Spicken ist, verglichen mit anderen Spielen derselben Regeln.',
    ],
  ],
  strategy: [
    'Strategie',
    'Sieh dir zuerst die Auslage an: Wo liegen Asse und Zweien?',
    'Leere früh eine Spalte und halte sie frei. Musst du sie füllen, nimm eine hohe Karte.',
    'Spiele, was geht, bevor du ziehst, und halte die Ablage klein.',
    'Begrabe keine niedrigen Karten.',
    'Jede Karte gibt es zweimal. Ist die eine unerreichbar, nimm die andere.',
    'Im Modus Klassisch ist eine lange Folge eine Falle: Sie lässt sich kaum noch bewegen.',
    'Steckst du fest, geh zurück. „Tipp“ sagt dir, wie weit.',
  ],
  about: 'Über das Spiel',
  aboutSections: [
    [
      'Warum ist es so schwer?',
      'Jede Karte passt nur auf zwei andere, und das Original erlaubt nur eine Runde. Geübte sollen im Original eine von zehn Partien gewinnen. Unser Programm, das den Talon sieht, gewinnt mehr als die Hälfte.',
    ],
    [
      'Warum bleiben Karten auf den Fundamenten?',
      'So will es die ursprüngliche Regel, und so wird das Hochlegen zu einer echten Entscheidung.',
    ],
    [
      'Was ist anders als bei Klondike und Spider?',
      'In den Spalten ist keine Karte verdeckt, und du legst in derselben Farbe an. Bei Klondike wechseln Rot und Schwarz, bei Spider passt jede Farbe.',
    ],
    ['Kann ich später weiterspielen?', 'Ja: Jeder Zug wird in diesem Browser gespeichert.'],
    [
      'Geschichte',
      'Die Patience heißt auch Napoleon auf St. Helena, nach der unbelegten Geschichte, er habe sie in der Verbannung gelegt. Schon 1870 stand sie in einem Patiencenbuch, und in Amerika kennt man sie etwa seit den 1920er-Jahren als Forty Thieves oder Big Forty.',
    ],
  ],

  // Keys
  keys: 'Tasten',
  keyList: [
    ['Links, Rechts, Pos1, Ende', 'Von Stapel zu Stapel gehen'],
    ['Auf, Ab', 'Einen Stapel durchgehen oder wählen, wie viel einer Folge du nimmst'],
    ['Eingabe', 'Nehmen oder ablegen'],
    ['Escape', 'Die Karte zurücklegen'],
    ['1 bis 9, 0', 'Von Spalte 1 bis 10 nehmen oder dort ablegen'],
    ['W', 'Die Karte der Ablage nehmen'],
    ['F', 'Auf ein Fundament legen'],
    ['Leertaste, D', 'Ziehen'],
    ['Z, Y', 'Zurück, vor'],
    ['H', 'Tipp'],
    ['C', 'Sammeln'],
    ['Umschalt + Ziffer, Umschalt + W', 'Eine Spalte oder die Ablage vorlesen'],
    ['T', 'Die obersten Karten vorlesen'],
    ['M', 'Die Züge aufzählen'],
    ['L', 'Sagen, wo die gebrauchten Karten liegen'],
    ['R', 'Die letzte Ansage wiederholen'],
    ['?', 'Die Tasten zeigen'],
    ['O', 'Die Fundamente vorlesen'],
    ['S', 'Talon, Runde, Züge und Zeit ansagen'],
    ['E', 'Sagen, welche Spalten fast leer sind'],
    ['B, dann Wert und Farbe', 'Sagen, wo beide Exemplare einer Karte liegen: B Q S für Pik Dame'],
    ['P, dann Ziffer oder W', 'Eine Spalte oder die Ablage ohne Umschalt vorlesen'],
    ['N', 'Die letzte Meldung wiederholen, etwa einen Tipp'],
  ],
  wideKeys: [['Die zwei Tasten nach 0 und die Rücktaste', 'Wie die Ziffern, für Spalte 11, 12 und 13']],
  reviewKeys: [['Bild auf, Bild ab', 'In der Analyse zurück- und vorgehen']],
  keyLine: (keys, action) => `${keys}: ${action}.`,
  focusModeTip: 'Die Tasten wirken nur, wenn dein Screenreader im Fokusmodus ist.',
  focusModeText:
    'Im Lesemodus behält ein Screenreader die meisten Buchstaben und Ziffern für sich. Geh mit Tab auf den Tisch oder schalte den Fokusmodus ein: Einfg+A in Orca, Einfg+Leertaste in NVDA. Schaltflächen wirken in beiden Modi, und „Tisch als Text“ beantwortet jede Frage.',
  enterPresses: (label) => `Die Eingabetaste wählt: ${label}.`,
  backAt: (label) => `Zurück bei: ${label}.`,
};

registerLocale('de', de);
