// French. Model-written, and not reviewed by a native speaker.
// Every pile is feminine, so no preposition merges with its article. The space before : ? ! and inside « » is no-break.
/* eslint no-irregular-whitespace: ["error", { "skipTemplates": true }] */
import type { Face, PileId, Refusal, Rules, Variant } from 'forty-thieves';
import type { Words } from 'forty-thieves/controller';
import { dateIn, listIn, percentIn, pluralIn } from './intl.js';
import { isFoundation, pileNamesIn } from './piles.js';
import { registerLocale } from './registry.js';

type Held = Parameters<Words['pickedUp']>[0];
type Places = Parameters<Words['pickedUp']>[1];
type Whereabouts = Parameters<Words['copiesOf']>[1];
type Play = Parameters<Words['youPlayed']>[0];

const SUITS = { clubs: 'Trèfle', diamonds: 'Carreau', hearts: 'Cœur', spades: 'Pique' };
const RANKS: Partial<Record<number, string>> = { 1: 'as', 11: 'valet', 12: 'dame', 13: 'roi' };
const CORNERS: Partial<Record<number, string>> = { 1: 'A', 11: 'V', 12: 'D', 13: 'R' };
const ARTICLES: Partial<Record<number, string>> = { 1: 'l’', 12: 'la ' };
const PILES: Record<string, string> = {
  stock: 'Pioche',
  waste: 'Défausse',
  foundation: 'Fondation',
  column: 'Colonne',
};
const MOVING = { runs: 'suites', supermove: 'Souple', single: 'Classique' };

const plural = pluralIn('fr');
const and = listIn('fr', 'conjunction');
const or = listIn('fr', 'disjunction');
const counted =
  (one: string, other = `${one}s`) =>
  (count: number) =>
    `${count} ${plural(count, { one, other })}`;
const cards = counted('carte');
const moves = counted('coup');
const hints = counted('indice');
const hidden = counted('cachée');
const passes = (count: Rules['passes']): string => (count === 'unlimited' ? 'tours illimités' : counted('tour')(count));
const within = (count: number): string => (count > 1 ? ` d’ici ${moves(count)}` : '');

const rankName = (rank: number): string => RANKS[rank] ?? `${rank}`;
const card = ({ rank, suit }: Face): string => `${rankName(rank)} de ${SUITS[suit].toLowerCase()}`;
const brief = ({ rank, suit }: Face): string => `${rankName(rank)} ${SUITS[suit].toLowerCase()}`;
const theCard = (face: Face): string => `${ARTICLES[face.rank] ?? 'le '}${card(face)}`;
const held = ({ card: first, above }: Held): string => (above ? `suite depuis ${card(first)}` : card(first));

const { pileName, shortName } = pileNamesIn(PILES);
const place = (pile: PileId): string => (isFoundation(pile) ? 'la fondation' : `la ${pileName(pile).toLowerCase()}`);
const lies = (at: string, under: number): string => (under ? `dans ${at} sous ${under}` : `en haut de ${at}`);

function listed({ foundation, columns, empty }: Places): string {
  const built = columns.map((column, index) => (index ? `${column}` : `colonne ${column}`));
  return or([...(foundation ? ['fondation'] : []), ...built, ...(empty ? [`${empty} vide`] : [])]);
}

const listedBriefly = ({ foundation, columns, empty }: Places, up = 'monte'): string =>
  [...(foundation ? [up] : []), ...columns].join(', ') || (empty ? `${empty} vide` : '');

const whereabouts = (copy: Whereabouts): string =>
  typeof copy === 'object'
    ? lies(place(copy.pile), copy.under)
    : { foundation: 'sur une fondation', stock: 'dans la pioche', hidden: 'hors de vue' }[copy];

const path = ({ card: first, above, from, to }: Exclude<Play, string>): string =>
  `${theCard(first)}${above ? ' et sa suite' : ''} de ${place(from)} vers ${place(to)}`;
const toPlay = (play: Play): string =>
  play === 'draw' ? 'piocher' : play === 'redeal' ? 'retourner la défausse' : `déplacer ${path(play)}`;

function wrongBuild(onto: Face, build: Variant['build']): string {
  const isQueen = onto.rank === 13;
  const colour = onto.suit === 'hearts' || onto.suit === 'diamonds' ? (isQueen ? 'noire' : 'noir') : 'rouge';
  const needed = `${isQueen ? 'une' : 'un'} ${rankName(onto.rank - 1)} ${build === 'alternate' ? colour : 'd’une autre couleur'}`;
  return `Sur ${theCard(onto)}, on ne peut poser qu’${needed}.`;
}

const coveredInBuild = (face: Face, build: Variant['build']): string =>
  `Des cartes couvrent ${theCard(face)}. Seule une suite descendante se déplace en bloc, ${
    build === 'alternate' ? 'rouge et noir alternés' : 'chaque carte sur une autre couleur'
  }.`;

function refusal(refused: Refusal): string {
  switch (refused.code) {
    case 'wrong-card':
      if (refused.build) return wrongBuild(refused.onto, refused.build);
      return `Sur ${theCard(refused.onto)}, on ne peut poser que ${theCard(refused.needed)}.`;
    case 'nothing-on-ace':
      return 'Aucune carte ne se pose sur un as.';
    case 'foundation-needs':
      return `La fondation attend ${or(refused.needed.map(theCard))}, pas ${theCard(refused.card)}.`;
    case 'foundation-empty':
      return 'Une fondation commence toujours par un as.';
    case 'foundation-complete':
      return 'Cette fondation est déjà complète.';
    case 'foundation-one-card':
      return 'Les cartes montent une par une sur une fondation.';
    case 'from-foundation':
      return 'Une carte ne quitte jamais une fondation.';
    case 'from-stock':
      return 'Il faut d’abord piocher la carte.';
    case 'waste-top-only':
      return 'Seule la carte du dessus de la défausse se joue.';
    case 'not-a-run':
      if (refused.build) return coveredInBuild(refused.card, refused.build);
      return `Des cartes couvrent ${theCard(refused.card)}. Seule une suite descendante d’une même couleur se déplace en bloc.`;
    case 'run-too-long': {
      const { limit, emptyColumns, intoEmpty } = refused;
      if (refused.moves === 'single') return 'Avec ces règles, les cartes se déplacent une par une.';
      return emptyColumns
        ? `Avec ${counted('colonne vide', 'colonnes vides')(emptyColumns)}${intoEmpty ? ' de plus' : ''}, on ne déplace que ${cards(limit)} à la fois.`
        : `Sans ${intoEmpty ? 'autre ' : ''}colonne vide, on ne déplace qu’une carte.`;
    }
    case 'too-few-cards':
      if (refused.faceDown) return 'Une carte cachée ne se déplace pas. Elle se retourne quand plus rien ne la couvre.';
      return `Cette colonne n’a pas ${cards(refused.count)}.`;
    case 'empty-pile':
      return `Il n’y a pas de carte dans ${place(refused.from)}.`;
    case 'same-pile':
      return 'La carte y est déjà.';
    case 'not-a-target':
      return `On ne pose pas de carte sur ${place(refused.to)}.`;
    case 'no-place':
      return `Il n’y a pas de place pour ${theCard(refused.card)}.`;
    case 'no-pass-left':
      return `La pioche est épuisée : ces règles ne permettent pas plus de ${passes(refused.passes)}.`;
    case 'nothing-to-draw':
      return 'Il n’y a plus rien à piocher.';
    case 'nothing-to-collect':
      if (refused.build)
        return 'Aucune carte n’est sûre : une carte reste tant qu’une autre peut avoir à se poser dessus.';
      return 'Aucune carte n’est sûre : les deux fondations de sa couleur doivent être prêtes à la recevoir.';
    case 'nothing-to-undo':
      return refused.available ? `On ne peut annuler que ${moves(refused.available)}.` : 'Il n’y a rien à annuler.';
    case 'nothing-to-redo':
      return refused.available ? `On ne peut rétablir que ${moves(refused.available)}.` : 'Il n’y a rien à rétablir.';
    case 'game-won':
      return 'La partie est déjà gagnée.';
    case 'game-too-long':
      return `La partie est trop longue : la limite est de ${moves(refused.limit)}.`;
    case 'bad-command':
      return `Le champ « ${refused.field} » de la commande n’est pas valide.`;
  }
}

const howRunsMove = (run: string, moving: Rules['moves']): string =>
  ({
    runs: `Une suite (${run}) se déplace en bloc, quelle que soit sa longueur.`,
    supermove: `Une suite (${run}) se déplace d’un coup si les colonnes vides y suffisent : 2 cartes avec une, 4 avec deux, et ainsi de suite. La colonne vide où elle arrive ne compte pas.`,
    single: 'Les cartes se déplacent strictement une par une.',
  })[moving];

const TAPPING =
  'Touchez une carte ou une suite, puis un cadre en pointillés. Ou faites-la glisser. Ou touchez-la deux fois pour l’envoyer à sa meilleure place. Touchez la pioche pour piocher.';
const COLLECTING =
  'Les cartes sûres montent aussi d’elles-mêmes après chaque coup, sauf si vous le désactivez dans les réglages.';
const COLUMNS = 'Une colonne vide accepte toute carte. Une carte ne quitte jamais une fondation.';

const fr: Words = {
  // Names
  index: (rank) => CORNERS[rank] ?? `${rank}`,
  card,
  cardBrief: brief,
  run: (first) => `suite depuis ${first}`,
  span: (top, highest) => `suite entre ${top} et ${highest}`,
  pile: pileName,
  place,
  emptyColumn: (pile) => `${place(pile)} (vide)`,
  empty: 'vide',
  suits: SUITS,
  date: dateIn('fr'),

  // The table
  table: 'Table des Quarante Voleurs',
  stockPile: (left, canDraw) =>
    left ? `Pioche, ${cards(left)}` : `Pioche, vide, ${canDraw ? 'retourner la défausse' : 'plus rien à piocher'}`,
  filledPile: (pile, top, length) => `${pile}, ${top}, ${cards(length)}`,
  emptyPile: (pile) => `${pile}, vide`,
  runOf: (length) => `suite de ${length}`,
  deal: (deal) => `Donne ${deal}`,
  dailyOf: (date) => `Donne du jour ${date}`,
  setPosition: 'Position imposée',
  title: (deal, rules) => `${deal}, ${rules}`,
  practiceTitle: (title) => `Entraînement : ${title}`,
  pass: (pass, all) => (all === 'unlimited' ? `Tour ${pass}` : `Tour ${pass} sur ${all}`),
  moveCount: moves,
  time: 'Temps',
  outlook: {
    thinking: 'Recherche…',
    winnable: 'Encore gagnable',
    lost: 'Sans solution',
    unknown: 'Pas de solution trouvée',
  },
  paused: 'En pause',

  // Controls
  undo: 'Annuler',
  redo: 'Rétablir',
  hint: 'Indice',
  collect: 'Monter',
  newGame: 'Nouveau jeu',
  seeWaste: 'Voir la défausse',
  tableAsText: 'Table en texte',
  records: 'Records',
  settings: 'Réglages',
  help: 'Aide',
  menu: 'Menu',
  sound: (on) => `Son : ${on ? 'oui' : 'non'}`,
  fullScreen: 'Plein écran',
  close: 'Fermer',
  back: 'Retour',
  cancel: 'Annuler',
  continue: 'Continuer',

  // What happened
  greeting: 'Les flèches vont de pile en pile, et Entrée joue. Le point d’interrogation donne toutes les touches.',
  dealing: 'Recherche d’une donne gagnable…',
  dealt: (title) => `Nouvelle partie : ${title}.`,
  resumed: (title) => `Reprise : ${title}.`,
  welcomeBack: 'Bon retour',
  drew: (drawn, left) => (left > 3 && left % 10 ? `Pioché : ${drawn}.` : `Pioché : ${drawn}. Reste ${left}.`),
  drewBrief: (drawn) => `${drawn}.`,
  drawnFits: (places) => `Va en ${listed(places)}.`,
  drawnFitsBrief: (places) => `En ${listedBriefly(places, 'fondation')}.`,
  drawnWentUp: () => 'La carte monte.',
  drawnWentUpBrief: () => 'Monte.',
  redealt: (pass, length) => `Défausse retournée. ${pass}, ${cards(length)}.`,
  pickedUp: (taken, places) =>
    `En main : ${held(taken)}. ${listed(places) ? `Va en ${listed(places)}.` : 'Aucune place.'}`,
  pickedUpBrief: ({ card: first, above }, places) =>
    `${above ? 'suite ' : ''}${brief(first)} : ${listedBriefly(places) || 'aucune place'}.`,
  partFits: (part, places) => `${held(part)} va en ${listed(places)}.`,
  putDown: (to) => (isFoundation(to) ? 'En fondation.' : `En colonne ${shortName(to)}.`),
  putDownBrief: (to) => (isFoundation(to) ? 'Monte.' : `En ${shortName(to)}.`),
  putBack: 'Remise en place.',
  returned: (taken, from) => `${held(taken)} retourne sur ${place(from)}.`,
  moved: (what, to) => `${what} vers ${to}.`,
  movedBrief: (what, to) => `${what} sur ${to}.`,
  uncovered: (top) => `Dessous : ${card(top)}.`,
  uncoveredBrief: (top) => `${brief(top)}.`,
  shows: (pile, top) => `${pileName(pile)} : ${top}.`,
  showsBrief: (pile, top) => `${shortName(pile)} : ${top}.`,
  nowEmpty: (pile) => `${pile} vide.`,
  emptiedBrief: (pile) => `${shortName(pile)} vide.`,
  wentUp: (names) => `${and(names)} ${plural(names.length, { one: 'monte', other: 'montent' })}.`,
  wentUpBrief: (faces) => `${faces.map(brief).join(', ')} ${plural(faces.length, { one: 'monte', other: 'montent' })}.`,
  manyWentUp: (length) => `${cards(length)} montent.`,
  manyWentUpBrief: (length) => `${length} montent.`,
  undid: (what, to) => `Annulé : ${what} retourne sur ${to}.`,
  undidRedeal: (pass) => `Annulé : la pioche redevient la défausse. ${pass}.`,
  cameDown: (length) => `${counted('carte redescend', 'cartes redescendent')(length)} des fondations.`,
  wentBack: (count) => `Retour de ${moves(count)} en arrière.`,
  redid: 'Rétabli.',
  won: (count) => `Vous avez gagné en ${moves(count)} !`,
  walked: (what, under, movable) =>
    under ? `${what}, sous ${under}${movable ? ', dans la suite' : ''}.` : `${what}, en haut.`,
  refusal,
  covered: (face) => `Des cartes couvrent ${theCard(face)}. Avec ces règles, elles se déplacent une par une.`,
  onlyEmptyColumn: 'Passer à une autre colonne vide n’apporte rien.',
  emptyFoundation: 'Cette fondation est vide. N’importe quel as peut la commencer.',
  practiceNote: 'Cette partie est un entraînement et ne compte pour aucun record.',
  canFinish: 'Il n’y a plus rien à décider.',
  finish: 'Finir la partie',
  alreadyWon: 'Vous avez gagné cette partie.',
  showResult: 'Voir le résultat',
  playAgain: 'La rejouer',

  // Questions
  isEmpty: (pile) => `${pile} vide.`,
  pileContents: (pile, length, names) => `${pile}, ${cards(length)}, depuis le dessus : ${names.join(', ')}.`,
  possibleMove: (what, from, to) => `${what}, de ${from} vers ${to}.`,
  anyCardTo: (piles) => `Toute carte libre vers la colonne vide ${or(piles.map(shortName))}.`,
  movesEnd: (anyMove, canDraw) =>
    canDraw
      ? anyMove
        ? 'Ou piochez.'
        : 'Vous ne pouvez que piocher.'
      : anyMove
        ? 'Rien à piocher.'
        : 'Aucun coup possible.',
  lies,
  needed: (what, places) => `${what} : ${and(places)}.`,
  neededInStock: (names) => `Dans la pioche : ${and(names)}.`,
  series: (names) => names.join(', '),
  stockText: (length, pass) => `${cards(length)} face cachée. ${pass}.`,
  foundationsOf(suit, [higher, lower]) {
    if (!higher) return `${SUITS[suit]} : rien.`;
    if (higher === lower) return `${SUITS[suit]} : ${rankName(higher)} sur les deux.`;
    return `${SUITS[suit]} : ${rankName(higher)} et ${lower ? rankName(lower) : 'rien'}.`;
  },
  cardsUp: (length) => `${counted('carte montée', 'cartes montées')(length)}, encore ${104 - length}.`,
  stockAndWaste: (stock, waste) => `${cards(stock)} dans la pioche, ${waste} dans la défausse.`,
  passAndMoves: (pass, all, count) => `Tour ${pass}${all ? ` sur ${all}` : ''}, après ${moves(count)}.`,
  timePlayed: (hours, minutes, seconds) =>
    `Temps : ${and([
      ...(hours ? [counted('heure')(hours)] : []),
      ...(minutes ? [counted('minute')(minutes)] : []),
      counted('seconde')(seconds),
    ])}.`,
  asSentence: (label) => ([...'.!?…'].some((mark) => label.endsWith(mark)) ? label : `${label}.`),
  copiesOf: (face, first, second) =>
    `${card(face)} : ${first === second ? `les deux ${whereabouts(first)}` : `${whereabouts(first)}, et ${whereabouts(second)}`}.`,
  emptyColumns: (columns) =>
    columns.length > 1 ? `Les colonnes ${and(columns.map(String))} sont vides.` : `La colonne ${columns[0]} est vide.`,
  shortColumn: (column, length, run) =>
    `Colonne ${column} : ${cards(length)}${run < 2 ? '' : run === length ? ', en une seule suite' : `, dont une suite de ${run}`}.`,
  earlierMessage: (message) => `Plus tôt : ${message}`,
  noMessage: 'Il n’y a eu aucun message.',
  textHeadings: ['Pile', 'Cartes, depuis le dessus', 'Coups', 'Cartes attendues'],
  answerHeadings: {
    foundations: 'Fondations',
    nearlyEmpty: 'Presque vides',
    progress: 'Cette partie',
    message: 'Dernier message',
    copies: 'Où est chaque carte',
  },
  whichRank: 'Quelle carte ? Tapez sa valeur : A, 2 à 9, 0 pour dix, J pour valet, Q pour dame, K pour roi.',
  whichSuit: 'Quelle couleur ? C pour trèfle, D pour carreau, H pour cœur, S pour pique.',
  whichPile: 'Quelle pile ? Tapez la touche d’une colonne, ou W pour la défausse.',
  questionDropped: 'Question annulée.',

  // Hints
  thinking: 'Recherche d’une solution…',
  hintMove: (what, from, to) => `Indice : ${what}, de ${from} vers ${to}.`,
  hintRun: (what, above, from, to) =>
    `Indice : ${what} et ${above > 1 ? `les ${cards(above)}` : 'la carte'} dessus, de ${from} vers ${to}.`,
  hintDraw: 'Indice : piochez.',
  hintRedeal: 'Indice : retournez la défausse.',
  hintBack: (count, proven) =>
    `${proven ? 'Cette position est perdue.' : 'Pas de solution trouvée d’ici.'} Il y a une solution ${moves(count)} plus tôt.`,
  hintNone: (proven) =>
    proven
      ? 'Cette position est perdue, et aucune solution n’a été trouvée, même depuis la donne.'
      : 'Pas de solution trouvée d’ici, ni même depuis la donne.',
  fairHintNone: (proven) =>
    proven ? 'Cette position est perdue.' : 'Aucun coup utile trouvé avec les cartes que vous avez vues.',
  hintBest: (proven) =>
    proven
      ? 'Cette position est perdue : ce n’est que le meilleur coup restant.'
      : 'Pas de solution trouvée : ce n’est que la meilleure chance.',
  hintPeeks: 'Cet indice voit les cartes cachées, pour suivre la solution trouvée.',
  whyGoesUp: (safe) => (safe ? 'Aucune carte en jeu n’en a plus besoin.' : 'Cela avance une fondation.'),
  whyFrees: (face, count) => `Cela libère ${theCard(face)} pour une fondation${within(count)}.`,
  whyEmpties: (column, count) => `Cela vide ${place(column)}${within(count)}.`,
  whyTurnsUp: (column, count) => `Cela retourne une carte de ${place(column)}${within(count)}.`,
  whyPlaysWaste: (face, count) =>
    count > 1 ? `Cela sort ${theCard(face)} de la défausse${within(count)}.` : 'Cela allège la défausse.',
  whyBuilds: (face) => `Cela forme une suite sur ${theCard(face)}.`,
  whyUncovers: (face) => `Cela découvre ${theCard(face)}.`,
  whyNothingBetter: 'Aucun coup n’est utile avant.',
  whyNoMove: 'Aucune carte ne peut bouger.',
  whyFreesBrief: (face) => `Libère ${brief(face)}.`,
  whyEmptiesBrief: (column) => `Vide la ${shortName(column)}.`,
  whyTurnsUpBrief: (column) => `Retourne une carte en ${shortName(column)}.`,
  whyPlaysWasteBrief: 'Allège la défausse.',
  whyBuildsBrief: 'Forme une suite.',
  whyUncoversBrief: (face) => `Découvre ${brief(face)}.`,
  goBack: (count) => `Reculer de ${moves(count)}`,
  lookLonger: 'Chercher encore',
  dealWinnable: 'Donne gagnable',
  deadEnd: 'Impasse : il ne reste aucun coup utile.',
  findWayBack: 'Chercher une issue',
  offer: (label) => `Bouton après la table : ${label}.`,

  // The review
  review: 'Analyse',
  gaveUp: 'Votre dernière partie n’a pas été gagnée.',
  reviewLast: 'L’analyser',
  nothingToReview: 'Il n’y a rien à analyser avant votre premier coup.',
  noReviewYet: 'Pas d’analyse avant la fin de la partie.',
  reviewAids:
    'Une analyse montre comment jouer ces cartes. Une victoire comptera ensuite comme une victoire avec indices.',
  seenCards: 'Vous avez déjà eu de l’aide avec ces cartes, une victoire compte donc comme une victoire avec indices.',
  movesNotKept: 'Les coups de cette partie n’ont pas été gardés : elle ne peut pas être analysée.',
  reviewTitle: (title) => `Analyse : ${title}`,
  reviewOpened: (title) => `Analyse : ${title}. Page précédente et Page suivante la parcourent, Échap la ferme.`,
  reviewClosed: 'Analyse fermée.',
  reviewOnly: 'Ceci est une analyse. Pour déplacer des cartes, choisissez « Jouer d’ici ».',
  reviewLooking: 'Évaluation de vos coups…',
  dealChance: (percent) => `En jouant bien, vos chances au départ étaient de ${percent}.`,
  notMeasured: 'Dans ce jeu, la courbe montre seulement si la situation s’améliore ou empire.',
  stayedSure: 'Vos chances sont restées proches de 100 %.',
  movesAndPasses: (count, rounds) => `Vous avez utilisé ${moves(count)} et ${passes(rounds)}.`,
  choicesCost: (move, points) =>
    points
      ? `Vos choix ont coûté ${counted('point')(points)}, surtout le coup ${move}.`
      : `Votre choix le plus coûteux est le coup ${move}.`,
  smallCosts: (points) => `Vos choix ont coûté ${points} points, sans erreur nette.`,
  noErrors: 'Vous n’avez fait aucune erreur nette.',
  cardsWere: (kind, points) =>
    `Les cartes ont été ${kind ? 'favorables' : 'défavorables'}${points ? ` et ont ${kind ? 'ajouté' : 'retiré'} ${points} points` : ''}.`,
  evenLuck: 'Chance et malchance se sont équilibrées.',
  chanceOfWin: 'Chances de gagner',
  marks: {
    inaccuracy: 'Imprécision',
    mistake: 'Erreur',
    blunder: 'Gaffe',
    lucky: 'Meilleure carte',
    unlucky: 'Pire carte',
  },
  markAt: (mark, move) => `${mark} au coup ${move}`,
  fromTo: (from, to) => `de ${from} à ${to}`,
  cardShown: (face) => `C’était ${theCard(face)}.`,
  thatBuries: (face) => `Cela enterre ${theCard(face)}.`,
  thatCovers: (face) => `Cela prend la place sur ${theCard(face)}.`,
  thatFills: (column) => `Cela remplit ${place(column)}, qui était vide.`,
  thatGoesUpEarly: (face) => `On ne peut alors plus rien poser sur ${theCard(face)}.`,
  thatSpendsPass: 'Cela coûte un tour.',
  learn: 'Corriger mes erreurs',
  lesson: (number, all) => `Erreur ${number} sur ${all}.`,
  findBetter: 'Trouvez un meilleur coup sur la table.',
  goodSoFar: 'Bien jusqu’ici.',
  playsLeft: (count) => `Encore ${moves(count)} environ.`,
  goodPlay: 'Oui ! Cela vaut à peu près le meilleur coup.',
  lastLesson: 'C’était la dernière.',
  tryAnother: 'Il y a mieux. Réessayez.',
  showAnswer: 'Voir la réponse',
  nextMistake: 'Erreur suivante',
  backToReview: 'Retour à l’analyse',
  winnableAfter: (count) =>
    `En voyant toutes les cartes, l’ordinateur gagne ${count ? `encore après votre coup ${count}` : 'depuis la donne'}.`,
  stillWinnable: 'La partie est encore gagnable depuis sa dernière position.',
  slipped: (move) => `Pour qui verrait toutes les cartes, la victoire a échappé au coup ${move}.`,
  neverWinnable: (proven) =>
    proven
      ? 'Cette donne était perdue, quoi que l’on joue.'
      : 'Même en voyant toutes les cartes, l’ordinateur n’a pas trouvé de solution.',
  stoppedEarly: 'L’analyse a été arrêtée avant d’avoir évalué tous les coups.',
  youPlayed: (play) =>
    `Vous avez ${play === 'draw' ? 'pioché' : play === 'redeal' ? 'retourné la défausse' : `déplacé ${path(play)}`}.`,
  betterPlay: (play) => `Il valait mieux ${toPlay(play)}.`,
  winningPlay: (play) => `Pour gagner, il fallait ${toPlay(play)}.`,
  solverMoves: (count) => `L’ordinateur, qui voit toutes les cartes, gagne en ${moves(count)}.`,
  winningLine: (count) =>
    `Voici la solution de l’ordinateur, ${count ? `après votre coup ${count}` : 'depuis la donne'}.`,
  timeline: 'Déroulement',
  movesOf: (count, all) => `${moves(count)} sur ${all}`,
  afterMoves: (count, all) => (count ? `Après le coup ${count} sur ${all}.` : 'À la donne.'),
  lastChance: 'C’est la dernière position dont une solution est connue.',
  endOfWin: 'Toutes les cartes sont montées, et la partie est gagnée.',
  moveNumber: (move) => `Coup ${move}.`,
  stepBack: 'Reculer',
  stepForward: 'Avancer',
  playThrough: 'Lecture',
  pausePlaying: 'Pause',
  closeReview: 'Fermer l’analyse',
  stopLooking: 'Arrêter la recherche',
  showBetter: 'Meilleur coup',
  playOut: 'Voir la solution',
  backToPlayed: 'Revoir mes coups',
  playFromHere: 'Jouer d’ici',
  gameKept: 'Votre partie est gardée, sous « Nouveau jeu ».',
  backToGame: 'Reprendre ma partie',

  // Stored games, and trouble
  loading: 'Chargement de votre partie…',
  cannotLoad: 'Vos parties n’ont pas pu être chargées. Vous pouvez jouer, et aucune ne sera écrasée.',
  cannotSave: 'Ce navigateur ne peut pas enregistrer votre partie. Vous pouvez jouer quand même.',
  cannotSend:
    'Votre partie ne peut pas être envoyée au site pour le moment. Laissez cette page ouverte, et l’envoi sera retenté.',
  sendLater: 'Le site est injoignable. Votre partie est gardée sur cet appareil, et sera envoyée plus tard.',
  listsGaveWay:
    'Le stockage est plein, les coups de vos plus anciennes parties ont donc été retirés. Vos résultats sont conservés.',
  notSaved: 'Non enregistrée',
  damaged: 'Des données enregistrées sont abîmées. Elles ont été mises de côté, pas effacées.',
  tooNew: 'Des données enregistrées viennent d’une version plus récente. Elles ont été mises de côté, pas effacées.',
  badAttribute: (name) => `L’attribut « ${name} » n’est pas valide et a été ignoré.`,
  caughtUp: (title) => `Vos coups joués ailleurs sont repris : ${title}.`,
  keptBoth: 'Vous avez aussi joué ailleurs. Les deux parties sont gardées.',
  continueKept: 'Continuer l’autre',
  yourData: 'Exporter, importer, effacer',
  yourDataText:
    'Un navigateur peut effacer ce qu’un site a enregistré : Safari le fait après une semaine sans visite. Un fichier garde tout, et l’emporte sur un autre appareil.',
  exportGames: 'Exporter un fichier',
  exported: 'Si aucun fichier n’a été enregistré, copiez son texte et gardez-le dans un fichier.',
  importGames: 'Importer un fichier',
  imported: (games) => `Import terminé : vos records${games ? ` et ${counted('partie')(games)} en cours` : ''}.`,
  badBackup: {
    damaged: 'Ce fichier est abîmé, ou n’est pas un export des Quarante Voleurs. Rien n’a été importé.',
    tooNew: 'Ce fichier vient d’une version plus récente du jeu. Rien n’a été importé.',
    tooLarge: 'Ce fichier dépasse la limite de 128 Mo ou de 100 000 parties. Rien n’a été importé.',
  },
  cannotExport: 'Vos parties n’ont pas pu être chargées : aucun fichier n’a été créé.',

  // Sharing
  share: 'Partager',
  shareDeal: 'Partager cette donne',
  shareDealText: 'Les mêmes cartes et les mêmes règles, depuis le début.',
  shareGame: 'Partager la partie',
  shareGameText: 'Tous vos coups jusqu’ici, à revoir ou à poursuivre.',
  invitation: (title) => `Quarante Voleurs, ${title}`,
  linkCopied: 'Le lien est copié.',
  notShared: 'Rien n’a été partagé. Vous pouvez copier le lien.',
  tooLongToShare: 'Cette partie a trop de coups pour tenir dans un lien.',
  pasteText: 'Ou collez un lien, un résultat ou une sauvegarde.',
  badShared: {
    damaged: 'La partie partagée est abîmée ou tronquée, et n’a pas pu être ouverte.',
    tooNew: 'La partie partagée vient d’une version plus récente, et n’a pas pu être ouverte.',
    tooLarge: 'La partie partagée est trop grosse, et n’a pas pu être ouverte.',
  },

  // Choosing a game
  rules: 'Règles',
  chooseDifficulty: 'Difficulté',
  easy: 'Facile',
  standard: 'Normal',
  hard: 'Difficile',
  custom: 'Au choix',
  hardRelaxed: 'Difficile (Souple)',
  hardClassic: 'Difficile (Classique)',
  customRules: (rules) => `Au choix (${MOVING[rules.moves]}, ${passes(rules.passes)})`,
  ruleLines: [
    'Les suites se déplacent en bloc. Tours illimités.',
    'Les suites se déplacent en bloc. Quatre tours.',
    'Le jeu d’origine : carte par carte, un seul tour.',
    'Choisissez le déplacement des suites et les tours.',
  ],
  runs: 'Déplacer les suites',
  runsTogether: 'En bloc',
  relaxed: ['Souple', 'Une suite se déplace d’un coup si les colonnes vides y suffisent.'],
  classic: ['Classique', 'Strictement carte par carte.'],
  passes: 'Tours de pioche',
  unlimited: 'Illimités',
  randomDeal: 'Nouvelle donne',
  winnableOnly: 'Donnes gagnables seulement',
  gradedDeal: 'Niveau de la donne',
  anyGrade: 'Tous',
  grades: { gentle: 'Douce', medium: 'Moyenne', tough: 'Corsée' },
  gradesText: 'Par rapport aux autres donnes de ces règles, sans voir les cartes cachées.',
  dealByNumber: 'Donne par numéro',
  dealIt: 'Donner',
  badNumber: (text, highest) =>
    `${text ? `« ${text} » n’est pas un numéro de donne. ` : ''}Tapez un entier de 1 à ${highest}.`,
  dailyDeal: 'Donne du jour',
  restart: 'Rejouer',
  restartTitle: 'Rejouer cette partie ?',
  restartText: 'Les cartes reviennent à la donne. C’est la même partie : le temps et vos indices restent comptés.',
  continueOther: (title) => `Continuer : ${title}`,
  unfinishedGames: 'Parties en cours',
  giveUp: (title) => `Abandonner ${title}`,
  leaveTitle: 'Quitter cette partie ?',
  leaveText: (title) => `Votre partie en cours (${title}) comptera comme non gagnée.`,
  dropText: (title) => `Votre partie en cours (${title}) ne sera pas gardée.`,
  noUndo: 'Ici, les coups ne peuvent pas être repris.',
  dealCancelled: 'La nouvelle donne a été annulée.',
  noDaily: 'La donne du jour n’a pas pu être chargée.',
  leave: 'Quitter la partie',
  playToday: 'Jouer celle du jour',
  dailyStreak: (days) => `Série : ${counted('jour')(days)}`,
  day: (date, won) => (won ? `${date}, gagnée` : date),
  unfinishedDay: (date) => `${date}, en cours`,
  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
  howMany: 'Combien de cartes ?',
  countChoice: (length, first) => `${cards(length)}, depuis ${first}`,
  wasteOrder: (length) => (length ? `${cards(length)}, depuis le dessus.` : 'La défausse est vide.'),

  // The other games. Those with no French name keep the one that they are known by.
  games: {
    'forty-thieves': 'Quarante Voleurs',
    josephine: 'Joséphine',
    lucas: 'Lucas',
    limited: 'Limited',
    'forty-and-eight': 'Quarante et Huit',
    'napoleons-square': 'Carré Napoléon',
    'busy-aces': 'Busy Aces',
    streets: 'Streets',
    maria: 'Maria',
    'number-ten': 'Numéro Dix',
    'rank-and-file': 'Rank and File',
    emperor: 'Empereur',
    indian: 'Indien',
  },
  customTable: ({ columns, depth, faceDown, build, acesUp }) =>
    [
      `Table ${columns} × ${depth}`,
      faceDown && `${hidden(faceDown)}`,
      { suit: '', alternate: 'couleurs alternées', 'other-suit': 'toute autre couleur' }[build],
      acesUp && 'as montés',
    ]
      .filter(Boolean)
      .join(', '),
  gameWithRules: (game, rules) => `${game} (${MOVING[rules.moves]}, ${passes(rules.passes)})`,
  game: 'Réussite',
  otherGames: 'Autres réussites',
  gameLine: ({ columns, depth, faceDown, build, acesUp }, rules) =>
    [
      `${columns} colonnes de ${depth}${faceDown ? `, dont ${hidden(faceDown)}` : ''}${acesUp ? ', as déjà montés' : ''}.`,
      { suit: 'Dans la même couleur.', alternate: 'Rouge et noir alternés.', 'other-suit': 'Sur toute autre couleur.' }[
        build
      ],
      rules.moves === 'runs' ? 'Suites en bloc.' : 'Carte par carte.',
      ...(rules.passes === 1 ? [] : [`Pioche : ${passes(rules.passes)}.`]),
    ].join(' '),
  difficulty: ['Facile à gagner.', 'Assez difficile.', 'Très difficile.'],
  faceDown: hidden,
  faceDownCard: 'carte cachée',
  withFaceDown: (label, length) => `${label}, ${hidden(length)}`,
  turnedUp: (pile, top) => `${pileName(pile)} révèle ${top}.`,
  neededUnseen: (names) => `Face cachée ou dans la pioche : ${and(names)}.`,

  // Records and the win
  tally: [
    'Jouées',
    'Gagnées',
    'Avec indices',
    'Taux de victoire',
    'Série en cours',
    'Meilleure série',
    'Meilleur temps',
    'Moins de coups',
  ],
  percent: percentIn('fr'),
  withHints: (best) => `${best} avec indices`,
  givenAway: 'Chances cédées par partie',
  trend: {
    less: 'Vous en cédez moins ces temps-ci.',
    same: 'C’est à peu près stable.',
    more: 'Vous en cédez plus ces temps-ci.',
  },
  besideAverage: { less: 'Moins que votre moyenne', same: 'Près de votre moyenne', more: 'Plus que votre moyenne' },
  plotted: (games) =>
    games > 1
      ? `Vos ${games} dernières parties analysées, en partant de la plus ancienne.`
      : 'Votre seule partie analysée.',
  reset: 'Effacer les records',
  resetText: 'Cela efface tous les records, les parties passées et le calendrier des jours gagnés. C’est définitif.',
  pastGames: 'Parties passées',
  pages: ['Parties plus récentes', 'Page', 'Parties plus anciennes'],
  pastResult: (won, count, time) =>
    won ? `Gagnée en ${moves(count)}, ${time}` : `Non gagnée : ${moves(count)}, ${time}`,
  pastHelp: (hinted, undos) => `${hints(hinted)}, ${counted('annulation')(undos)}`,
  tryAgain: 'Réessayer',
  winTitle: 'Gagné !',
  moves: 'Coups',
  hints: 'Indices',
  undos: 'Annulations',
  newBest: { timeMs: 'Nouveau record de temps !', moves: 'Nouveau record de coups !' },
  result: (title, count, time, hinted) =>
    `Quarante Voleurs, ${title} : ${moves(count)} en ${time}${hinted ? `, ${hints(hinted)}` : ''}`,
  copy: 'Copier le résultat',
  copyText: 'Copier',
  copied: 'Copié.',
  copyByHand: 'Le texte est sélectionné, prêt à être copié.',

  // Settings and help
  switches: {
    autoCollect: 'Monter automatiquement les cartes sûres',
    oneTap: 'Jouer une carte d’un seul toucher',
    stockLeft: 'Pioche à gauche',
    pairedFoundations: 'Fondations par paires de même couleur',
    fourColour: 'Jeu en quatre teintes',
    largeIndices: 'Grands index',
    highContrast: 'Contraste élevé',
    clock: 'Afficher le temps',
    fairHints: 'Les indices ne voient pas les cartes cachées (et peuvent alors perdre)',
    indicator: 'Indiquer si la partie est encore gagnable',
    shortcuts: 'Raccourcis à une touche',
    brief: 'Annonces brèves pour les lecteurs d’écran',
  },
  switchGroups: { layout: 'Disposition', hints: 'Indices', access: 'Accessibilité' },
  howToPlay: (rules, { columns, depth, faceDown, build, acesUp }) => [
    'Comment jouer',
    [
      `Complétez les huit fondations, couleur par couleur, de l’as au roi.${acesUp ? ' Les as y sont déjà.' : ''}`,
      `On joue avec deux jeux : ${columns} colonnes de ${cards(depth)}, et le reste dans la pioche.`,
      ...(faceDown
        ? [`Chaque colonne a ${cards(faceDown)} face cachée. Une carte se retourne quand plus rien ne la couvre.`]
        : []),
    ].join(' '),
    `Une colonne n’accepte que la carte juste inférieure${
      {
        suit: ' de la même couleur',
        alternate: ', en alternant rouge et noir',
        'other-suit': ' d’une des trois autres couleurs',
      }[build]
    }. ${COLUMNS}`,
    howRunsMove('des cartes visibles qui vont l’une sur l’autre', rules.moves),
    `Piochez les cartes une à une vers la défausse, dont seule celle du dessus se joue. ${
      rules.passes === 1
        ? 'Vous avez un seul tour de pioche.'
        : `Quand la pioche est vide, retournez la défausse (${passes(rules.passes)}).`
    }`,
  ],
  helpSections: [
    [
      'Commandes',
      TAPPING,
      `« Monter » range toutes les cartes sûres : celles sur lesquelles aucune autre n’aura plus à se poser. ${COLLECTING}`,
    ],
    [
      'Que veut dire « gagnable » ?',
      'L’ordinateur, qui voit toutes les cartes, a trouvé comment gagner cette donne avec vos règles. Vous pouvez quand même la perdre.',
    ],
    [
      'Indices, analyse, entraînement et niveaux',
      'Un indice donne un coup et sa raison. Les indices voient les cartes cachées, sauf si vous le désactivez dans les réglages. Sans solution connue, l’indice donne la meilleure chance et propose de revenir en arrière.',
      'L’analyse trace vos chances de gagner, coup par coup, d’après les cartes que vous pouviez voir. Un point vaut 1 % de chances. Elle marque vos erreurs et votre chance, et « Corriger mes erreurs » vous fait rejouer chacune. Une victoire après un indice ou une analyse compte comme une victoire avec indices.',
      '« Jouer d’ici », dans une analyse, est un entraînement : il ne compte pour aucun record, et votre partie est gardée.',
      'Les donnes douces, moyennes et corsées sont toutes gagnables. Le niveau en dit la difficulté sans voir les cartes cachées, par rapport aux autres donnes des mêmes règles.',
    ],
  ],
  strategy: [
    'Stratégie',
    'Étudiez d’abord le tableau : repérez les as et les deux.',
    'Videz tôt une colonne, et gardez-la. S’il faut la remplir, mettez-y une carte haute.',
    'Jouez ce que vous pouvez avant de piocher, et gardez la défausse mince.',
    'N’enterrez pas les petites cartes.',
    'Chaque carte a sa jumelle. Si l’une est hors d’atteinte, prenez l’autre.',
    'En mode Classique, une longue suite est un piège : elle est difficile à déplacer.',
    'En cas de blocage, revenez en arrière. « Indice » dit de combien.',
  ],
  about: 'À propos du jeu',
  aboutSections: [
    [
      'Pourquoi est-ce si difficile ?',
      'Chaque carte ne va que sur deux autres, et le jeu d’origine n’a qu’un tour de pioche. On dit qu’un bon joueur y gagne une partie sur dix. Notre programme, qui voit la pioche, en gagne plus de la moitié.',
    ],
    [
      'Pourquoi les cartes restent-elles sur les fondations ?',
      'C’est la règle d’origine, et monter une carte devient ainsi un vrai choix.',
    ],
    [
      'Quelle différence avec le Klondike et le Spider ?',
      'Aucune carte des colonnes n’est cachée, et l’on construit dans la même couleur. Le Klondike alterne rouge et noir, et le Spider accepte toute couleur.',
    ],
    ['Puis-je reprendre plus tard ?', 'Oui : chaque coup est enregistré dans ce navigateur.'],
    [
      'Histoire',
      'Cette réussite s’appelle aussi Napoléon à Sainte-Hélène : il y aurait joué en exil, mais rien ne le prouve. Elle figurait dans un recueil de patiences dès 1870, et l’Amérique la connaît sous les noms de Forty Thieves ou Big Forty depuis les années 1920 environ.',
    ],
  ],

  // Keys
  keys: 'Touches',
  keyList: [
    ['Gauche, Droite, Début, Fin', 'Aller de pile en pile'],
    ['Haut, Bas', 'Parcourir une pile, ou choisir quelle part d’une suite prendre'],
    ['Entrée', 'Prendre ou poser'],
    ['Échap', 'Remettre la carte'],
    ['1 à 9, 0', 'Prendre ou poser dans les colonnes 1 à 10'],
    ['W', 'Prendre la carte de la défausse'],
    ['F', 'Monter sur une fondation'],
    ['Espace, D', 'Piocher'],
    ['Z, Y', 'Annuler, rétablir'],
    ['H', 'Indice'],
    ['C', 'Monter les cartes sûres'],
    ['Maj + chiffre, Maj + W', 'Lire une colonne, ou la défausse'],
    ['T', 'Lire les cartes du dessus'],
    ['M', 'Énumérer les coups'],
    ['L', 'Dire où sont les cartes attendues'],
    ['R', 'Répéter la dernière annonce'],
    ['?', 'Afficher les touches'],
    ['O', 'Lire les fondations'],
    ['S', 'Dire la pioche, le tour, les coups et le temps'],
    ['E', 'Dire quelles colonnes sont presque vides'],
    ['B, puis valeur et couleur', 'Dire où sont les deux exemplaires d’une carte : B Q S pour la dame de pique'],
    ['P, puis un chiffre ou W', 'Lire une colonne, ou la défausse, sans Maj'],
    ['N', 'Répéter le dernier message, un indice par exemple'],
  ],
  wideKeys: [['Les deux touches après 0, et Retour arrière', 'Comme les chiffres, pour les colonnes 11, 12 et 13']],
  reviewKeys: [['Page précédente, Page suivante', 'Dans une analyse, reculer et avancer']],
  keyLine: (keys, action) => `${keys} : ${action}.`,
  focusModeTip: 'Les touches n’agissent que si votre lecteur d’écran est en mode formulaire.',
  focusModeText:
    'En mode navigation, un lecteur d’écran garde pour lui la plupart des lettres et des chiffres. Entrez dans la table avec Tab, ou passez en mode formulaire : Inser+A dans Orca, Inser+Espace dans NVDA. Les boutons agissent dans les deux modes, et « Table en texte » répond à toutes les questions.',
  enterPresses: (label) => `Entrée active : ${label}.`,
  backAt: (label) => `Retour sur : ${label}.`,
};

registerLocale('fr', fr);
