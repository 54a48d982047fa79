// Spanish. Model-written, and not reviewed by a native speaker.
import type { Face, PileId, Refusal } from 'forty-thieves';
import { dateIn, englishIndex, listIn, percentIn } from './intl.js';
import { registerLocale } from './registry.js';
import type { Words } from 'forty-thieves/controller';

const SUITS = { clubs: 'tréboles', diamonds: 'diamantes', hearts: 'corazones', spades: 'picas' };
const RANKS: Partial<Record<number, string>> = { 1: 'as', 11: 'jota', 12: 'reina', 13: 'rey' };
const PILES: Record<string, string> = { stock: 'mazo', waste: 'descarte', foundation: 'base', column: 'columna' };

const count = (number: number, one: string, many = `${one}s`): string => `${number} ${number === 1 ? one : many}`;
const cards = (number: number): string => count(number, 'carta');
const moves = (number: number): string => count(number, 'jugada');
const and = listIn('es', 'conjunction');
const or = listIn('es', 'disjunction');
const card = ({ rank, suit }: Face): string => `${RANKS[rank] ?? rank} de ${SUITS[suit]}`;
const theCard = (face: Face): string => `${face.rank === 11 || face.rank === 12 ? 'la' : 'el'} ${card(face)}`;
const named = (pile: PileId): string => pile.replace(/[a-z]+/, (kind) => PILES[kind]).replace('-', ' ');
const pileName = (pile: PileId): string => named(pile).replace(/./, (letter) => letter.toUpperCase());
const number = (pile: PileId): string => pile.split('-')[1] ?? pileName(pile);
const place = (pile: PileId): string =>
  pile.startsWith('foundation') ? 'la base' : `${pile.startsWith('column') ? 'la' : 'el'} ${named(pile)}`;
/** "A el" and "de el" are written as one word. */
const contracted = (sentence: string): string => sentence.replace(/\ba el\b/g, 'al').replace(/\bde el\b/g, 'del');

function refusal(refused: Refusal): string {
  switch (refused.code) {
    case 'wrong-card':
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
      return `Hay cartas sobre ${theCard(refused.card)}. Solo se mueven juntas las escaleras descendentes de un mismo palo.`;
    case 'run-too-long': {
      const { limit, emptyColumns, intoEmpty } = refused;
      if (refused.moves === 'single') return 'Con estas reglas las cartas se mueven de una en una.';
      return emptyColumns
        ? `Con ${count(emptyColumns, 'columna vacía', 'columnas vacías')}${intoEmpty ? ' más' : ''} solo se pueden mover ${limit} cartas juntas.`
        : `Sin ${intoEmpty ? 'otra columna vacía' : 'columnas vacías'} solo se puede mover una carta.`;
    }
    case 'too-few-cards':
      return `Esa columna no tiene ${cards(refused.count)}.`;
    case 'empty-pile':
      return `No hay cartas en ${place(refused.from)}.`;
    case 'same-pile':
      return 'La carta ya está ahí.';
    case 'not-a-target':
      return contracted(`No se pueden llevar cartas a ${place(refused.to)}.`);
    case 'no-place':
      return `No hay sitio para ${theCard(refused.card)}.`;
    case 'no-pass-left':
      return `No quedan pasadas: estas reglas solo permiten ${count(refused.passes, 'pasada')}.`;
    case 'nothing-to-draw':
      return 'No queda nada que robar.';
    case 'nothing-to-collect':
      return 'Ninguna carta es segura: las dos bases de su palo deben estar listas para ella.';
    case 'nothing-to-undo':
      return 'No hay nada que deshacer.';
    case 'nothing-to-redo':
      return 'No hay nada que rehacer.';
    case 'game-won':
      return 'La partida ya está ganada.';
    case 'game-too-long':
      return `La partida es demasiado larga: el límite es de ${moves(refused.limit)}.`;
    case 'bad-command':
      return `El campo «${refused.field}» de la orden no es válido.`;
  }
}

const es: Words = {
  index: englishIndex,
  card,
  cardBrief: (face) => card(face).replace(' de', ''),
  run: (first, length) => `escalera de ${length} desde ${first}`,
  span: (top, highest) => `escalera de ${top} a ${highest}`,
  pile: pileName,
  place,
  emptyColumn: (pile) => `${place(pile)} (vacía)`,
  empty: 'sin cartas',
  date: dateIn('es'),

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
  pass: (pass, passes) => (passes === 'unlimited' ? `Pasada ${pass}` : `Pasada ${pass} de ${passes}`),
  moveCount: moves,
  time: 'Tiempo',
  outlook: { thinking: 'Pensando…', winnable: 'Se puede ganar', lost: 'Sin solución', unknown: 'Solución no hallada' },

  undo: 'Deshacer',
  redo: 'Rehacer',
  hint: 'Pista',
  collect: 'Recoger',
  newGame: 'Nueva partida',
  seeWaste: 'Ver descarte',
  tableAsText: 'Mesa en texto',
  records: 'Récords',
  settings: 'Ajustes',
  help: 'Ayuda',
  sound: (on) => `Sonido: ${on ? 'sí' : 'no'}`,
  fullScreen: 'Pantalla completa',
  close: 'Cerrar',
  cancel: 'Cancelar',
  continue: 'Continuar',

  greeting:
    'Las flechas van de montón en montón y con Intro se juega. Pulsa el signo de interrogación para ver las teclas.',
  dealing: 'Buscando un reparto con solución…',
  dealt: (title) => `Nueva partida: ${title}.`,
  resumed: (title) => `Continúas la partida: ${title}.`,
  welcomeBack: 'Hola de nuevo',
  drew: (drawn, left) => `Robas ${drawn}. ${left === 1 ? 'Queda' : 'Quedan'} ${left}.`,
  drewBrief: (drawn) => `${drawn}.`,
  redealt: (pass, length) => `El descarte vuelve al mazo. ${pass}, ${cards(length)}.`,
  moved: (what, to) => `${what} a ${to}.`,
  movedBrief: (what, to) => `${what} a ${to.replace('columna ', '')}.`,
  wentUp: (names) => `${names.length === 1 ? 'Sube' : 'Suben'} ${and(names)}.`,
  manyWentUp: (length) => `Suben ${cards(length)}.`,
  shows: (pile, top) => `${place(pile)} muestra ahora ${top}.`,
  showsBrief: (pile, top) => `${number(pile)}: ${top}.`,
  nowEmpty: (pile) => `${pile} queda sin cartas.`,
  undid: (what, to) => contracted(`Deshecho: ${what} vuelve a ${to}.`),
  undidRedeal: (pass) => `Deshecho: el mazo vuelve a ser el descarte. ${pass}.`,
  cameDown: (length) => `${length === 1 ? 'Vuelve' : 'Vuelven'} ${cards(length)} de las bases.`,
  wentBack: (turns) => `Has retrocedido ${moves(turns)}.`,
  redid: 'Rehecho.',
  won: (total) => `¡Has ganado en ${moves(total)}!`,
  picked: (what, places) => `Tomas ${what}. ${places.length ? `Puede ir a ${or(places)}.` : 'No tiene adónde ir.'}`,
  pickedBrief: (what, places) => `${what}: ${places.join(', ') || 'sin sitio'}.`,
  partTo: (what, places) => `${what} puede ir a ${or(places)}.`,
  putBack: 'Vuelve a su sitio.',
  walked: (what, under, movable) =>
    under ? `${what}, bajo ${under}${movable ? ', en la escalera' : ''}.` : `${what}, arriba.`,
  refusal,

  isEmpty: (pile) => `${pile} no tiene cartas.`,
  pileContents: (pile, length, names) => `${pile}, ${cards(length)}, desde arriba: ${names.join(', ')}.`,
  possibleMove: (what, from, to) => contracted(`${what}, de ${from} a ${to}.`),
  anyCardTo: (piles) => `Cualquier carta libre a la columna vacía ${or(piles.map(number))}.`,
  movesEnd: (anyMove, canDraw) =>
    canDraw ? (anyMove ? 'O roba.' : 'Solo puedes robar.') : anyMove ? 'No queda nada que robar.' : 'No hay jugadas.',
  lies: (at, under) => (under ? `en ${at} bajo ${under}` : `arriba en ${at}`),
  needed: (what, places) => `${what}: ${and(places)}.`,
  neededInStock: (names) => `En el mazo: ${and(names)}.`,
  stockText: (length, pass) => `${cards(length)} boca abajo. ${pass}.`,
  textHeadings: ['Montón', 'Cartas, desde arriba', 'Jugadas', 'Cartas que hacen falta'],

  thinking: 'Buscando una solución…',
  hintMove: (what, from, to) => contracted(`Pista: mueve ${what} de ${from} a ${to}.`),
  hintDraw: 'Pista: roba una carta.',
  hintRedeal: 'Pista: da la vuelta al descarte.',
  hintBack: (turns, proven) =>
    `${proven ? 'Esta posición no se puede ganar.' : 'No se halló solución desde aquí.'} Hay una solución ${moves(turns)} atrás.`,
  hintNone: (proven) =>
    proven
      ? 'Esta posición no se puede ganar, y no se halló solución ni desde el reparto.'
      : 'No se halló solución desde aquí, ni siquiera desde el reparto.',
  goBack: (turns) => `Retroceder ${moves(turns)}`,
  dealWinnable: 'Reparto con solución',
  deadEnd: 'Sin salida: no queda ninguna jugada útil.',
  findWayBack: 'Buscar una salida',
  offer: (label) => `Botón tras la mesa: ${label}.`,

  cannotSave: 'Este navegador no puede guardar tu partida. Puedes seguir jugando.',
  damaged: 'Hay datos guardados dañados. Se han apartado, no borrado.',
  tooNew: 'Hay datos guardados de una versión más reciente. Se han apartado, no borrado.',
  badAttribute: (name) => `El atributo «${name}» no es válido y se ha ignorado.`,

  rules: 'Reglas',
  easy: 'Fácil',
  standard: 'Normal',
  hard: 'Difícil',
  custom: 'A medida',
  hardRelaxed: 'Difícil (Relajado)',
  hardClassic: 'Difícil (Clásico)',
  customRules: (rules) =>
    `A medida (${{ runs: 'escaleras', supermove: 'Relajado', single: 'Clásico' }[rules.moves]}, ${
      rules.passes === 'unlimited' ? 'pasadas sin límite' : count(rules.passes, 'pasada')
    })`,
  ruleLines: [
    'Las escaleras se mueven juntas. Pasadas sin límite.',
    'Las escaleras se mueven juntas. Cuatro pasadas.',
    'El juego original: carta a carta y una sola pasada.',
    'Elige cómo se mueven las escaleras y las pasadas.',
  ],
  runs: 'Mover escaleras',
  runsTogether: 'Juntas',
  oneAtATime: 'Carta a carta',
  mode: 'Modo',
  relaxed: ['Relajado', 'Una escalera se mueve de una vez si las columnas vacías bastan para llevarla.'],
  classic: ['Clásico', 'Estrictamente carta a carta.'],
  passes: 'Pasadas por el mazo',
  unlimited: 'Sin límite',
  randomDeal: 'Reparto al azar',
  winnableOnly: 'Solo repartos con solución',
  dealByNumber: 'Reparto por número',
  dealIt: 'Repartir',
  badNumber: (text, highest) =>
    `${text ? `«${text}» no es un número de reparto. ` : ''}Escribe un entero de 1 a ${highest}.`,
  dailyDeal: 'Reparto del día',
  restart: 'Reiniciar',
  continueOther: (title) => `Continuar: ${title}`,
  leaveTitle: '¿Dejar esta partida?',
  leaveText: (lost) =>
    lost ? `Tu partida en curso (${lost}) contará como no ganada.` : 'Queda guardada, y puedes volver a ella.',
  leave: 'Dejar la partida',
  playToday: 'Jugar el de hoy',
  dailyStreak: (days) => `Racha: ${count(days, 'día')}`,
  day: (date, won) => (won ? `${date}, ganado` : date),
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
  howMany: '¿Cuántas cartas?',
  countChoice: (length, first) => `${cards(length)}, desde ${first}`,
  wasteOrder: (length) => (length ? `${cards(length)}, desde arriba.` : 'El descarte está vacío.'),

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
  reset: 'Borrar récords',
  resetText: 'Se borrarán todos los récords y el calendario de días ganados. No se puede deshacer.',
  winTitle: '¡Has ganado!',
  moves: 'Jugadas',
  hints: 'Pistas',
  newBest: { timeMs: '¡Nuevo mejor tiempo!', moves: '¡Nuevo récord de jugadas!' },
  result: (title, total, time, hints) =>
    `Cuarenta Ladrones, ${title}: ${moves(total)} en ${time}${hints ? `, ${count(hints, 'pista')}` : ''}`,
  copy: 'Copiar resultado',
  copied: 'Copiado.',
  copyByHand: 'Esta página no puede copiarlo por ti. Ya está seleccionado para que lo copies.',

  switches: {
    autoCollect: 'Subir las cartas seguras a las bases automáticamente',
    stockLeft: 'Mazo a la izquierda',
    fourColour: 'Baraja de cuatro colores',
    largeIndices: 'Índices grandes',
    highContrast: 'Alto contraste',
    clock: 'Mostrar el reloj',
    indicator: 'Mostrar si aún se puede ganar',
    shortcuts: 'Atajos de una sola tecla',
    brief: 'Avisos breves para lectores de pantalla',
  },
  howToPlay: (rules) => [
    'Cómo se juega',
    'Completa las ocho bases por palos, del as al rey. Se usan dos barajas: cuarenta cartas boca arriba en diez columnas y 64 en el mazo.',
    'Una columna solo admite la carta inmediatamente inferior del mismo palo. Una columna vacía admite cualquiera. Las cartas nunca salen de una base.',
    {
      runs: 'Una escalera (un mismo palo, en orden descendente) se mueve entera, sea cual sea su longitud.',
      supermove:
        'Una escalera (un mismo palo, en orden descendente) se mueve de una vez si las columnas vacías bastan: 2 cartas con una, 4 con dos, y así sucesivamente.',
      single: 'Las cartas se mueven estrictamente de una en una.',
    }[rules.moves],
    `Roba de una en una al descarte, del que solo se juega la carta de arriba. ${
      rules.passes === 1
        ? 'Tienes una sola pasada por el mazo.'
        : `Cuando se acabe el mazo, da la vuelta al descarte: tienes ${rules.passes === 'unlimited' ? 'pasadas sin límite' : `${rules.passes} pasadas`}.`
    }`,
  ],
  helpSections: [
    [
      'Controles',
      'Toca una carta o una escalera y luego un marco punteado. O arrástrala. O tócala dos veces para enviarla a su mejor sitio. Toca el mazo para robar.',
      'Recoger sube todas las cartas seguras: los ases y las cartas para las que están listas las dos bases de su palo.',
    ],
    [
      'Estrategia',
      'Estudia primero la mesa: busca los ases y los doses.',
      'Vacía pronto una columna y consérvala. Si tienes que llenarla, usa una carta alta.',
      'Juega lo que puedas antes de robar y mantén corto el descarte.',
      'No entierres las cartas bajas.',
      'Cada carta tiene una gemela. Si una queda lejos, usa la otra.',
      'En el modo Clásico una escalera larga es una trampa: cuesta volver a moverla.',
      'Si te atascas, retrocede. Pista te dice cuánto.',
    ],
    [
      '¿Por qué es tan difícil?',
      'Cada carta solo encaja sobre otras dos, y en el juego original el mazo pasa una sola vez. Se dice que un buen jugador gana una de cada diez partidas originales. Nuestro programa, que ve el mazo, ganó 119 de 200 repartos.',
    ],
    [
      '¿Qué significa «con solución»?',
      'El programa ha hallado cómo ganar ese reparto con tus reglas. Aun así, puedes perderlo.',
    ],
    [
      '¿Por qué no salen las cartas de las bases?',
      'Es la regla original, y hace que subir una carta sea una verdadera decisión.',
    ],
    [
      '¿En qué se diferencia del Klondike y del Spider?',
      'En las columnas no hay cartas ocultas y se construye por palos. En el Klondike se alternan los colores, y en el Spider vale cualquier palo.',
    ],
    ['¿Puedo parar y seguir más tarde?', 'Sí. Cada jugada se guarda en este navegador. Vuelve y elige Continuar.'],
    [
      'Historia',
      'También se llama Napoleón en Santa Elena, por una historia no probada según la cual lo jugaba en su exilio. Ya figuraba en un libro de solitarios en 1870, y en Estados Unidos se conoce como Forty Thieves o Big Forty desde la década de 1920, aproximadamente.',
    ],
  ],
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
    ['H, C', 'Pista, recoger'],
    ['Mayús + cifra, Mayús + W', 'Leer una columna o el descarte'],
    ['T', 'Leer las cartas de arriba'],
    ['M', 'Enumerar las jugadas'],
    ['L', 'Decir dónde están las cartas que hacen falta'],
    ['R', 'Repetir el último aviso'],
    ['?', 'Mostrar las teclas'],
  ],
};

registerLocale('es', es);
