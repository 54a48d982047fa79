// Spanish. Model-written, and not reviewed by a native speaker.
// "El mazo" and "el descarte" follow only "desde" and "en", which do not merge with the article as "de" and "a" would.
import type { Face, PileId, Refusal, Rules, Variant } from 'forty-thieves';
import type { Words } from 'forty-thieves/controller';
import { dateIn, englishIndex, listIn, percentIn, pluralIn } from './intl.js';
import { isFoundation, pileNamesIn } from './piles.js';
import { registerLocale } from './registry.js';

type Held = Parameters<Words['pickedUp']>[0];
type Places = Parameters<Words['pickedUp']>[1];
type Whereabouts = Parameters<Words['copiesOf']>[1];
type Play = Parameters<Words['youPlayed']>[0];

const SUITS = { clubs: 'Tréboles', diamonds: 'Diamantes', hearts: 'Corazones', spades: 'Picas' };
const RANKS: Partial<Record<number, string>> = { 1: 'as', 11: 'jota', 12: 'reina', 13: 'rey' };
const PILES: Record<string, string> = { stock: 'Mazo', waste: 'Descarte', foundation: 'Base', column: 'Columna' };
const MOVING = { runs: 'escaleras', supermove: 'Relajado', single: 'Clásico' };

const plural = pluralIn('es');
const and = listIn('es', 'conjunction');
const or = listIn('es', 'disjunction');
const counted =
  (one: string, other = `${one}s`) =>
  (count: number) =>
    `${count} ${plural(count, { one, other })}`;
const cards = counted('carta');
const moves = counted('jugada');
const hints = counted('pista');
const passes = (count: Rules['passes']): string =>
  count === 'unlimited' ? 'pasadas sin límite' : counted('pasada')(count);
const within = (count: number): string => (count > 1 ? ` en ${moves(count)} o menos` : '');
const goUp = (count: number): string => plural(count, { one: 'Sube', other: 'Suben' });

const rankName = (rank: number): string => RANKS[rank] ?? `${rank}`;
const isFeminine = (rank: number): boolean => rank === 11 || rank === 12;
const card = ({ rank, suit }: Face): string => `${rankName(rank)} de ${SUITS[suit].toLowerCase()}`;
const brief = ({ rank, suit }: Face): string => `${rankName(rank)} ${SUITS[suit].toLowerCase()}`;
const theCard = (face: Face): string => `${isFeminine(face.rank) ? 'la' : 'el'} ${card(face)}`;
const held = ({ card: first, above }: Held): string => (above ? `escalera desde ${card(first)}` : card(first));

const { pileName, shortName } = pileNamesIn(PILES);
const place = (pile: PileId): string =>
  isFoundation(pile) ? 'la base' : `${pile.startsWith('column') ? 'la' : 'el'} ${pileName(pile).toLowerCase()}`;
const lies = (at: string, under: number): string => (under ? `en ${at} bajo ${under}` : `arriba en ${at}`);

function listed({ foundation, columns, empty }: Places): string {
  const built = columns.map((column, index) => (index ? `${column}` : `columna ${column}`));
  return or([...(foundation ? ['base'] : []), ...built, ...(empty ? [`${empty} vacía`] : [])]);
}

const listedBriefly = ({ foundation, columns, empty }: Places): string =>
  [...(foundation ? ['base'] : []), ...columns].join(', ') || (empty ? `${empty} vacía` : '');

const whereabouts = (copy: Whereabouts): string =>
  typeof copy === 'object'
    ? lies(place(copy.pile), copy.under)
    : { foundation: 'en la base', stock: 'en el mazo', hidden: 'fuera de la vista' }[copy];

const path = ({ card: first, above, from, to }: Exclude<Play, string>): string =>
  `${theCard(first)}${above ? ' y su escalera' : ''} desde ${place(from)} a ${place(to)}`;
const toPlay = (play: Play): string =>
  play === 'draw' ? 'robar una carta' : play === 'redeal' ? 'dar la vuelta al descarte' : `mover ${path(play)}`;

function wrongBuild(onto: Face, build: Variant['build']): string {
  const needed = `${isFeminine(onto.rank - 1) ? 'una' : 'un'} ${rankName(onto.rank - 1)}`;
  const colour = onto.suit === 'hearts' || onto.suit === 'diamonds' ? 'palo negro' : 'palo rojo';
  return `Sobre ${theCard(onto)} solo puede ir ${needed} de ${build === 'alternate' ? colour : 'otro palo'}.`;
}

const coveredInBuild = (face: Face, build: Variant['build']): string =>
  `Hay cartas sobre ${theCard(face)}. Solo se mueven juntas las escaleras descendentes, ${
    build === 'alternate' ? 'en colores alternos' : 'cada carta sobre otro palo'
  }.`;

function refusal(refused: Refusal): string {
  switch (refused.code) {
    case 'wrong-card':
      if (refused.build) return wrongBuild(refused.onto, refused.build);
      return `Sobre ${theCard(refused.onto)} solo puede ir ${theCard(refused.needed)}.`;
    case 'nothing-on-ace':
      return 'Sobre un as no puede ir ninguna carta.';
    case 'foundation-needs':
      return `La base necesita ${or(refused.needed.map(theCard))}, no ${theCard(refused.card)}.`;
    case 'foundation-empty':
      return 'Una base solo puede empezar con un as.';
    case 'foundation-complete':
      return 'Esa base ya está completa.';
    case 'foundation-one-card':
      return 'Las cartas suben a la base de una en una.';
    case 'from-foundation':
      return 'Las cartas nunca salen de una base.';
    case 'from-stock':
      return 'Primero hay que robar la carta del mazo.';
    case 'waste-top-only':
      return 'Del descarte solo se puede jugar la carta de arriba.';
    case 'not-a-run':
      if (refused.build) return coveredInBuild(refused.card, refused.build);
      return `Hay cartas sobre ${theCard(refused.card)}. Solo se mueven juntas las escaleras descendentes de un mismo palo.`;
    case 'run-too-long': {
      const { limit, emptyColumns, intoEmpty } = refused;
      if (refused.moves === 'single') return 'Con estas reglas las cartas se mueven de una en una.';
      return emptyColumns
        ? `Con ${counted('columna vacía', 'columnas vacías')(emptyColumns)}${intoEmpty ? ' más' : ''} solo se pueden mover ${limit} cartas juntas.`
        : `Sin ${intoEmpty ? 'otra columna vacía' : 'columnas vacías'} solo se puede mover una carta.`;
    }
    case 'too-few-cards':
      if (refused.faceDown) return 'Una carta boca abajo no se mueve. Se voltea al quedar destapada.';
      return `Esa columna no tiene ${cards(refused.count)}.`;
    case 'empty-pile':
      return `No hay cartas en ${place(refused.from)}.`;
    case 'same-pile':
      return 'La carta ya está ahí.';
    case 'not-a-target':
      return `No se pueden poner cartas en ${place(refused.to)}.`;
    case 'no-place':
      return `No hay sitio para ${theCard(refused.card)}.`;
    case 'no-pass-left':
      return `No quedan pasadas: estas reglas solo permiten ${passes(refused.passes)}.`;
    case 'nothing-to-draw':
      return 'No queda nada que robar.';
    case 'nothing-to-collect':
      if (refused.build) return 'Ninguna carta es segura: una carta se queda mientras otra pueda necesitarla.';
      return 'Ninguna carta es segura: las dos bases de su palo deben estar listas para ella.';
    case 'nothing-to-undo':
      return refused.available ? `Solo puedes deshacer ${moves(refused.available)}.` : 'No hay nada que deshacer.';
    case 'nothing-to-redo':
      return refused.available ? `Solo puedes rehacer ${moves(refused.available)}.` : 'No hay nada que rehacer.';
    case 'game-won':
      return 'La partida ya está ganada.';
    case 'game-too-long':
      return `La partida es demasiado larga: el límite es de ${moves(refused.limit)}.`;
    case 'bad-command':
      return `El campo «${refused.field}» de la orden no es válido.`;
  }
}

const howRunsMove = (run: string, moving: Rules['moves']): string =>
  ({
    runs: `Una escalera (${run}) se mueve entera, sea cual sea su longitud.`,
    supermove: `Una escalera (${run}) se mueve de una vez si las columnas vacías bastan: 2 cartas con una, 4 con dos, y así sucesivamente. La columna vacía de destino no cuenta.`,
    single: 'Las cartas se mueven estrictamente de una en una.',
  })[moving];

const TAPPING =
  'Toca una carta o una escalera y luego un marco punteado. O arrástrala. O tócala dos veces para enviarla a su mejor sitio. Toca el mazo para robar.';
const COLLECTING = 'Las cartas seguras también suben solas tras cada jugada, salvo que lo desactives en Ajustes.';
const COLUMNS = 'Una columna vacía admite cualquiera. Las cartas nunca salen de una base.';

const es: Words = {
  // Names
  index: englishIndex,
  card,
  cardBrief: brief,
  run: (first) => `escalera desde ${first}`,
  span: (top, highest) => `escalera de ${top} a ${highest}`,
  pile: pileName,
  place,
  emptyColumn: (pile) => `${place(pile)} (vacía)`,
  empty: 'sin cartas',
  suits: SUITS,
  date: dateIn('es'),

  // The table
  table: 'Mesa de Cuarenta Ladrones',
  stockPile: (left, canDraw) =>
    left ? `Mazo, ${cards(left)}` : `Mazo, vacío, ${canDraw ? 'dar la vuelta al descarte' : 'no queda nada que robar'}`,
  filledPile: (pile, top, length) => `${pile}, ${top}, ${cards(length)}`,
  emptyPile: (pile) => `${pile}, sin cartas`,
  runOf: (length) => `escalera de ${length}`,
  deal: (deal) => `Reparto ${deal}`,
  dailyOf: (date) => `Reparto del día ${date}`,
  setPosition: 'Posición preparada',
  title: (deal, rules) => `${deal}, ${rules}`,
  practiceTitle: (title) => `Práctica: ${title}`,
  pass: (pass, all) => (all === 'unlimited' ? `Pasada ${pass}` : `Pasada ${pass} de ${all}`),
  moveCount: moves,
  time: 'Tiempo',
  outlook: { thinking: 'Pensando…', winnable: 'Se puede ganar', lost: 'Sin solución', unknown: 'Solución no hallada' },
  paused: 'En pausa',

  // Controls
  undo: 'Deshacer',
  redo: 'Rehacer',
  hint: 'Pista',
  collect: 'Recoger',
  newGame: 'Nuevo',
  seeWaste: 'Ver descarte',
  tableAsText: 'Mesa en texto',
  records: 'Récords',
  settings: 'Ajustes',
  help: 'Ayuda',
  menu: 'Menú',
  sound: (on) => `Sonido: ${on ? 'sí' : 'no'}`,
  fullScreen: 'Pantalla completa',
  close: 'Cerrar',
  back: 'Atrás',
  cancel: 'Cancelar',
  continue: 'Continuar',

  // What happened
  greeting:
    'Las flechas van de montón en montón y con Intro se juega. Pulsa el signo de interrogación para ver las teclas.',
  dealing: 'Buscando un reparto con solución…',
  dealt: (title) => `Nueva partida: ${title}.`,
  resumed: (title) => `Continúas la partida: ${title}.`,
  welcomeBack: 'Hola de nuevo',
  drew: (drawn, left) =>
    left > 3 && left % 10
      ? `Robas ${drawn}.`
      : `Robas ${drawn}. ${plural(left, { one: 'Queda', other: 'Quedan' })} ${left}.`,
  drewBrief: (drawn) => `${drawn}.`,
  drawnFits: (places) => `Cabe en ${listed(places)}.`,
  drawnFitsBrief: (places) => `Cabe: ${listedBriefly(places)}.`,
  drawnWentUp: () => 'Ha subido.',
  drawnWentUpBrief: () => 'Sube.',
  redealt: (pass, length) => `El descarte vuelve al mazo. ${pass}, ${cards(length)}.`,
  pickedUp: (taken, places) =>
    `Tomas ${held(taken)}. ${listed(places) ? `Cabe en ${listed(places)}.` : 'No tiene sitio.'}`,
  pickedUpBrief: ({ card: first, above }, places) =>
    `${above ? 'escalera ' : ''}${brief(first)}: ${listedBriefly(places) || 'sin sitio'}.`,
  partFits: (part, places) => `${held(part)} cabe en ${listed(places)}.`,
  putDown: (to) => (isFoundation(to) ? 'A la base.' : `A columna ${shortName(to)}.`),
  putDownBrief: (to) => (isFoundation(to) ? 'Sube.' : `A ${shortName(to)}.`),
  putBack: 'Vuelve a su sitio.',
  returned: (taken, from) => `${held(taken)} se queda en ${place(from)}.`,
  moved: (what, to) => `${what} a ${to}.`,
  movedBrief: (what, to) => `${what} a ${to}.`,
  uncovered: (top) => `Destapa ${card(top)}.`,
  uncoveredBrief: (top) => `${brief(top)}.`,
  shows: (pile, top) => `${pileName(pile)} muestra ${top}.`,
  showsBrief: (pile, top) => `${shortName(pile)}: ${top}.`,
  nowEmpty: (pile) => `${pile} sin cartas.`,
  emptiedBrief: (pile) => (pile === 'waste' ? 'Descarte vacío.' : `${shortName(pile)} vacía.`),
  wentUp: (names) => `${goUp(names.length)} ${and(names)}.`,
  wentUpBrief: (faces) => `${goUp(faces.length)} ${faces.map(brief).join(', ')}.`,
  manyWentUp: (length) => `${goUp(length)} ${cards(length)}.`,
  manyWentUpBrief: (length) => `${goUp(length)} ${length}.`,
  undid: (what, to) => `Deshecho: ${what}, de nuevo en ${to}.`,
  undidRedeal: (pass) => `Deshecho: el mazo vuelve a ser el descarte. ${pass}.`,
  cameDown: (length) => `${plural(length, { one: 'Vuelve', other: 'Vuelven' })} ${cards(length)} de las bases.`,
  wentBack: (count) => `Has retrocedido ${moves(count)}.`,
  redid: 'Rehecho.',
  won: (count) => `¡Has ganado en ${moves(count)}!`,
  walked: (what, under, movable) =>
    under ? `${what}, bajo ${under}${movable ? ', en la escalera' : ''}.` : `${what}, arriba.`,
  refusal,
  covered: (face) => `Hay cartas sobre ${theCard(face)}. Con estas reglas se mueven de una en una.`,
  onlyEmptyColumn: 'No se gana nada pasando a otra columna vacía.',
  emptyFoundation: 'Esta base está vacía. Cualquier as puede empezarla.',
  practiceNote: 'Esta partida es de práctica y no cuenta para los récords.',
  canFinish: 'No queda nada que decidir.',
  finish: 'Terminar la partida',
  alreadyWon: 'Ya has ganado esta partida.',
  showResult: 'Ver el resultado',
  playAgain: 'Jugarla otra vez',

  // Questions
  isEmpty: (pile) => `${pile} no tiene cartas.`,
  pileContents: (pile, length, names) => `${pile}, ${cards(length)}, desde arriba: ${names.join(', ')}.`,
  possibleMove: (what, from, to) => `${what}, desde ${from} a ${to}.`,
  anyCardTo: (piles) => `Cualquier carta libre a la columna vacía ${or(piles.map(shortName))}.`,
  movesEnd: (anyMove, canDraw) =>
    canDraw ? (anyMove ? 'O roba.' : 'Solo puedes robar.') : anyMove ? 'No queda nada que robar.' : 'No hay jugadas.',
  lies,
  needed: (what, places) => `${what}: ${and(places)}.`,
  neededInStock: (names) => `En el mazo: ${and(names)}.`,
  series: (names) => names.join(', '),
  stockText: (length, pass) => `${cards(length)} boca abajo. ${pass}.`,
  foundationsOf(suit, [higher, lower]) {
    if (!higher) return `${SUITS[suit]}: nada.`;
    if (higher === lower) return `${SUITS[suit]}: ${rankName(higher)} en las dos.`;
    return `${SUITS[suit]}: ${rankName(higher)} y ${lower ? rankName(lower) : 'nada'}.`;
  },
  cardsUp: (length) => `${cards(length)} en las bases, ${104 - length} por subir.`,
  stockAndWaste: (stock, waste) => `${cards(stock)} en el mazo, ${waste} en el descarte.`,
  passAndMoves: (pass, all, count) => `Pasada ${pass}${all ? ` de ${all}` : ''}, tras ${moves(count)}.`,
  timePlayed: (hours, minutes, seconds) =>
    `Tiempo: ${and([
      ...(hours ? [counted('hora')(hours)] : []),
      ...(minutes ? [counted('minuto')(minutes)] : []),
      counted('segundo')(seconds),
    ])}.`,
  asSentence: (label) => ([...'.!?…'].some((mark) => label.endsWith(mark)) ? label : `${label}.`),
  copiesOf: (face, first, second) =>
    `${card(face)}: ${first === second ? `las dos cartas ${whereabouts(first)}` : `${whereabouts(first)}, y ${whereabouts(second)}`}.`,
  emptyColumns: (columns) =>
    columns.length > 1
      ? `Las columnas ${and(columns.map(String))} están vacías.`
      : `La columna ${columns[0]} está vacía.`,
  shortColumn: (column, length, run) =>
    `La columna ${column} tiene ${cards(length)}${run < 2 ? '' : run === length ? ', todas en escalera' : `, ${run} en escalera`}.`,
  earlierMessage: (message) => `Antes: ${message}`,
  noMessage: 'Aún no ha habido mensajes.',
  textHeadings: ['Montón', 'Cartas, desde arriba', 'Jugadas', 'Cartas que hacen falta'],
  answerHeadings: {
    foundations: 'Bases',
    nearlyEmpty: 'Casi vacías',
    progress: 'Esta partida',
    message: 'Último mensaje',
    copies: 'Dónde está cada carta',
  },
  whichRank: '¿Qué carta? Escribe su valor: A, 2 a 9, 0 para el diez, J, Q o K.',
  whichSuit: '¿Qué palo? C para tréboles, D para diamantes, H para corazones, S para picas.',
  whichPile: '¿Qué montón? Pulsa la tecla de una columna, o W para el descarte.',
  questionDropped: 'Cancelado.',

  // Hints
  thinking: 'Buscando una solución…',
  hintMove: (what, from, to) => `Pista: ${what}, desde ${from} a ${to}.`,
  hintRun: (what, above, from, to) =>
    `Pista: ${what} y ${above > 1 ? `las ${cards(above)}` : 'la carta'} de encima, desde ${from} a ${to}.`,
  hintDraw: 'Pista: roba una carta.',
  hintRedeal: 'Pista: da la vuelta al descarte.',
  hintBack: (count, proven) =>
    `${proven ? 'Esta posición no se puede ganar.' : 'No se halló solución desde aquí.'} Hay una solución ${moves(count)} atrás.`,
  hintNone: (proven) =>
    proven
      ? 'Esta posición no se puede ganar, y no se halló solución ni desde el reparto.'
      : 'No se halló solución desde aquí, ni siquiera desde el reparto.',
  fairHintNone: (proven) =>
    proven ? 'Esta posición no se puede ganar.' : 'No se halló ninguna jugada útil con las cartas que has visto.',
  hintBest: (proven) =>
    proven
      ? 'Esta posición no se puede ganar; esto es solo lo mejor que queda.'
      : 'No se halló solución; esta es solo la mejor opción.',
  hintPeeks: 'Esta pista mira las cartas ocultas, para seguir la solución hallada.',
  whyGoesUp: (safe) => (safe ? 'Ninguna carta de la mesa la necesita ya.' : 'Así avanza una base.'),
  whyFrees: (face, count) => `Libera ${theCard(face)} para la base${within(count)}.`,
  whyEmpties: (column, count) => `Vacía ${place(column)}${within(count)}.`,
  whyTurnsUp: (column, count) => `Voltea una carta de ${place(column)}${within(count)}.`,
  whyPlaysWaste: (face, count) =>
    count > 1 ? `Permite sacar ${theCard(face)} del descarte${within(count)}.` : 'Así se acorta el descarte.',
  whyBuilds: (face) => `Forma escalera sobre ${theCard(face)}.`,
  whyUncovers: (face) => `Destapa ${theCard(face)}.`,
  whyNothingBetter: 'No conviene ninguna jugada antes.',
  whyNoMove: 'Ninguna carta puede moverse.',
  whyFreesBrief: (face) => `Libera ${brief(face)}.`,
  whyEmptiesBrief: (column) => `Vacía la ${shortName(column)}.`,
  whyTurnsUpBrief: (column) => `Voltea carta en la ${shortName(column)}.`,
  whyPlaysWasteBrief: 'Acorta el descarte.',
  whyBuildsBrief: 'Forma escalera.',
  whyUncoversBrief: (face) => `Destapa ${brief(face)}.`,
  goBack: (count) => `Retroceder ${moves(count)}`,
  lookLonger: 'Buscar más',
  dealWinnable: 'Reparto con solución',
  deadEnd: 'Sin salida: no queda ninguna jugada útil.',
  findWayBack: 'Buscar una salida',
  offer: (label) => `Botón tras la mesa: ${label}.`,

  // The review
  review: 'Análisis',
  gaveUp: 'Tu última partida quedó sin ganar.',
  reviewLast: 'Analizarla',
  nothingToReview: 'No hay nada que analizar hasta que hagas una jugada.',
  noReviewYet: 'No hay análisis hasta que termine la partida.',
  reviewAids:
    'Un repaso muestra cómo jugar estas cartas, así que después una victoria contará como victoria con pistas.',
  seenCards: 'Ya has tenido ayuda con estas cartas, así que una victoria cuenta como victoria con pistas.',
  movesNotKept: 'Las jugadas de esta partida no se guardaron, así que no se puede analizar.',
  reviewTitle: (title) => `Análisis: ${title}`,
  reviewOpened: (title) => `Análisis: ${title}. Retroceder página y Avanzar página lo recorren, y Escape lo cierra.`,
  reviewClosed: 'Análisis cerrado.',
  reviewOnly: 'Esto es un análisis. Para mover cartas, elige «Jugar desde aquí».',
  reviewLooking: 'Valorando tus jugadas…',
  dealChance: (percent) => `Jugando bien, tu probabilidad inicial era del ${percent}.`,
  notMeasured: 'En este juego, la gráfica solo muestra si las cosas mejoraron o empeoraron.',
  stayedSure: 'Tu probabilidad se mantuvo cerca del 100 %.',
  movesAndPasses: (count, rounds) => `Usaste ${moves(count)} y ${passes(rounds)}.`,
  choicesCost: (move, points) =>
    points
      ? `Tus decisiones costaron ${counted('punto')(points)}, sobre todo la jugada ${move}.`
      : `Tu decisión más cara fue la jugada ${move}.`,
  smallCosts: (points) => `Tus decisiones costaron ${points} puntos, sin ningún error claro.`,
  noErrors: 'No cometiste ningún error claro.',
  cardsWere: (kind, points) =>
    `Las cartas salieron ${kind ? 'bien' : 'mal'}${points ? ` y ${kind ? 'sumaron' : 'restaron'} ${points} puntos` : ''}.`,
  evenLuck: 'La suerte estuvo equilibrada.',
  chanceOfWin: 'Probabilidad de ganar',
  marks: {
    inaccuracy: 'Imprecisión',
    mistake: 'Error',
    blunder: 'Error grave',
    lucky: 'Mejor carta',
    unlucky: 'Peor carta',
  },
  markAt: (mark, move) => `${mark} en la jugada ${move}`,
  fromTo: (from, to) => `del ${from} al ${to}`,
  cardShown: (face) => `Salió ${theCard(face)}.`,
  thatBuries: (face) => `Eso entierra ${theCard(face)}.`,
  thatCovers: (face) => `Eso ocupa el sitio sobre ${theCard(face)}.`,
  thatFills: (column) => `Eso llena ${place(column)}, que estaba vacía.`,
  thatGoesUpEarly: (face) => `Así ya no se puede construir sobre ${theCard(face)}.`,
  thatSpendsPass: 'Eso gasta una pasada.',
  learn: 'Aprende de tus errores',
  lesson: (number, all) => `Error ${number} de ${all}.`,
  findBetter: 'Busca una jugada mejor en la mesa.',
  goodSoFar: 'Bien por ahora.',
  playsLeft: (count) => `Alrededor de ${moves(count)} más.`,
  goodPlay: '¡Sí! Es tan buena como la mejor, o casi.',
  lastLesson: 'Ese era el último.',
  tryAnother: 'Hay una jugada mejor. Prueba otra vez.',
  showAnswer: 'Ver la respuesta',
  nextMistake: 'Siguiente error',
  backToReview: 'Volver al análisis',
  winnableAfter: (count) =>
    `Viendo todas las cartas, el programa gana ${count ? `aún tras tu jugada ${count}` : 'desde el reparto'}.`,
  stillWinnable: 'Aún se puede ganar desde la última posición.',
  slipped: (move) => `Para quien viera todas las cartas, la victoria se escapó en la jugada ${move}.`,
  neverWinnable: (proven) =>
    proven ? 'No había forma de ganar este reparto.' : 'Ni viendo todas las cartas halló solución el programa.',
  stoppedEarly: 'El análisis se detuvo antes de valorar todas las jugadas.',
  youPlayed: (play) =>
    play === 'draw'
      ? 'Robaste una carta.'
      : play === 'redeal'
        ? 'Diste la vuelta al descarte.'
        : `Moviste ${path(play)}.`,
  betterPlay: (play) => `Era mejor ${toPlay(play)}.`,
  winningPlay: (play) => `Para ganar había que ${toPlay(play)}.`,
  solverMoves: (count) => `El programa, que ve todas las cartas, gana en ${moves(count)}.`,
  winningLine: (count) => `Así gana el programa, ${count ? `tras tu jugada ${count}` : 'desde el reparto'}.`,
  timeline: 'Línea de tiempo',
  movesOf: (count, all) => `${count} de ${moves(all)}`,
  afterMoves: (count, all) => (count ? `Tras la jugada ${count} de ${all}.` : 'En el reparto.'),
  lastChance: 'Esta es la última posición con solución conocida.',
  endOfWin: 'Todas las cartas están en las bases y la partida está ganada.',
  moveNumber: (move) => `Jugada ${move}.`,
  stepBack: 'Retroceder',
  stepForward: 'Avanzar',
  playThrough: 'Reproducir',
  pausePlaying: 'Pausa',
  closeReview: 'Cerrar el análisis',
  stopLooking: 'Dejar de buscar',
  showBetter: 'Jugada mejor',
  playOut: 'Ver la solución',
  backToPlayed: 'Mis jugadas',
  playFromHere: 'Jugar desde aquí',
  gameKept: 'Tu partida queda guardada en «Nuevo».',
  backToGame: 'Volver a mi partida',

  // Stored games, and trouble
  loading: 'Cargando tu partida…',
  cannotLoad: 'No se pudieron cargar tus partidas. Puedes jugar, y no se sobrescribirá ninguna.',
  cannotSave: 'Este navegador no puede guardar tu partida. Puedes seguir jugando.',
  cannotSend: 'Ahora mismo no se puede enviar tu partida al sitio. Deja esta página abierta y se volverá a intentar.',
  sendLater: 'No hay conexión con el sitio. Tu partida queda guardada en este dispositivo y se enviará más tarde.',
  listsGaveWay:
    'El almacenamiento está lleno, así que se han quitado las jugadas de tus partidas más antiguas. Tus resultados se conservan.',
  notSaved: 'Sin guardar',
  damaged: 'Hay datos guardados dañados. Se han apartado, no borrado.',
  tooNew: 'Hay datos guardados de una versión más reciente. Se han apartado, no borrado.',
  badAttribute: (name) => `El atributo «${name}» no es válido y se ha ignorado.`,
  caughtUp: (title) => `Al día con lo que jugaste en otro lugar: ${title}.`,
  keptBoth: 'También has jugado en otro lugar. Se guardan las dos partidas.',
  continueKept: 'Continuar la otra',
  yourData: 'Exportar, importar o borrar',
  yourDataText:
    'Un navegador puede borrar lo que guarda un sitio: Safari lo hace tras una semana sin visitas. Un archivo lo conserva todo y lo lleva a otro dispositivo.',
  exportGames: 'Exportar archivo',
  exported: 'Si no se guardó ningún archivo, copia su texto y guárdalo en uno.',
  importGames: 'Importar archivo',
  imported: (games) => `Se importaron tus récords${games ? ` y ${counted('partida')(games)} en curso` : ''}.`,
  badBackup: {
    damaged: 'Este archivo está dañado o no se exportó desde Cuarenta Ladrones. No se importó nada.',
    tooNew: 'Este archivo es de una versión más reciente del juego. No se importó nada.',
    tooLarge: 'Este archivo supera el límite de 128 MB o 100 000 partidas. No se importó nada.',
  },
  cannotExport: 'No se pudieron cargar tus partidas, así que no se creó ningún archivo.',

  // Sharing
  share: 'Compartir',
  shareDeal: 'Compartir este reparto',
  shareDealText: 'Las mismas cartas y reglas, desde el principio.',
  shareGame: 'Compartir la partida',
  shareGameText: 'Todas tus jugadas hasta ahora, para verlas o seguir jugando.',
  invitation: (title) => `Cuarenta Ladrones, ${title}`,
  linkCopied: 'Enlace copiado.',
  notShared: 'No se compartió nada. Puedes copiar el enlace.',
  tooLongToShare: 'Esta partida tiene demasiadas jugadas para un enlace.',
  pasteText: 'O pega un enlace, un resultado o una partida guardada.',
  badShared: {
    damaged: 'La partida compartida está dañada o incompleta, y no se pudo abrir.',
    tooNew: 'La partida compartida es de una versión más reciente, y no se pudo abrir.',
    tooLarge: 'La partida compartida es demasiado grande, y no se pudo abrir.',
  },

  // Choosing a game
  rules: 'Reglas',
  chooseDifficulty: 'Dificultad',
  easy: 'Fácil',
  standard: 'Normal',
  hard: 'Difícil',
  custom: 'A medida',
  hardRelaxed: 'Difícil (Relajado)',
  hardClassic: 'Difícil (Clásico)',
  customRules: (rules) => `A medida (${MOVING[rules.moves]}, ${passes(rules.passes)})`,
  ruleLines: [
    'Las escaleras se mueven juntas. Pasadas sin límite.',
    'Las escaleras se mueven juntas. Cuatro pasadas.',
    'El juego original: carta a carta y una sola pasada.',
    'Elige cómo se mueven las escaleras y las pasadas.',
  ],
  runs: 'Mover escaleras',
  runsTogether: 'Juntas',
  relaxed: ['Relajado', 'Una escalera se mueve de una vez si las columnas vacías bastan para llevarla.'],
  classic: ['Clásico', 'Estrictamente carta a carta.'],
  passes: 'Pasadas por el mazo',
  unlimited: 'Sin límite',
  randomDeal: 'Nuevo reparto',
  winnableOnly: 'Solo repartos con solución',
  gradedDeal: 'Nivel del reparto',
  anyGrade: 'Todos',
  grades: { gentle: 'Suave', medium: 'Medio', tough: 'Duro' },
  gradesText: 'Frente a otros repartos con estas reglas, para quien no ve las cartas ocultas.',
  dealByNumber: 'Reparto por número',
  dealIt: 'Repartir',
  badNumber: (text, highest) =>
    `${text ? `«${text}» no es un número de reparto. ` : ''}Escribe un entero de 1 a ${highest}.`,
  dailyDeal: 'Reparto del día',
  restart: 'Reiniciar',
  restartTitle: '¿Reiniciar la partida?',
  restartText: 'Las cartas vuelven al reparto. Es la misma partida, así que el tiempo y las pistas siguen contando.',
  continueOther: (title) => `Continuar: ${title}`,
  unfinishedGames: 'Partidas sin terminar',
  giveUp: (title) => `Abandonar ${title}`,
  leaveTitle: '¿Dejar esta partida?',
  leaveText: (title) => `Tu partida en curso (${title}) contará como no ganada.`,
  dropText: (title) => `Tu partida en curso (${title}) no se guardará.`,
  noUndo: 'Aquí no se pueden deshacer jugadas.',
  dealCancelled: 'Se ha cancelado el nuevo reparto.',
  noDaily: 'No se ha podido cargar el reparto del día.',
  leave: 'Dejar la partida',
  playToday: 'Jugar el de hoy',
  dailyStreak: (days) => `Racha: ${counted('día')(days)}`,
  day: (date, won) => (won ? `${date}, ganado` : date),
  unfinishedDay: (date) => `${date}, sin terminar`,
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
  howMany: '¿Cuántas cartas?',
  countChoice: (length, first) => `${cards(length)}, desde ${first}`,
  wasteOrder: (length) => (length ? `${cards(length)}, desde arriba.` : 'El descarte está vacío.'),

  // The other games. Those with no Spanish name keep the one that they are known by.
  games: {
    'forty-thieves': 'Cuarenta Ladrones',
    josephine: 'Josefina',
    lucas: 'Lucas',
    limited: 'Limited',
    'forty-and-eight': 'Cuarenta y Ocho',
    'napoleons-square': 'Cuadrado de Napoleón',
    'busy-aces': 'Busy Aces',
    streets: 'Streets',
    maria: 'María',
    'number-ten': 'Número Diez',
    'rank-and-file': 'Rank and File',
    emperor: 'Emperador',
    indian: 'Indio',
  },
  customTable: ({ columns, depth, faceDown, build, acesUp }) =>
    [
      `Mesa ${columns} × ${depth}`,
      faceDown && `${faceDown} boca abajo`,
      { suit: '', alternate: 'colores alternos', 'other-suit': 'cualquier otro palo' }[build],
      acesUp && 'ases en las bases',
    ]
      .filter(Boolean)
      .join(', '),
  gameWithRules: (game, rules) => `${game} (${MOVING[rules.moves]}, ${passes(rules.passes)})`,
  game: 'Solitario',
  otherGames: 'Otros solitarios',
  gameLine: ({ columns, depth, faceDown, build, acesUp }, rules) =>
    [
      `${columns} columnas de ${depth}${faceDown ? `, con ${faceDown} boca abajo` : ''}${acesUp ? ', ases en las bases' : ''}.`,
      { suit: 'Por palos.', alternate: 'En colores alternos.', 'other-suit': 'Sobre cualquier otro palo.' }[build],
      rules.moves === 'runs' ? 'Las escaleras se mueven juntas.' : 'Carta a carta.',
      ...(rules.passes === 1 ? [] : [`Con ${passes(rules.passes)}.`]),
    ].join(' '),
  difficulty: ['Fácil de ganar.', 'Bastante difícil.', 'Muy difícil.'],
  faceDown: (length) => `${length} boca abajo`,
  faceDownCard: 'carta boca abajo',
  withFaceDown: (label, length) => `${label}, ${length} boca abajo`,
  turnedUp: (pile, top) => `${pileName(pile)} voltea ${top}.`,
  neededUnseen: (names) => `Boca abajo o en el mazo: ${and(names)}.`,

  // Records and the win
  tally: [
    'Partidas',
    'Ganadas',
    'Con pistas',
    'Porcentaje',
    'Racha actual',
    'Mejor racha',
    'Mejor tiempo',
    'Menos jugadas',
  ],
  percent: percentIn('es'),
  withHints: (best) => `${best} con pistas`,
  givenAway: 'Probabilidad cedida por partida',
  trend: { less: 'Últimamente cedes menos.', same: 'Se mantiene más o menos igual.', more: 'Últimamente cedes más.' },
  besideAverage: { less: 'Menos que tu media', same: 'Cerca de tu media', more: 'Más que tu media' },
  plotted: (games) =>
    games > 1 ? `Tus últimas ${games} partidas analizadas, desde la más antigua.` : 'Tu única partida analizada.',
  reset: 'Borrar récords',
  resetText:
    'Se borrarán todos los récords, las partidas anteriores y el calendario de días ganados. No se puede deshacer.',
  pastGames: 'Partidas anteriores',
  pages: ['Partidas más recientes', 'Página', 'Partidas más antiguas'],
  pastResult: (won, count, time) =>
    won ? `Ganada en ${moves(count)}, ${time}` : `No ganada: ${moves(count)}, ${time}`,
  pastHelp: (hinted, undos) => `${hints(hinted)}, ${counted('deshecha')(undos)}`,
  tryAgain: 'Reintentar',
  winTitle: '¡Has ganado!',
  moves: 'Jugadas',
  hints: 'Pistas',
  undos: 'Deshechas',
  newBest: { timeMs: '¡Nuevo mejor tiempo!', moves: '¡Nuevo récord de jugadas!' },
  result: (title, count, time, hinted) =>
    `Cuarenta Ladrones, ${title}: ${moves(count)} en ${time}${hinted ? `, ${hints(hinted)}` : ''}`,
  copy: 'Copiar resultado',
  copyText: 'Copiar',
  copied: 'Copiado.',
  copyByHand: 'El texto está seleccionado para que lo copies.',

  // Settings and help
  switches: {
    autoCollect: 'Subir las cartas seguras a las bases automáticamente',
    oneTap: 'Un toque juega la carta',
    stockLeft: 'Mazo a la izquierda',
    pairedFoundations: 'Bases en parejas, por palo',
    fourColour: 'Baraja de cuatro colores',
    largeIndices: 'Índices grandes',
    highContrast: 'Alto contraste',
    clock: 'Mostrar el reloj',
    fairHints: 'Las pistas no miran las cartas ocultas (y pueden perder)',
    indicator: 'Mostrar si aún se puede ganar',
    shortcuts: 'Atajos de una sola tecla',
    brief: 'Avisos breves para lectores de pantalla',
  },
  switchGroups: { layout: 'Disposición', hints: 'Pistas', access: 'Accesibilidad' },
  howToPlay: (rules, { columns, depth, faceDown, build, acesUp }) => [
    'Cómo se juega',
    [
      `Completa las ocho bases por palos, del as al rey.${acesUp ? ' Los ases ya empiezan allí.' : ''}`,
      `Se usan dos barajas: ${columns} columnas de ${cards(depth)}, y el resto en el mazo.`,
      ...(faceDown
        ? [`Cada columna tiene ${cards(faceDown)} boca abajo. Una carta se voltea al quedar destapada.`]
        : []),
    ].join(' '),
    `Una columna solo admite la carta inmediatamente inferior ${
      { suit: 'del mismo palo', alternate: 'del otro color', 'other-suit': 'de cualquier otro palo' }[build]
    }. ${COLUMNS}`,
    howRunsMove('cartas boca arriba que encajan entre sí', rules.moves),
    `Roba de una en una al descarte, del que solo se juega la carta de arriba. ${
      rules.passes === 1
        ? 'Tienes una sola pasada por el mazo.'
        : `Cuando se acabe el mazo, da la vuelta al descarte: tienes ${passes(rules.passes)}.`
    }`,
  ],
  helpSections: [
    [
      'Controles',
      TAPPING,
      `«Recoger» sube todas las cartas seguras: las que ninguna otra puede necesitar ya. ${COLLECTING}`,
    ],
    [
      '¿Qué significa «con solución»?',
      'El programa, que ve todas las cartas, ha hallado cómo ganar ese reparto con tus reglas. Aun así, puedes perderlo.',
    ],
    [
      'Pistas, análisis, práctica y niveles',
      'Una pista indica una jugada y su motivo. Las pistas miran las cartas ocultas, salvo que lo desactives en los ajustes. Si no se conoce solución, la pista da la mejor opción y ofrece volver atrás.',
      'El análisis dibuja tu probabilidad de ganar, jugada a jugada, según las cartas que podías ver. Un punto es un 1 % de probabilidad. Marca tus errores y tu suerte, y con «Aprende de tus errores» puedes reintentar cada uno. Una victoria tras una pista o un análisis cuenta como victoria con pistas.',
      '«Jugar desde aquí», en un análisis, es práctica: no cuenta para los récords, y tu partida queda guardada.',
      'Los repartos de nivel Suave, Medio y Duro tienen solución. El nivel dice cuánto cuesta ganarlos sin ver las cartas ocultas, frente a otros con las mismas reglas.',
    ],
  ],
  strategy: [
    'Estrategia',
    'Estudia primero la mesa: busca los ases y los doses.',
    'Vacía pronto una columna y consérvala. Si tienes que llenarla, usa una carta alta.',
    'Juega lo que puedas antes de robar y mantén corto el descarte.',
    'No entierres las cartas bajas.',
    'Cada carta tiene una gemela. Si una queda lejos, usa la otra.',
    'En el modo Clásico una escalera larga es una trampa: cuesta volver a moverla.',
    'Si te atascas, retrocede. Pista te dice cuánto.',
  ],
  about: 'Acerca del juego',
  aboutSections: [
    [
      '¿Por qué es tan difícil?',
      'Cada carta solo encaja sobre otras dos, y en el juego original el mazo pasa una sola vez. Se dice que un buen jugador gana una de cada diez partidas originales. Nuestro programa, que ve el mazo, gana más de la mitad.',
    ],
    [
      '¿Por qué no salen las cartas de las bases?',
      'Es la regla original, y hace que subir una carta sea una verdadera decisión.',
    ],
    [
      '¿En qué se diferencia del Klondike y del Spider?',
      'En las columnas no hay cartas ocultas y se construye por palos. En el Klondike se alternan los colores, y en el Spider vale cualquier palo.',
    ],
    ['¿Puedo parar y seguir más tarde?', 'Sí: cada jugada se guarda en este navegador.'],
    [
      'Historia',
      'También se llama Napoleón en Santa Elena, por una historia no probada según la cual lo jugaba en su exilio. Ya figuraba en un libro de solitarios en 1870, y en Estados Unidos se conoce como Forty Thieves o Big Forty desde la década de 1920, aproximadamente.',
    ],
  ],

  // Keys
  keys: 'Teclas',
  keyList: [
    ['Izquierda, Derecha, Inicio, Fin', 'Ir de montón en montón'],
    ['Arriba, Abajo', 'Recorrer un montón o elegir cuánto tomar de una escalera'],
    ['Intro', 'Tomar o soltar'],
    ['Escape', 'Devolver la carta'],
    ['1 a 9, 0', 'Tomar de las columnas 1 a 10, o soltar en ellas'],
    ['W', 'Tomar la carta del descarte'],
    ['F', 'Subir a una base'],
    ['Espacio, D', 'Robar'],
    ['Z, Y', 'Deshacer, rehacer'],
    ['H', 'Pista'],
    ['C', 'Recoger'],
    ['Mayús + cifra, Mayús + W', 'Leer una columna o el descarte'],
    ['T', 'Leer las cartas de arriba'],
    ['M', 'Enumerar las jugadas'],
    ['L', 'Decir dónde están las cartas que hacen falta'],
    ['R', 'Repetir el último aviso'],
    ['?', 'Mostrar las teclas'],
    ['O', 'Leer las bases'],
    ['S', 'Decir el mazo, la pasada, las jugadas y el tiempo'],
    ['E', 'Decir qué columnas están casi vacías'],
    ['B, luego valor y palo', 'Decir dónde están las dos copias de una carta: B Q S para la reina de picas'],
    ['P, luego una cifra o W', 'Leer una columna o el descarte, sin Mayús'],
    ['N', 'Repetir el último mensaje, como una pista'],
  ],
  wideKeys: [['Las dos teclas tras el 0, y Retroceso', 'Como las cifras, para las columnas 11, 12 y 13']],
  reviewKeys: [['Re Pág, Av Pág', 'En un análisis, retroceder y avanzar']],
  keyLine: (keys, action) => `${keys}: ${action}.`,
  focusModeTip: 'Las teclas solo funcionan con el lector de pantalla en modo foco.',
  focusModeText:
    'En modo exploración, un lector de pantalla se queda con casi todas las letras y cifras. Entra en la mesa con Tab o activa el modo foco: Insert+A en Orca, Insert+Espacio en NVDA. Los botones funcionan en ambos modos, y «Mesa en texto» responde a todas las preguntas.',
  enterPresses: (label) => `Intro pulsa: ${label}.`,
  backAt: (label) => `De nuevo en: ${label}.`,
};

registerLocale('es', es);
