// Brazilian Portuguese. Model-written, and not reviewed by a native speaker.
import type { Face, PileId, Refusal, Rules, Variant } from 'forty-thieves';
import type { Words } from 'forty-thieves/controller';
import { dateIn, englishIndex, listIn, percentIn, pluralIn } from './intl.js';
import { isFoundation, pileNamesIn } from './piles.js';
import { registerLocale } from './registry.js';

type Held = Parameters<Words['pickedUp']>[0];
type Places = Parameters<Words['pickedUp']>[1];
type Whereabouts = Parameters<Words['copiesOf']>[1];
type Play = Parameters<Words['youPlayed']>[0];

const SUITS = { clubs: 'Paus', diamonds: 'Ouros', hearts: 'Copas', spades: 'Espadas' };
const RANKS: Partial<Record<number, string>> = { 1: 'ás', 11: 'valete', 12: 'dama', 13: 'rei' };
const PILES: Record<string, string> = { stock: 'Monte', waste: 'Descarte', foundation: 'Base', column: 'Coluna' };
const MOVING = { runs: 'sequências', supermove: 'Flexível', single: 'Clássico' };

// Intl's Brazilian rule makes zero singular, but a counter reads "0 jogadas" there too, as Portugal's rule has it.
const plural = pluralIn('pt-PT');
const and = listIn('pt-BR', 'conjunction');
const or = listIn('pt-BR', 'disjunction');
const counted =
  (one: string, other = `${one}s`) =>
  (count: number) =>
    `${count} ${plural(count, { one, other })}`;
const cards = counted('carta');
const moves = counted('jogada');
const hints = counted('dica');
const hidden = counted('fechada');
const passes = (count: Rules['passes']): string =>
  count === 'unlimited' ? 'passadas ilimitadas' : counted('passada')(count);
const within = (count: number): string => (count > 1 ? ` em até ${moves(count)}` : '');
const goUp = (count: number): string => plural(count, { one: 'Sobe', other: 'Sobem' });

const rankName = (rank: number): string => RANKS[rank] ?? `${rank}`;
const card = ({ rank, suit }: Face): string => `${rankName(rank)} de ${SUITS[suit].toLowerCase()}`;
const brief = ({ rank, suit }: Face): string => `${rankName(rank)} ${SUITS[suit].toLowerCase()}`;
const theCard = (face: Face): string => `${face.rank === 12 ? 'a' : 'o'} ${card(face)}`;
const held = ({ card: first, above }: Held): string => (above ? `sequência desde ${card(first)}` : card(first));

const { pileName, shortName } = pileNamesIn(PILES);
const place = (pile: PileId): string =>
  isFoundation(pile) ? 'a base' : `${pile.startsWith('column') ? 'a' : 'o'} ${pileName(pile).toLowerCase()}`;
// A place begins with its article, and these prepositions are one letter before it: "da coluna", "no descarte".
const de = (at: string): string => `d${at}`;
const em = (at: string): string => `n${at}`;
const lies = (at: string, under: number): string => (under ? `${em(at)} sob ${under}` : `no topo ${de(at)}`);

function listed({ foundation, columns, empty }: Places): string {
  const built = columns.map((column, index) => (index ? `${column}` : `coluna ${column}`));
  return or([...(foundation ? ['base'] : []), ...built, ...(empty ? [`${empty} vazia`] : [])]);
}

const listedBriefly = ({ foundation, columns, empty }: Places): string =>
  [...(foundation ? ['base'] : []), ...columns].join(', ') || (empty ? `${empty} vazia` : '');

const whereabouts = (copy: Whereabouts): string =>
  typeof copy === 'object'
    ? lies(place(copy.pile), copy.under)
    : { foundation: 'na base', stock: 'no monte', hidden: 'fora de vista' }[copy];

const path = ({ card: first, above, from, to }: Exclude<Play, string>): string =>
  `${theCard(first)}${above ? ' e sua sequência' : ''} ${de(place(from))} para ${place(to)}`;
const toPlay = (play: Play): string =>
  play === 'draw' ? 'comprar uma carta' : play === 'redeal' ? 'virar o descarte' : `mover ${path(play)}`;

function wrongBuild(onto: Face, build: Variant['build']): string {
  const needed = `${onto.rank === 13 ? 'uma' : 'um'} ${rankName(onto.rank - 1)}`;
  const colour = onto.suit === 'hearts' || onto.suit === 'diamonds' ? 'naipe preto' : 'naipe vermelho';
  return `Sobre ${theCard(onto)} só pode ir ${needed} de ${build === 'alternate' ? colour : 'outro naipe'}.`;
}

const coveredInBuild = (face: Face, build: Variant['build']): string =>
  `Há cartas sobre ${theCard(face)}. Só se movem juntas as sequências decrescentes, ${
    build === 'alternate' ? 'em cores alternadas' : 'cada carta sobre outro naipe'
  }.`;

function refusal(refused: Refusal): string {
  switch (refused.code) {
    case 'wrong-card':
      if (refused.build) return wrongBuild(refused.onto, refused.build);
      return `Sobre ${theCard(refused.onto)} só pode ir ${theCard(refused.needed)}.`;
    case 'nothing-on-ace':
      return 'Nenhuma carta pode ir sobre um ás.';
    case 'foundation-needs':
      return `A base pede ${or(refused.needed.map(theCard))}, não ${theCard(refused.card)}.`;
    case 'foundation-empty':
      return 'Uma base só pode começar com um ás.';
    case 'foundation-complete':
      return 'Essa base já está completa.';
    case 'foundation-one-card':
      return 'As cartas sobem para a base uma a uma.';
    case 'from-foundation':
      return 'As cartas nunca saem de uma base.';
    case 'from-stock':
      return 'Primeiro é preciso comprar a carta do monte.';
    case 'waste-top-only':
      return 'Do descarte, só se joga a carta do topo.';
    case 'not-a-run':
      if (refused.build) return coveredInBuild(refused.card, refused.build);
      return `Há cartas sobre ${theCard(refused.card)}. Só se movem juntas as sequências decrescentes do mesmo naipe.`;
    case 'run-too-long': {
      const { limit, emptyColumns, intoEmpty } = refused;
      if (refused.moves === 'single') return 'Com estas regras, as cartas se movem uma a uma.';
      return emptyColumns
        ? `Com ${intoEmpty ? 'mais ' : ''}${counted('coluna vazia', 'colunas vazias')(emptyColumns)}, só dá para mover ${cards(limit)} juntas.`
        : `Sem ${intoEmpty ? 'outra ' : ''}coluna vazia, só dá para mover uma carta.`;
    }
    case 'too-few-cards':
      if (refused.faceDown) return 'Uma carta fechada não se move. Ela abre quando fica descoberta.';
      return `Essa coluna não tem ${cards(refused.count)}.`;
    case 'empty-pile':
      return `Não há cartas ${em(place(refused.from))}.`;
    case 'same-pile':
      return 'A carta já está aí.';
    case 'not-a-target':
      return `Não dá para pôr cartas ${em(place(refused.to))}.`;
    case 'no-place':
      return `Não há lugar para ${theCard(refused.card)}.`;
    case 'no-pass-left':
      return `O monte acabou: estas regras só permitem ${passes(refused.passes)}.`;
    case 'nothing-to-draw':
      return 'Não há mais nada para comprar.';
    case 'nothing-to-collect':
      if (refused.build) return 'Nenhuma carta é segura: uma carta fica enquanto outra ainda puder precisar dela.';
      return 'Nenhuma carta é segura: as duas bases do naipe precisam estar prontas para ela.';
    case 'nothing-to-undo':
      return refused.available ? `Só dá para desfazer ${moves(refused.available)}.` : 'Não há nada para desfazer.';
    case 'nothing-to-redo':
      return refused.available ? `Só dá para refazer ${moves(refused.available)}.` : 'Não há nada para refazer.';
    case 'game-won':
      return 'A partida já está ganha.';
    case 'game-too-long':
      return `A partida está longa demais: o limite é de ${moves(refused.limit)}.`;
    case 'bad-command':
      return `O campo “${refused.field}” do comando não é válido.`;
  }
}

const howRunsMove = (run: string, moving: Rules['moves']): string =>
  ({
    runs: `Uma sequência (${run}) se move inteira, seja qual for o tamanho.`,
    supermove: `Uma sequência (${run}) se move de uma vez se as colunas vazias bastarem: 2 cartas com uma, 4 com duas, e assim por diante. A coluna vazia de destino não conta.`,
    single: 'As cartas se movem sempre uma a uma.',
  })[moving];

const TAPPING =
  'Toque em uma carta ou sequência e depois em uma moldura pontilhada. Ou arraste. Ou toque duas vezes para mandá-la ao melhor lugar. Toque no monte para comprar.';
const COLLECTING =
  'As cartas seguras também sobem sozinhas após cada jogada, a menos que você desligue isso em Ajustes.';
const COLUMNS = 'Uma coluna vazia aceita qualquer carta. As cartas nunca saem de uma base.';

const pt: Words = {
  // Names
  index: englishIndex,
  card,
  cardBrief: brief,
  run: (first) => `sequência desde ${first}`,
  span: (top, highest) => `sequência de ${top} até ${highest}`,
  pile: pileName,
  place,
  emptyColumn: (pile) => `${place(pile)} (vazia)`,
  empty: 'sem cartas',
  suits: SUITS,
  date: dateIn('pt-BR'),

  // The table
  table: 'Mesa de Quarenta Ladrões',
  stockPile: (left, canDraw) =>
    left ? `Monte, ${cards(left)}` : `Monte, vazio, ${canDraw ? 'virar o descarte' : 'nada para comprar'}`,
  filledPile: (pile, top, length) => `${pile}, ${top}, ${cards(length)}`,
  emptyPile: (pile) => `${pile}, sem cartas`,
  runOf: (length) => `sequência de ${length}`,
  deal: (deal) => `Jogo ${deal}`,
  dailyOf: (date) => `Jogo do dia ${date}`,
  setPosition: 'Posição montada',
  title: (deal, rules) => `${deal}, ${rules}`,
  practiceTitle: (title) => `Treino: ${title}`,
  pass: (pass, all) => (all === 'unlimited' ? `Passada ${pass}` : `Passada ${pass} de ${all}`),
  moveCount: moves,
  time: 'Tempo',
  outlook: { thinking: 'Pensando…', winnable: 'Dá para ganhar', lost: 'Sem solução', unknown: 'Solução não achada' },
  paused: 'Em pausa',

  // Controls
  undo: 'Desfazer',
  redo: 'Refazer',
  hint: 'Dica',
  collect: 'Recolher',
  newGame: 'Novo jogo',
  seeWaste: 'Ver descarte',
  tableAsText: 'Mesa em texto',
  records: 'Recordes',
  settings: 'Ajustes',
  help: 'Ajuda',
  menu: 'Menu',
  sound: (on) => `Som: ${on ? 'sim' : 'não'}`,
  fullScreen: 'Tela cheia',
  close: 'Fechar',
  back: 'Voltar',
  cancel: 'Cancelar',
  continue: 'Continuar',

  // What happened
  greeting: 'As setas vão de pilha em pilha, e Enter joga. O ponto de interrogação mostra todas as teclas.',
  dealing: 'Procurando um jogo com solução…',
  dealt: (title) => `Nova partida: ${title}.`,
  resumed: (title) => `Continuando: ${title}.`,
  welcomeBack: 'Que bom ver você',
  drew: (drawn, left) =>
    left > 3 && left % 10
      ? `Saiu ${drawn}.`
      : `Saiu ${drawn}. ${plural(left, { one: 'Resta', other: 'Restam' })} ${left}.`,
  drewBrief: (drawn) => `${drawn}.`,
  drawnFits: (places) => `Cabe na ${listed(places)}.`,
  drawnFitsBrief: (places) => `Cabe: ${listedBriefly(places)}.`,
  drawnWentUp: () => 'Já subiu.',
  drawnWentUpBrief: () => 'Sobe.',
  redealt: (pass, length) => `Descarte virado. ${pass}, ${cards(length)}.`,
  pickedUp: (taken, places) =>
    `Pegou ${held(taken)}. ${listed(places) ? `Cabe na ${listed(places)}.` : 'Não tem lugar.'}`,
  pickedUpBrief: ({ card: first, above }, places) =>
    `${above ? 'sequência ' : ''}${brief(first)}: ${listedBriefly(places) || 'sem lugar'}.`,
  partFits: (part, places) => `${held(part)} cabe na ${listed(places)}.`,
  putDown: (to) => (isFoundation(to) ? 'Na base.' : `Na coluna ${shortName(to)}.`),
  putDownBrief: (to) => (isFoundation(to) ? 'Sobe.' : `Na ${shortName(to)}.`),
  putBack: 'De volta ao lugar.',
  returned: (taken, from) => `${held(taken)} volta para ${place(from)}.`,
  moved: (what, to) => `${what} para ${to}.`,
  movedBrief: (what, to) => `${what} ${em(to)}.`,
  uncovered: (top) => `Libera ${card(top)}.`,
  uncoveredBrief: (top) => `${brief(top)}.`,
  shows: (pile, top) => `${pileName(pile)} mostra ${top}.`,
  showsBrief: (pile, top) => `${shortName(pile)}: ${top}.`,
  nowEmpty: (pile) => `${pile} sem cartas.`,
  emptiedBrief: (pile) => (pile === 'waste' ? 'Descarte vazio.' : `${shortName(pile)} vazia.`),
  wentUp: (names) => `${goUp(names.length)} ${and(names)}.`,
  wentUpBrief: (faces) => `${goUp(faces.length)} ${faces.map(brief).join(', ')}.`,
  manyWentUp: (length) => `${goUp(length)} ${cards(length)}.`,
  manyWentUpBrief: (length) => `${goUp(length)} ${length}.`,
  undid: (what, to) => `Desfeito: ${what} volta para ${to}.`,
  undidRedeal: (pass) => `Desfeito: o monte volta a ser o descarte. ${pass}.`,
  cameDown: (length) => `${counted('carta volta', 'cartas voltam')(length)} das bases.`,
  wentBack: (count) => `Você voltou ${moves(count)}.`,
  redid: 'Refeito.',
  won: (count) => `Você ganhou em ${moves(count)}!`,
  walked: (what, under, movable) =>
    under ? `${what}, sob ${under}${movable ? ', na sequência' : ''}.` : `${what}, no topo.`,
  refusal,
  covered: (face) => `Há cartas sobre ${theCard(face)}. Com estas regras, elas se movem uma a uma.`,
  onlyEmptyColumn: 'Não adianta passar para outra coluna vazia.',
  emptyFoundation: 'Esta base está vazia. Qualquer ás pode começá-la.',
  practiceNote: 'Esta partida é um treino e não conta para os recordes.',
  canFinish: 'Não há mais nada a decidir.',
  finish: 'Terminar a partida',
  alreadyWon: 'Você já ganhou esta partida.',
  showResult: 'Ver o resultado',
  playAgain: 'Jogar de novo',

  // Questions
  isEmpty: (pile) => `${pile} sem cartas.`,
  pileContents: (pile, length, names) => `${pile}, ${cards(length)}, a partir do topo: ${names.join(', ')}.`,
  possibleMove: (what, from, to) => `${what}, ${de(from)} para ${to}.`,
  anyCardTo: (piles) => `Qualquer carta livre para a coluna vazia ${or(piles.map(shortName))}.`,
  movesEnd: (anyMove, canDraw) =>
    canDraw ? (anyMove ? 'Ou compre.' : 'Só dá para comprar.') : anyMove ? 'Nada para comprar.' : 'Não há jogadas.',
  lies,
  needed: (what, places) => `${what}: ${and(places)}.`,
  neededInStock: (names) => `No monte: ${and(names)}.`,
  series: (names) => names.join(', '),
  stockText: (length, pass) => `${counted('carta fechada', 'cartas fechadas')(length)}. ${pass}.`,
  foundationsOf(suit, [higher, lower]) {
    if (!higher) return `${SUITS[suit]}: nada.`;
    if (higher === lower) return `${SUITS[suit]}: ${rankName(higher)} nas duas.`;
    return `${SUITS[suit]}: ${rankName(higher)} e ${lower ? rankName(lower) : 'nada'}.`;
  },
  cardsUp: (length) => `${cards(length)} nas bases, ${104 - length} por subir.`,
  stockAndWaste: (stock, waste) => `${cards(stock)} no monte, ${waste} no descarte.`,
  passAndMoves: (pass, all, count) => `Passada ${pass}${all ? ` de ${all}` : ''}, após ${moves(count)}.`,
  timePlayed: (hours, minutes, seconds) =>
    `Tempo: ${and([
      ...(hours ? [counted('hora')(hours)] : []),
      ...(minutes ? [counted('minuto')(minutes)] : []),
      counted('segundo')(seconds),
    ])}.`,
  asSentence: (label) => ([...'.!?…'].some((mark) => label.endsWith(mark)) ? label : `${label}.`),
  copiesOf: (face, first, second) =>
    `${card(face)}: ${first === second ? `as duas cartas ${whereabouts(first)}` : `${whereabouts(first)}, e ${whereabouts(second)}`}.`,
  emptyColumns: (columns) =>
    columns.length > 1 ? `As colunas ${and(columns.map(String))} estão vazias.` : `A coluna ${columns[0]} está vazia.`,
  shortColumn: (column, length, run) =>
    `A coluna ${column} tem ${cards(length)}${run < 2 ? '' : run === length ? ', todas em sequência' : `, ${run} em sequência`}.`,
  earlierMessage: (message) => `Antes: ${message}`,
  noMessage: 'Ainda não houve mensagens.',
  textHeadings: ['Pilha', 'Cartas, a partir do topo', 'Jogadas', 'Próximas a subir'],
  answerHeadings: {
    foundations: 'Bases',
    nearlyEmpty: 'Quase vazias',
    progress: 'Esta partida',
    message: 'Última mensagem',
    copies: 'Onde está cada carta',
  },
  whichRank: 'Qual carta? Digite o valor: A, 2 a 9, 0 para dez, J, Q ou K.',
  whichSuit: 'Qual naipe? C para paus, D para ouros, H para copas, S para espadas.',
  whichPile: 'Qual pilha? Aperte a tecla de uma coluna, ou W para o descarte.',
  questionDropped: 'Cancelado.',

  // Hints
  thinking: 'Procurando uma solução…',
  hintMove: (what, from, to) => `Dica: ${what}, ${de(from)} para ${to}.`,
  hintRun: (what, above, from, to) =>
    `Dica: ${what} e ${above > 1 ? `as ${cards(above)}` : 'a carta'} por cima, ${de(from)} para ${to}.`,
  hintDraw: 'Dica: compre uma carta.',
  hintRedeal: 'Dica: vire o descarte.',
  hintBack: (count, proven) =>
    `${proven ? 'Esta posição não tem solução.' : 'Nenhuma solução achada daqui.'} Há uma solução ${moves(count)} atrás.`,
  hintNone: (proven) =>
    proven
      ? 'Esta posição não tem solução, e nenhuma foi achada nem desde o início.'
      : 'Nenhuma solução achada daqui, nem desde o início.',
  fairHintNone: (proven) =>
    proven ? 'Esta posição não tem solução.' : 'Nenhuma jogada útil foi achada com as cartas que você viu.',
  hintBest: (proven) =>
    proven
      ? 'Esta posição não tem solução; isto é só o melhor que resta.'
      : 'Nenhuma solução achada; esta é só a melhor chance.',
  hintPeeks: 'Esta dica espia, para seguir a solução achada.',
  whyGoesUp: (safe) => (safe ? 'Nenhuma carta na mesa precisa mais dela.' : 'Isso avança uma base.'),
  whyFrees: (face, count) => `Isso libera ${theCard(face)} para a base${within(count)}.`,
  whyEmpties: (column, count) => `Isso esvazia ${place(column)}${within(count)}.`,
  whyTurnsUp: (column, count) => `Isso abre uma carta ${em(place(column))}${within(count)}.`,
  whyPlaysWaste: (face, count) =>
    count > 1 ? `Isso tira ${theCard(face)} do descarte${within(count)}.` : 'Isso diminui o descarte.',
  whyBuilds: (face) => `Isso forma uma sequência sobre ${theCard(face)}.`,
  whyUncovers: (face) => `Isso descobre ${theCard(face)}.`,
  whyNothingBetter: 'Nenhuma jogada vale a pena antes.',
  whyNoMove: 'Nenhuma carta pode se mover.',
  whyFreesBrief: (face) => `Libera ${brief(face)}.`,
  whyEmptiesBrief: (column) => `Esvazia a ${shortName(column)}.`,
  whyTurnsUpBrief: (column) => `Abre carta na ${shortName(column)}.`,
  whyPlaysWasteBrief: 'Diminui o descarte.',
  whyBuildsBrief: 'Forma sequência.',
  whyUncoversBrief: (face) => `Descobre ${brief(face)}.`,
  goBack: (count) => `Voltar ${moves(count)}`,
  lookLonger: 'Procurar mais',
  dealWinnable: 'Jogo com solução',
  deadEnd: 'Sem saída: não resta nenhuma jogada útil.',
  findWayBack: 'Procurar uma saída',
  offer: (label) => `Botão depois da mesa: ${label}.`,

  // The review
  review: 'Análise',
  gaveUp: 'Sua última partida ficou sem vitória.',
  reviewLast: 'Analisar',
  nothingToReview: 'Não há nada para analisar antes da primeira jogada.',
  noReviewYet: 'Só há análise depois do fim da partida.',
  reviewAids: 'Uma revisão mostra como jogar estas cartas, então uma vitória passará a contar como vitória com dicas.',
  seenCards: 'Você já teve ajuda com estas cartas, então uma vitória conta como vitória com dicas.',
  movesNotKept: 'As jogadas desta partida não foram guardadas, então não dá para analisá-la.',
  reviewTitle: (title) => `Análise: ${title}`,
  reviewOpened: (title) => `Análise: ${title}. Page Up e Page Down percorrem as jogadas, e Esc fecha.`,
  reviewClosed: 'Análise fechada.',
  reviewOnly: 'Isto é uma análise. Para mover cartas, escolha “Jogar daqui”.',
  reviewLooking: 'Avaliando suas jogadas…',
  dealChance: (percent) => `Jogando bem, sua chance no início era de ${percent}.`,
  notMeasured: 'Neste jogo, o gráfico só mostra se a situação melhorou ou piorou.',
  stayedSure: 'Sua chance ficou perto de 100% o tempo todo.',
  movesAndPasses: (count, rounds) => `Você usou ${moves(count)} e ${passes(rounds)}.`,
  choicesCost: (move, points) =>
    points
      ? `Suas escolhas custaram ${counted('ponto')(points)}, sobretudo a jogada ${move}.`
      : `Sua escolha mais cara foi a jogada ${move}.`,
  smallCosts: (points) => `Suas escolhas custaram ${points} pontos, sem nenhum erro claro.`,
  noErrors: 'Você não cometeu nenhum erro claro.',
  cardsWere: (kind, points) =>
    `As cartas ${kind ? 'ajudaram' : 'atrapalharam'}${points ? ` e ${kind ? 'somaram' : 'tiraram'} ${points} pontos` : ''}.`,
  evenLuck: 'A sorte ficou equilibrada.',
  chanceOfWin: 'Chance de ganhar',
  marks: {
    inaccuracy: 'Imprecisão',
    mistake: 'Erro',
    blunder: 'Erro grave',
    lucky: 'Melhor carta',
    unlucky: 'Pior carta',
  },
  markAt: (mark, move) => `${mark} na jogada ${move}`,
  fromTo: (from, to) => `de ${from} para ${to}`,
  cardShown: (face) => `Saiu ${theCard(face)}.`,
  thatBuries: (face) => `Isso enterra ${theCard(face)}.`,
  thatCovers: (face) => `Isso ocupa o lugar sobre ${theCard(face)}.`,
  thatFills: (column) => `Isso preenche ${place(column)}, que estava vazia.`,
  thatGoesUpEarly: (face) => `Assim não dá mais para construir sobre ${theCard(face)}.`,
  thatSpendsPass: 'Isso gasta uma passada.',
  learn: 'Aprenda com seus erros',
  lesson: (number, all) => `Erro ${number} de ${all}.`,
  findBetter: 'Ache uma jogada melhor na mesa.',
  goodSoFar: 'Bom até aqui.',
  playsLeft: (count) => `Mais cerca de ${moves(count)}.`,
  goodPlay: 'Isso! É tão boa quanto a melhor, ou quase.',
  lastLesson: 'Esse foi o último.',
  tryAnother: 'Há uma jogada melhor. Tente de novo.',
  showAnswer: 'Ver a resposta',
  nextMistake: 'Próximo erro',
  backToReview: 'Voltar à análise',
  winnableAfter: (count) =>
    `Vendo todas as cartas, o computador ganha ${count ? `ainda após a sua jogada ${count}` : 'desde o início'}.`,
  stillWinnable: 'Ainda dá para ganhar a partir da última posição.',
  slipped: (move) => `Para quem visse todas as cartas, a vitória escapou na jogada ${move}.`,
  neverWinnable: (proven) =>
    proven ? 'Não havia como ganhar este jogo.' : 'Nem vendo todas as cartas o computador achou solução.',
  stoppedEarly: 'A análise foi interrompida antes de avaliar todas as jogadas.',
  youPlayed: (play) =>
    `Você ${play === 'draw' ? 'comprou uma carta' : play === 'redeal' ? 'virou o descarte' : `moveu ${path(play)}`}.`,
  betterPlay: (play) => `Era melhor ${toPlay(play)}.`,
  winningPlay: (play) => `Para ganhar, era preciso ${toPlay(play)}.`,
  solverMoves: (count) => `O computador, que vê todas as cartas, ganha em ${moves(count)}.`,
  winningLine: (count) => `Esta é a solução do computador, ${count ? `após a sua jogada ${count}` : 'desde o início'}.`,
  timeline: 'Linha do tempo',
  movesOf: (count, all) => `${count} de ${moves(all)}`,
  afterMoves: (count, all) => (count ? `Após a jogada ${count} de ${all}.` : 'No início.'),
  lastChance: 'Esta é a última posição com solução conhecida.',
  endOfWin: 'Todas as cartas estão nas bases, e a partida está ganha.',
  moveNumber: (move) => `Jogada ${move}.`,
  stepBack: 'Voltar',
  stepForward: 'Avançar',
  playThrough: 'Reproduzir',
  pausePlaying: 'Pausar',
  closeReview: 'Fechar a análise',
  stopLooking: 'Parar a busca',
  showBetter: 'Jogada melhor',
  playOut: 'Ver a solução',
  backToPlayed: 'Minhas jogadas',
  playFromHere: 'Jogar daqui',
  gameKept: 'Sua partida fica guardada em “Novo jogo”.',
  backToGame: 'Voltar à minha partida',

  // Stored games, and trouble
  loading: 'Carregando sua partida…',
  cannotLoad: 'Não foi possível carregar suas partidas. Você pode jogar, e nenhuma delas será substituída.',
  cannotSave: 'Este navegador não consegue salvar sua partida. Você pode jogar mesmo assim.',
  cannotSend: 'Não é possível enviar sua partida ao site agora. Deixe esta página aberta, e haverá nova tentativa.',
  sendLater: 'O site está fora de alcance. Sua partida fica guardada neste aparelho e será enviada depois.',
  listsGaveWay:
    'O armazenamento está cheio, então as jogadas das suas partidas mais antigas foram removidas. Seus resultados estão guardados.',
  notSaved: 'Não salva',
  damaged: 'Alguns dados salvos estão danificados. Foram postos de lado, não apagados.',
  tooNew: 'Alguns dados salvos são de uma versão mais nova. Foram postos de lado, não apagados.',
  badAttribute: (name) => `O atributo “${name}” não é válido e foi ignorado.`,
  caughtUp: (title) => `Atualizado com o que você jogou em outro lugar: ${title}.`,
  keptBoth: 'Você também jogou em outro lugar. As duas partidas ficam guardadas.',
  continueKept: 'Continuar a outra',
  yourData: 'Exportar, importar ou zerar',
  yourDataText:
    'O navegador pode apagar o que um site guardou: o Safari faz isso após uma semana sem visitas. Um arquivo guarda tudo e leva para outro aparelho.',
  exportGames: 'Exportar arquivo',
  exported: 'Se nenhum arquivo foi salvo, copie o texto dele e guarde-o em um arquivo.',
  importGames: 'Importar arquivo',
  imported: (games) => `Você importou seus recordes${games ? ` e ${counted('partida')(games)} em andamento` : ''}.`,
  badBackup: {
    damaged: 'Este arquivo está danificado ou não foi exportado do Quarenta Ladrões. Nada foi importado.',
    tooNew: 'Este arquivo é de uma versão mais nova do jogo. Nada foi importado.',
    tooLarge: 'Este arquivo passa do limite de 128 MB ou 100.000 partidas. Nada foi importado.',
  },
  cannotExport: 'Não foi possível carregar suas partidas, então nenhum arquivo foi criado.',

  // Sharing
  share: 'Compartilhar',
  shareDeal: 'Compartilhar este jogo',
  shareDealText: 'As mesmas cartas e regras, desde o início.',
  shareGame: 'Compartilhar a partida',
  shareGameText: 'Todas as suas jogadas até aqui, para rever ou continuar.',
  invitation: (title) => `Quarenta Ladrões, ${title}`,
  linkCopied: 'Link copiado.',
  notShared: 'Nada foi compartilhado. Você pode copiar o link.',
  tooLongToShare: 'Esta partida tem jogadas demais para um link.',
  pasteText: 'Ou cole um link, um resultado ou uma partida salva.',
  badShared: {
    damaged: 'A partida compartilhada está danificada ou incompleta e não pôde ser aberta.',
    tooNew: 'A partida compartilhada é de uma versão mais nova e não pôde ser aberta.',
    tooLarge: 'A partida compartilhada é grande demais e não pôde ser aberta.',
  },

  // Choosing a game
  rules: 'Regras',
  chooseDifficulty: 'Dificuldade',
  easy: 'Fácil',
  standard: 'Normal',
  hard: 'Difícil',
  custom: 'Sob medida',
  hardRelaxed: 'Difícil (Flexível)',
  hardClassic: 'Difícil (Clássico)',
  customRules: (rules) => `Sob medida (${MOVING[rules.moves]}, ${passes(rules.passes)})`,
  ruleLines: [
    'As sequências se movem juntas. Passadas ilimitadas.',
    'As sequências se movem juntas. Quatro passadas.',
    'O jogo original: carta por carta, uma só passada.',
    'Escolha como as sequências se movem e as passadas.',
  ],
  runs: 'Mover sequências',
  runsTogether: 'Juntas',
  relaxed: ['Flexível', 'Uma sequência se move de uma vez se as colunas vazias bastarem.'],
  classic: ['Clássico', 'Sempre carta por carta.'],
  passes: 'Passadas pelo monte',
  unlimited: 'Sem limite',
  randomDeal: 'Dar as cartas',
  winnableOnly: 'Só jogos com solução',
  gradedDeal: 'Nível do jogo',
  anyGrade: 'Todos',
  grades: { gentle: 'Leve', medium: 'Médio', tough: 'Puxado' },
  gradesText: 'Em comparação com outros jogos destas regras, para quem não vê as cartas fechadas.',
  dealByNumber: 'Jogo por número',
  dealIt: 'Jogar',
  badNumber: (text, highest) =>
    `${text ? `“${text}” não é um número de jogo. ` : ''}Digite um número inteiro de 1 a ${highest}.`,
  dailyDeal: 'Jogo do dia',
  restart: 'Recomeçar',
  restartTitle: 'Recomeçar a partida?',
  restartText: 'As cartas voltam ao início. A partida é a mesma, então o tempo e as dicas continuam contando.',
  continueOther: (title) => `Continuar: ${title}`,
  unfinishedGames: 'Partidas em andamento',
  giveUp: (title) => `Desistir de ${title}`,
  leaveTitle: 'Sair desta partida?',
  leaveText: (title) => `Sua partida em andamento (${title}) contará como não vencida.`,
  dropText: (title) => `Sua partida em andamento (${title}) não será guardada.`,
  noUndo: 'Aqui não é possível desfazer jogadas.',
  dealCancelled: 'A nova distribuição foi cancelada.',
  noDaily: 'Não foi possível carregar o jogo do dia.',
  leave: 'Sair da partida',
  playToday: 'Jogar o de hoje',
  dailyStreak: (days) => `Série: ${counted('dia')(days)}`,
  day: (date, won) => (won ? `${date}, ganho` : date),
  unfinishedDay: (date) => `${date}, em andamento`,
  previousMonth: 'Mês anterior',
  nextMonth: 'Próximo mês',
  howMany: 'Quantas cartas?',
  countChoice: (length, first) => `${cards(length)}, desde ${first}`,
  wasteOrder: (length) => (length ? `${cards(length)}, a partir do topo.` : 'O descarte está vazio.'),

  // The other games. Those with no Portuguese name keep the one that they are known by.
  games: {
    'forty-thieves': 'Quarenta Ladrões',
    josephine: 'Josefina',
    lucas: 'Lucas',
    limited: 'Limited',
    'forty-and-eight': 'Quarenta e Oito',
    'napoleons-square': 'Quadrado de Napoleão',
    'busy-aces': 'Busy Aces',
    streets: 'Streets',
    maria: 'Maria',
    'number-ten': 'Número Dez',
    'rank-and-file': 'Rank and File',
    emperor: 'Imperador',
    indian: 'Indian',
  },
  customTable: ({ columns, depth, faceDown, build, acesUp }) =>
    [
      `Mesa ${columns} × ${depth}`,
      faceDown && `${faceDown} para baixo`,
      { suit: '', alternate: 'cores alternadas', 'other-suit': 'qualquer outro naipe' }[build],
      acesUp && 'ases nas bases',
    ]
      .filter(Boolean)
      .join(', '),
  gameWithRules: (game, rules) => `${game} (${MOVING[rules.moves]}, ${passes(rules.passes)})`,
  game: 'Paciência',
  otherGames: 'Outras paciências',
  gameLine: ({ columns, depth, faceDown, build, acesUp }, rules) =>
    [
      `${columns} colunas de ${depth}${faceDown ? `, com ${hidden(faceDown)}` : ''}${acesUp ? ', ases nas bases' : ''}.`,
      { suit: 'No mesmo naipe.', alternate: 'Em cores alternadas.', 'other-suit': 'Em qualquer outro naipe.' }[build],
      rules.moves === 'runs' ? 'As sequências se movem juntas.' : 'Carta por carta.',
      ...(rules.passes === 1 ? [] : [`Com ${passes(rules.passes)}.`]),
    ].join(' '),
  difficulty: ['Fácil de ganhar.', 'Meio difícil.', 'Muito difícil.'],
  faceDown: hidden,
  faceDownCard: 'carta fechada',
  withFaceDown: (label, length) => `${label}, ${hidden(length)}`,
  turnedUp: (pile, top) => `${pileName(pile)} abre ${top}.`,
  neededUnseen: (names) => `Entre as fechadas ou no monte: ${and(names)}.`,

  // Records and the win
  tally: [
    'Partidas',
    'Vitórias',
    'Com dicas',
    'Taxa de vitórias',
    'Série atual',
    'Melhor série',
    'Melhor tempo',
    'Menos jogadas',
  ],
  percent: percentIn('pt-BR'),
  withHints: (best) => `${best} com dicas`,
  givenAway: 'Chance desperdiçada por partida',
  trend: {
    less: 'Ultimamente você desperdiça menos.',
    same: 'Está mais ou menos igual.',
    more: 'Ultimamente você desperdiça mais.',
  },
  besideAverage: { less: 'Menos que a sua média', same: 'Perto da sua média', more: 'Mais que a sua média' },
  plotted: (games) =>
    games > 1 ? `Suas últimas ${games} partidas analisadas, a partir da mais antiga.` : 'Sua única partida analisada.',
  reset: 'Apagar recordes',
  resetText:
    'Isso apaga todos os recordes, as partidas anteriores e o calendário de dias ganhos. Não dá para desfazer.',
  pastGames: 'Partidas anteriores',
  pages: ['Partidas mais recentes', 'Página', 'Partidas mais antigas'],
  pastResult: (won, count, time) =>
    won ? `Vitória em ${moves(count)}, ${time}` : `Sem vitória: ${moves(count)}, ${time}`,
  pastHelp: (hinted, undos) => `${hints(hinted)}, ${counted('desfeita')(undos)}`,
  tryAgain: 'Tentar de novo',
  winTitle: 'Você ganhou!',
  moves: 'Jogadas',
  hints: 'Dicas',
  undos: 'Desfeitas',
  newBest: { timeMs: 'Novo recorde de tempo!', moves: 'Novo recorde de jogadas!' },
  result: (title, count, time, hinted) =>
    `Quarenta Ladrões, ${title}: ${moves(count)} em ${time}${hinted ? `, ${hints(hinted)}` : ''}`,
  copy: 'Copiar resultado',
  copyText: 'Copiar',
  copied: 'Copiado.',
  copyByHand: 'O texto está selecionado para você copiar.',

  // Settings and help
  switches: {
    autoCollect: 'Subir as cartas seguras automaticamente',
    oneTap: 'Um toque joga a carta',
    stockLeft: 'Monte à esquerda',
    pairedFoundations: 'Bases em pares, por naipe',
    fourColour: 'Baralho de quatro cores',
    largeIndices: 'Índices grandes',
    highContrast: 'Alto contraste',
    clock: 'Mostrar o relógio',
    fairHints: 'As dicas não espiam as cartas fechadas (e podem perder)',
    indicator: 'Mostrar se ainda dá para ganhar',
    shortcuts: 'Atalhos de uma tecla',
    brief: 'Avisos curtos para leitores de tela',
  },
  switchGroups: { layout: 'Disposição', hints: 'Dicas', access: 'Acessibilidade' },
  howToPlay: (rules, { columns, depth, faceDown, build, acesUp }) => [
    'Como jogar',
    [
      `Complete as oito bases por naipe, do ás ao rei.${acesUp ? ' Os ases já começam lá.' : ''}`,
      `São dois baralhos: ${columns} colunas de ${cards(depth)}, e o resto no monte.`,
      ...(faceDown
        ? [
            `Cada coluna tem ${counted('carta fechada', 'cartas fechadas')(faceDown)}. Uma carta abre quando fica descoberta.`,
          ]
        : []),
    ].join(' '),
    `Uma coluna só aceita a carta logo abaixo, ${
      { suit: 'do mesmo naipe', alternate: 'da outra cor', 'other-suit': 'de qualquer outro naipe' }[build]
    }. ${COLUMNS}`,
    howRunsMove('cartas abertas que se encaixam', rules.moves),
    `Compre uma carta por vez para o descarte, do qual só se joga a do topo. ${
      rules.passes === 1
        ? 'Você tem uma só passada pelo monte.'
        : `Quando o monte acabar, vire o descarte: você tem ${passes(rules.passes)}.`
    }`,
  ],
  helpSections: [
    [
      'Controles',
      TAPPING,
      `“Recolher” sobe todas as cartas seguras: aquelas de que nenhuma outra pode mais precisar. ${COLLECTING}`,
    ],
    [
      'O que quer dizer “com solução”?',
      'O computador, que vê todas as cartas, achou como ganhar esse jogo com as suas regras. Mesmo assim, você pode perder.',
    ],
    [
      'Dicas, análise, treino e níveis',
      'Uma dica indica uma jogada e o motivo. As dicas espiam as cartas fechadas, a menos que você desligue isso nos ajustes. Sem solução conhecida, a dica dá a melhor chance e oferece um caminho de volta.',
      'A análise desenha sua chance de ganhar, jogada a jogada, pelas cartas que você podia ver. Um ponto é 1% de chance. Ela marca seus erros e sua sorte, e “Aprenda com seus erros” deixa você refazer cada um. Uma vitória após uma dica ou uma análise conta como vitória com dicas.',
      '“Jogar daqui”, em uma análise, é treino: não conta para os recordes, e sua partida fica guardada.',
      'Os jogos de nível Leve, Médio e Puxado têm solução. O nível diz o quanto é difícil ganhar sem espiar, em comparação com outros jogos das mesmas regras.',
    ],
  ],
  strategy: [
    'Estratégia',
    'Estude a mesa primeiro: ache os ases e os dois.',
    'Esvazie logo uma coluna e mantenha-a livre. Se tiver de ocupá-la, use uma carta alta.',
    'Jogue o que puder antes de comprar e mantenha o descarte pequeno.',
    'Não enterre as cartas baixas.',
    'Toda carta tem uma gêmea. Se uma está fora de alcance, use a outra.',
    'No modo Clássico, uma sequência longa é uma armadilha: é difícil movê-la de novo.',
    'Se travar, volte atrás. “Dica” diz quanto.',
  ],
  about: 'Sobre o jogo',
  aboutSections: [
    [
      'Por que é tão difícil?',
      'Cada carta só cabe sobre outras duas, e o jogo original tem uma só passada. Dizem que um bom jogador ganha uma em cada dez partidas originais. Nosso programa, que vê o monte, ganha mais da metade.',
    ],
    ['Por que as cartas não saem das bases?', 'É a regra original, e faz de subir uma carta uma decisão de verdade.'],
    [
      'Qual é a diferença para Klondike e Spider?',
      'Nenhuma carta das colunas fica fechada, e você monta no mesmo naipe. No Klondike as cores se alternam, e no Spider vale qualquer naipe.',
    ],
    ['Posso parar e continuar depois?', 'Sim: cada jogada fica salva neste navegador.'],
    [
      'História',
      'O jogo também se chama Napoleão em Santa Helena, por causa de uma história sem provas de que ele o jogava no exílio. Já aparecia em um livro de paciências em 1870, e nos Estados Unidos é conhecido como Forty Thieves ou Big Forty desde os anos 1920, mais ou menos.',
    ],
  ],

  // Keys
  keys: 'Teclas',
  keyList: [
    ['Esquerda, Direita, Home, End', 'Ir de pilha em pilha'],
    ['Cima, Baixo', 'Percorrer uma pilha ou escolher quanto pegar de uma sequência'],
    ['Enter', 'Pegar ou soltar'],
    ['Esc', 'Devolver a carta'],
    ['1 a 9, 0', 'Pegar ou soltar nas colunas 1 a 10'],
    ['W', 'Pegar a carta do descarte'],
    ['F', 'Subir para uma base'],
    ['Espaço, D', 'Comprar'],
    ['Z, Y', 'Desfazer, refazer'],
    ['H', 'Dica'],
    ['C', 'Recolher'],
    ['Shift + número, Shift + W', 'Ler uma coluna ou o descarte'],
    ['T', 'Ler as cartas do topo'],
    ['M', 'Listar as jogadas'],
    ['L', 'Dizer onde estão as próximas cartas a subir'],
    ['R', 'Repetir o último aviso'],
    ['?', 'Mostrar as teclas'],
    ['O', 'Ler as bases'],
    ['S', 'Dizer o monte, a passada, as jogadas e o tempo'],
    ['E', 'Dizer quais colunas estão quase vazias'],
    ['B, depois valor e naipe', 'Dizer onde estão as duas cópias de uma carta: B Q S para a dama de espadas'],
    ['P, depois um número ou W', 'Ler uma coluna ou o descarte, sem Shift'],
    ['N', 'Repetir a última mensagem, como uma dica'],
  ],
  wideKeys: [['As duas teclas depois do 0, e Backspace', 'Como os números, para as colunas 11, 12 e 13']],
  reviewKeys: [['Page Up, Page Down', 'Em uma análise, voltar e avançar']],
  keyLine: (keys, action) => `${keys}: ${action}.`,
  focusModeTip: 'As teclas só funcionam com o leitor de tela no modo de foco.',
  focusModeText:
    'No modo de navegação, o leitor de tela fica com quase todas as letras e números. Entre na mesa com Tab ou ative o modo de foco: Insert+A no Orca, Insert+Espaço no NVDA. Os botões funcionam nos dois modos, e “Mesa em texto” responde a todas as perguntas.',
  enterPresses: (label) => `Enter aciona: ${label}.`,
  backAt: (label) => `De volta em: ${label}.`,
};

registerLocale('pt', pt);
