// Modern Standard Arabic. Model-written, and not reviewed by a native speaker.
// The names of cards differ in gender, so no verb or adjective here agrees with one.
import type { Face, PileId, Refusal, Rules, Variant } from 'forty-thieves';
import type { Words } from 'forty-thieves/controller';
import { dateIn, englishIndex, listIn, percentIn, pluralIn } from './intl.js';
import { isFoundation, numberOf } from './piles.js';
import { registerLocale } from './registry.js';

type NamedCards = Parameters<Words['pickedUp']>[0];
type Places = Parameters<Words['pickedUp']>[1];
type NamedPlay = Parameters<Words['youPlayed']>[0];
type Whereabouts = Parameters<Words['copiesOf']>[1];

const NAME = 'الأربعون لصًا';
const SUITS = { clubs: 'السباتي', diamonds: 'الديناري', hearts: 'الكبة', spades: 'البستوني' };
const BARE_SUITS = { clubs: 'سباتي', diamonds: 'ديناري', hearts: 'كبة', spades: 'بستوني' };
const RANKS: Partial<Record<number, string>> = { 1: 'آس', 11: 'ولد', 12: 'ملكة', 13: 'ملك' };
const BUILDS = { suit: 'بالنوع نفسه', alternate: 'بتناوب اللونين', 'other-suit': 'بأي نوع آخر' };
const MOVES = { runs: 'سلاسل', supermove: 'مرن', single: 'كلاسيكي' };
const TAPPING =
  'انقر ورقة أو سلسلة، ثم انقر إطارًا منقّطًا. أو اسحبها إليه. أو انقرها مرتين لتذهب إلى أفضل مكان لها. انقر المخزون لتسحب ورقة.';
const AUTOMATIC = 'وتصعد الأوراق الآمنة تلقائيًا بعد كل نقلة، ما لم توقف ذلك في الإعدادات.';
const ANY_IN_EMPTY = 'العمود الفارغ يقبل أي ورقة. ولا تعود ورقة من الأساس أبدًا.';

const plural = pluralIn('ar');
const and = listIn('ar', 'conjunction');
const or = listIn('ar', 'disjunction');
const series = (items: readonly string[]): string => items.join('، ');
/** After Arabic letters, the parts of a date such as 2026-03-14 would be shown in reverse order. */
const leftToRight = (text: string): string => `\u2066${text}\u2069`;
/** What a player or a site has typed may run either way. */
const quoted = (text: string): string => `«\u2068${text}\u2069»`;

/** A noun that is counted. One and two are said with no numeral. */
interface Noun {
  readonly singular: string;
  readonly one: string;
  readonly two: Readonly<Record<Case, string>>;
  readonly few: string;
  /** After 11 to 99, where it differs from the singular. */
  readonly many?: string;
}

/** A dual is `oblique` after a preposition, or as an object. */
type Case = 'subject' | 'oblique';

const counter =
  ({ singular, one, two, few, many = singular }: Noun) =>
  (count: number, role: Case = 'subject'): string =>
    plural(count, {
      one,
      two: two[role],
      few: `${count} ${few}`,
      many: `${count} ${many}`,
      other: `${count} ${singular}`,
    });

const cards = counter({
  singular: 'ورقة',
  one: 'ورقة واحدة',
  two: { subject: 'ورقتان', oblique: 'ورقتين' },
  few: 'أوراق',
});
const moves = counter({
  singular: 'نقلة',
  one: 'نقلة واحدة',
  two: { subject: 'نقلتان', oblique: 'نقلتين' },
  few: 'نقلات',
});
const passes = counter({
  singular: 'دورة',
  one: 'دورة واحدة',
  two: { subject: 'دورتان', oblique: 'دورتين' },
  few: 'دورات',
});
const games = counter({
  singular: 'لعبة',
  one: 'لعبة واحدة',
  two: { subject: 'لعبتان', oblique: 'لعبتين' },
  few: 'ألعاب',
});
const hours = counter({ singular: 'ساعة', one: 'ساعة', two: { subject: 'ساعتان', oblique: 'ساعتين' }, few: 'ساعات' });
const minutes = counter({
  singular: 'دقيقة',
  one: 'دقيقة',
  two: { subject: 'دقيقتان', oblique: 'دقيقتين' },
  few: 'دقائق',
});
const seconds = counter({
  singular: 'ثانية',
  one: 'ثانية',
  two: { subject: 'ثانيتان', oblique: 'ثانيتين' },
  few: 'ثوانٍ',
});
const days = counter({
  singular: 'يوم',
  one: 'يوم واحد',
  two: { subject: 'يومان', oblique: 'يومين' },
  few: 'أيام',
  many: 'يومًا',
});
const columns = counter({
  singular: 'عمود',
  one: 'عمود واحد',
  two: { subject: 'عمودان', oblique: 'عمودين' },
  few: 'أعمدة',
  many: 'عمودًا',
});

const hints = (count: number): string =>
  plural(count, {
    zero: 'بلا تلميحات',
    one: 'تلميح واحد',
    two: 'تلميحان',
    few: `${count} تلميحات`,
    many: `${count} تلميحًا`,
    other: `${count} تلميح`,
  });
const undos = (count: number): string =>
  plural(count, {
    zero: 'بلا تراجع',
    one: 'تراجع واحد',
    two: 'تراجعان',
    few: `${count} تراجعات`,
    many: `${count} تراجعًا`,
    other: `${count} تراجع`,
  });
const faceDown = (count: number): string =>
  plural(count, { one: 'ورقة مقلوبة', two: 'ورقتان مقلوبتان', other: `${cards(count)} مقلوبة` });

const rankName = (rank: number): string => RANKS[rank] ?? `${rank}`;
const card = ({ rank, suit }: Face): string => `${rankName(rank)} ${SUITS[suit]}`;
const brief = ({ rank, suit }: Face): string => `${rankName(rank)} ${BARE_SUITS[suit]}`;
const named = (held: NamedCards): string => `${held.above ? 'سلسلة ' : ''}${card(held.card)}`;
const isRed = ({ suit }: Face): boolean => suit === 'hearts' || suit === 'diamonds';
const within = (count: number): string => (count > 1 ? ` خلال ${moves(count, 'oblique')}` : '');

/** A title gives its passes as a numeral, even two, so that a pasted result can be read back. */
const rulesInTitle = (rules: Rules): string =>
  `(${MOVES[rules.moves]}، ${rules.passes === 'unlimited' ? 'دورات بلا حد' : `الدورات: ${rules.passes}`})`;

function place(pile: PileId): string {
  if (pile === 'stock') return 'المخزون';
  if (pile === 'waste') return 'المهملات';
  return isFoundation(pile) ? 'الأساس' : `العمود ${numberOf(pile)}`;
}

const pileName = (pile: PileId): string => (isFoundation(pile) ? `الأساس ${numberOf(pile)}` : place(pile));
const briefPlace = (pile: PileId): string => (pile.startsWith('column') ? numberOf(pile) : place(pile));
const path = (move: Exclude<NamedPlay, string>): string =>
  `${named(move)} من ${place(move.from)} إلى ${place(move.to)}`;

function listed(places: Places): string {
  const built = places.columns.map((column, index) => (index ? `${column}` : `العمود ${column}`));
  return or([...(places.foundation ? ['الأساس'] : []), ...built, ...(places.empty ? [`الفارغ ${places.empty}`] : [])]);
}

const listedBriefly = (places: Places): string =>
  series([...(places.foundation ? ['الأساس'] : []), ...places.columns.map(String)]) ||
  (places.empty ? `الفارغ ${places.empty}` : '');

const lies = (at: string, under: number): string => (under ? `في ${at} تحت ${cards(under, 'oblique')}` : `أعلى ${at}`);

function whereabouts(copy: Whereabouts): string {
  if (typeof copy === 'object') return lies(place(copy.pile), copy.under);
  return { foundation: 'على الأساس', stock: 'في المخزون', hidden: 'بين الأوراق المخفية' }[copy];
}

const toPlay = (play: NamedPlay): string =>
  play === 'draw' ? 'سحب ورقة' : play === 'redeal' ? 'قلب المهملات' : `نقل ${path(play)}`;

function howRunsMove(rule: Rules['moves'], run: string): string {
  return {
    runs: `تنتقل السلسلة (${run}) معًا مهما طالت.`,
    supermove: `تنتقل السلسلة (${run}) دفعة واحدة إذا كفت الأعمدة الفارغة لنقلها: ورقتان بعمود واحد، وأربع بعمودين، وهكذا. ولا يُحسب العمود الفارغ الذي تنتقل إليه.`,
    single: 'تنتقل الأوراق واحدة واحدة فقط.',
  }[rule];
}

const wrongBuild = (onto: Face, build: Variant['build']): string =>
  `لا يوضع على ${card(onto)} إلا ${rankName(onto.rank - 1)} ${
    build === 'alternate' ? `من اللون ${isRed(onto) ? 'الأسود' : 'الأحمر'}` : 'من نوع آخر'
  }.`;

const coveredInBuild = (face: Face, build: Variant['build']): string =>
  `فوق ${card(face)} ما يمنع النقل. لا تنتقل الأوراق معًا إلا في سلسلة تنازلية ${
    build === 'alternate' ? 'يتناوب فيها اللونان' : 'كل ورقة فيها على نوع آخر'
  }.`;

function refusal(refused: Refusal): string {
  switch (refused.code) {
    case 'wrong-card':
      if (refused.build) return wrongBuild(refused.onto, refused.build);
      return `لا يوضع على ${card(refused.onto)} إلا ${card(refused.needed)}.`;
    case 'nothing-on-ace':
      return 'لا يوضع شيء على الآس في العمود.';
    case 'foundation-needs':
      return `يحتاج الأساس إلى ${or(refused.needed.map(card))}، لا إلى ${card(refused.card)}.`;
    case 'foundation-empty':
      return 'لا يبدأ الأساس إلا بآس.';
    case 'foundation-complete':
      return 'هذا الأساس مكتمل.';
    case 'foundation-one-card':
      return 'تصعد الأوراق إلى الأساس واحدة واحدة.';
    case 'from-foundation':
      return 'لا تعود ورقة من الأساس.';
    case 'from-stock':
      return 'اسحب الورقة من المخزون قبل أن تلعبها.';
    case 'waste-top-only':
      return 'لا تُلعب من المهملات إلا الورقة العليا.';
    case 'not-a-run':
      if (refused.build) return coveredInBuild(refused.card, refused.build);
      return `فوق ${card(refused.card)} ما يمنع النقل. لا تنتقل الأوراق معًا إلا في سلسلة تنازلية من نوع واحد.`;
    case 'run-too-long': {
      if (refused.moves === 'single') return 'في هذه القواعد تنتقل الأوراق واحدة واحدة.';
      const spare = plural(refused.emptyColumns, {
        zero: 'بلا أعمدة فارغة',
        one: 'بعمود فارغ واحد',
        two: 'بعمودين فارغين',
        few: `مع ${refused.emptyColumns} أعمدة فارغة`,
        other: `مع ${refused.emptyColumns} عمودًا فارغًا`,
      });
      return `${spare}${refused.intoEmpty ? ' غير العمود المقصود' : ''}، لا يمكن نقل أكثر من ${cards(refused.limit, 'oblique')}.`;
    }
    case 'too-few-cards':
      if (refused.faceDown) return 'الورقة المقلوبة لا تنتقل. تنكشف حين يُرفع ما فوقها.';
      return `في ${pileName(refused.from)} أقل من ${cards(refused.count, 'oblique')}.`;
    case 'empty-pile':
      return `لا أوراق في ${pileName(refused.from)}.`;
    case 'same-pile':
      return 'الورقة هناك بالفعل.';
    case 'not-a-target':
      return `لا توضع الأوراق على ${place(refused.to)}.`;
    case 'no-place':
      return `لا مكان لوضع ${card(refused.card)}.`;
    case 'no-pass-left':
      return `انتهت دورات المخزون: لا تسمح هذه القواعد بأكثر من ${passes(refused.passes, 'oblique')}.`;
    case 'nothing-to-draw':
      return 'لم يبقَ ما يُسحب.';
    case 'nothing-to-collect':
      if (refused.build) return 'لا ورقة آمنة للجمع: تبقى الورقة ما دامت أخرى قد تحتاج إلى البناء عليها.';
      return 'لا ورقة آمنة للجمع: تكون الورقة آمنة حين يكون أساسا نوعها كلاهما جاهزين لها.';
    case 'nothing-to-undo':
      return refused.available
        ? `لا يمكن التراجع عن أكثر من ${moves(refused.available, 'oblique')}.`
        : 'لا شيء للتراجع عنه.';
    case 'nothing-to-redo':
      return refused.available ? `لا يمكن إعادة أكثر من ${moves(refused.available, 'oblique')}.` : 'لا شيء لإعادته.';
    case 'game-won':
      return 'انتهت هذه اللعبة بالفوز.';
    case 'game-too-long':
      return `بلغت اللعبة حدها الأقصى: ${moves(refused.limit)}.`;
    case 'bad-command':
      return `الحقل ${quoted(refused.field)} في الأمر غير صالح.`;
  }
}

const ar: Words = {
  // Names
  index: englishIndex,
  card,
  cardBrief: brief,
  run: (first) => `سلسلة ${first}`,
  span: (top, highest) => `سلسلة من ${top} إلى ${highest}`,
  pile: pileName,
  place,
  emptyColumn: (pile) => `العمود الفارغ ${numberOf(pile)}`,
  empty: 'لا أوراق',
  // Arabic has no short names for the days, and the whole ones do not fit the calendar on a phone.
  date: (date, options) =>
    dateIn('ar')(date, options.weekday === 'short' ? { ...options, weekday: 'narrow' } : options),

  // The table
  table: `طاولة لعبة «${NAME}»`,
  stockPile: (left, canDraw) =>
    left ? `المخزون، ${cards(left)}` : `المخزون، فارغ، ${canDraw ? 'اقلب المهملات' : 'لم يبقَ ما يُسحب'}`,
  filledPile: (pile, top, length) => `${pile}، ${top}، ${cards(length)}`,
  emptyPile: (pile) => `${pile}، لا أوراق`,
  runOf: (length) => `سلسلة من ${cards(length, 'oblique')}`,
  deal: (deal) => `التوزيعة ${deal}`,
  dailyOf: (date) => `توزيعة يوم ${leftToRight(date)}`,
  setPosition: 'وضعية محددة',
  title: (deal, rules) => `${deal}، ${rules}`,
  practiceTitle: (title) => `تدريب: ${title}`,
  pass: (pass, all) => (all === 'unlimited' ? `الدورة ${pass}` : `الدورة ${pass} من ${all}`),
  moveCount: (count) => moves(count),
  time: 'الوقت',
  outlook: { thinking: 'جارٍ التفكير…', winnable: 'الفوز ممكن', lost: 'الفوز مستحيل', unknown: 'لم يُعثر على فوز' },
  paused: 'إيقاف مؤقت',

  // Controls
  undo: 'تراجع',
  redo: 'إعادة',
  hint: 'تلميح',
  collect: 'جمع',
  newGame: 'لعبة جديدة',
  seeWaste: 'المهملات',
  tableAsText: 'الطاولة نصًا',
  records: 'السجل',
  settings: 'الإعدادات',
  help: 'مساعدة',
  sound: (on) => `الصوت: ${on ? 'مفعّل' : 'مكتوم'}`,
  fullScreen: 'ملء الشاشة',
  menu: 'القائمة',
  close: 'إغلاق',
  back: 'رجوع',
  cancel: 'إلغاء',
  continue: 'متابعة',

  // What happened
  greeting: 'تنقّل بين الأكوام بالأسهم، والعب بمفتاح Enter. اضغط علامة الاستفهام لعرض كل المفاتيح.',
  dealing: 'جارٍ البحث عن توزيعة قابلة للفوز…',
  dealt: (title) => `لعبة جديدة: ${title}.`,
  resumed: (title) => `متابعة ${title}.`,
  welcomeBack: 'مرحبًا بعودتك',
  practiceNote: 'هذه اللعبة تدريب، ولا تُحسب في السجل.',
  drew: (drawn, left) => (left > 3 && left % 10 ? `سحبت ${drawn}.` : `سحبت ${drawn}. الباقي ${left}.`),
  drewBrief: (drawn) => `${drawn}.`,
  drawnFits: (places) => `مكانها ${listed(places)}.`,
  drawnFitsBrief: (places) => `مكانها ${listedBriefly(places)}.`,
  drawnWentUp: () => 'صعدت إلى الأساس.',
  drawnWentUpBrief: () => 'صعدت.',
  redealt: (pass, length) => `قُلبت المهملات. ${pass}، ${cards(length)}.`,
  moved: (what, to) => `${what} إلى ${to}.`,
  movedBrief: (what, to) => `${what} إلى ${to}.`,
  wentUp: (names) => `إلى الأساس: ${and(names)}.`,
  wentUpBrief: (faces) => `صعود ${series(faces.map(brief))}.`,
  manyWentUp: (length) => `صعدت ${cards(length)} إلى الأساس.`,
  manyWentUpBrief: (length) => `صعدت ${cards(length)}.`,
  shows: (pile, top) => `أعلى ${place(pile)}: ${top}.`,
  showsBrief: (pile, top) => `${briefPlace(pile)}: ${top}.`,
  uncovered: (face) => `كشفت ${card(face)}.`,
  uncoveredBrief: (face) => `${brief(face)}.`,
  nowEmpty: (pile) => `لا أوراق في ${pile}.`,
  emptiedBrief: (pile) => (pile === 'waste' ? 'المهملات فارغة.' : `${numberOf(pile)} فارغ.`),
  undid: (what, to) => `تراجع: عودة ${what} إلى ${to}.`,
  undidRedeal: (pass) => `تراجع: عاد المخزون إلى المهملات. ${pass}.`,
  cameDown: (length) => `عادت ${cards(length)} من الأساسات.`,
  wentBack: (count) => `رجعت ${moves(count, 'oblique')}.`,
  redid: 'تمت الإعادة.',
  won: (count) => `فزت في ${moves(count, 'oblique')}!`,
  pickedUp: (held, places) => `أخذت ${named(held)}. ${listed(places) ? `مكانها ${listed(places)}` : 'لا مكان لها'}.`,
  pickedUpBrief: (held, places) =>
    `${held.above ? 'سلسلة ' : ''}${brief(held.card)}: ${listedBriefly(places) || 'لا مكان'}.`,
  partFits: (part, places) => `مكان ${named(part)}: ${listed(places)}.`,
  putDown: (to) => `إلى ${place(to)}.`,
  putDownBrief: (to) => (isFoundation(to) ? 'صعدت.' : `إلى ${numberOf(to)}.`),
  putBack: 'أُعيدت إلى مكانها.',
  returned: (held, from) => `أعدت ${named(held)} إلى ${place(from)}.`,
  walked: (what, under, movable) =>
    under ? `${what}، تحت ${cards(under, 'oblique')}${movable ? '، ضمن السلسلة' : ''}.` : `${what}، في الأعلى.`,
  refusal,
  covered: (face) => `فوق ${card(face)} ما يمنع النقل. في هذه القواعد تنتقل الأوراق واحدة واحدة.`,
  onlyEmptyColumn: 'لا فائدة من النقل إلى عمود فارغ آخر.',
  emptyFoundation: 'هذا الأساس فارغ، ويبدأ بأي آس.',
  canFinish: 'لم يبقَ ما يحتاج إلى قرار.',
  finish: 'أكمل اللعبة',
  alreadyWon: 'سبق أن فزت بهذه اللعبة.',
  showResult: 'اعرض النتيجة',
  playAgain: 'العبها مجددًا',

  // Questions
  isEmpty: (pile) => `لا أوراق في ${pile}.`,
  pileContents: (pile, length, names) => `${pile}، ${cards(length)}، من الأعلى: ${series(names)}.`,
  possibleMove: (what, from, to) => `${what}، من ${from} إلى ${to}.`,
  anyCardTo: (piles) => `أي ورقة عليا إلى العمود الفارغ ${or(piles.map(numberOf))}.`,
  movesEnd: (anyMove, canDraw) =>
    canDraw ? (anyMove ? 'أو اسحب.' : 'ليس أمامك إلا السحب.') : anyMove ? 'لم يبقَ ما يُسحب.' : 'لا توجد نقلة.',
  lies,
  needed: (what, places) => `${what}: ${and(places)}.`,
  neededInStock: (names) => `في المخزون: ${and(names)}.`,
  series,
  stockText: (length, pass) => `${length ? faceDown(length) : 'لا أوراق'}. ${pass}.`,
  textHeadings: ['الكومة', 'الأوراق من الأعلى', 'النقلات', 'الأوراق المطلوبة'],
  suits: SUITS,
  foundationsOf: (suit, [higher, lower]) =>
    `${SUITS[suit]}: ${
      !higher
        ? 'لا شيء'
        : higher === lower
          ? `كلاهما عند ${rankName(higher)}`
          : `${rankName(higher)}، والآخر ${lower ? rankName(lower) : 'فارغ'}`
    }.`,
  cardsUp: (length) => `${length ? `صعدت ${cards(length)}` : 'لم تصعد أي ورقة'}، والباقي ${104 - length}.`,
  stockAndWaste: (stock, waste) => `في المخزون ${cards(stock)}، وفي المهملات ${cards(waste)}.`,
  passAndMoves: (pass, all, count) => `الدورة ${pass}${all ? ` من ${all}` : ''}، بعد ${moves(count, 'oblique')}.`,
  timePlayed: (hour, minute, second) =>
    `الوقت: ${and([...(hour ? [hours(hour)] : []), ...(minute ? [minutes(minute)] : []), seconds(second)])}.`,
  asSentence: (label) => ('.!؟…'.includes(label.slice(-1)) ? label : `${label}.`),
  copiesOf: (face, first, second) =>
    `${card(face)}: ${first === second ? `كلتا الورقتين ${whereabouts(first)}` : `ورقة ${whereabouts(first)}، والأخرى ${whereabouts(second)}`}.`,
  emptyColumns(empty) {
    const numbers = and(empty.map(String));
    return plural(empty.length, {
      one: `العمود ${numbers} فارغ.`,
      two: `العمودان ${numbers} فارغان.`,
      other: `الأعمدة ${numbers} فارغة.`,
    });
  },
  shortColumn: (column, length, run) =>
    `في العمود ${column}: ${cards(length)}${run < 2 ? '' : run === length ? ' في سلسلة واحدة' : `، منها سلسلة من ${cards(run, 'oblique')}`}.`,
  earlierMessage: (message) => `سابقًا: ${message}`,
  noMessage: 'لا رسائل حتى الآن.',
  answerHeadings: {
    foundations: 'الأساسات',
    nearlyEmpty: 'الأقرب إلى الفراغ',
    progress: 'هذه اللعبة',
    message: 'آخر رسالة',
    copies: 'مكان كل ورقة',
  },
  whichRank: 'أي ورقة؟ اكتب رتبتها: A، أو من 2 إلى 9، أو 0 للعشرة، أو J أو Q أو K.',
  whichSuit: 'أي نوع؟ C للسباتي، D للديناري، H للكبة، S للبستوني.',
  whichPile: 'أي كومة؟ اضغط مفتاح العمود، أو W للمهملات.',
  questionDropped: 'تم الإلغاء.',

  // Hints
  thinking: 'جارٍ البحث عن فوز…',
  hintMove: (what, from, to) => `تلميح: انقل ${what} من ${from} إلى ${to}.`,
  hintRun: (what, above, from, to) => `تلميح: انقل ${what} مع ${cards(above, 'oblique')} من ${from} إلى ${to}.`,
  hintDraw: 'تلميح: اسحب ورقة.',
  hintRedeal: 'تلميح: اقلب المهملات.',
  hintBack: (count, proven) =>
    `${proven ? 'الفوز مستحيل من هذه الوضعية.' : 'لم يُعثر على فوز من هنا.'} كان ممكنًا قبل ${moves(count, 'oblique')}.`,
  hintNone: (proven) =>
    proven ? 'الفوز مستحيل من هذه الوضعية، ولم يُعثر عليه حتى من البداية.' : 'لم يُعثر على فوز من هنا، ولا من البداية.',
  fairHintNone: (proven) => (proven ? 'الفوز مستحيل من هذه الوضعية.' : 'لم يُعثر على نقلة مفيدة بالأوراق التي رأيتها.'),
  hintBest: (proven) =>
    proven ? 'الفوز مستحيل من هذه الوضعية، وهذه أفضل نقلة باقية فحسب.' : 'لم يُعثر على فوز من هنا، وهذه أفضل فرصة فحسب.',
  hintPeeks: 'هذا التلميح يرى الأوراق المخفية، ليتبع الفوز الذي عُثر عليه.',
  goBack: (count) => `ارجع ${moves(count, 'oblique')}`,
  lookLonger: 'ابحث أكثر',
  dealWinnable: 'توزيعة قابلة للفوز',
  deadEnd: 'طريق مسدود: لم تبقَ نقلة مفيدة.',
  findWayBack: 'ابحث عن مخرج',
  offer: (label) => `زر بعد الطاولة: ${label}.`,
  whyGoesUp: (safe) => (safe ? 'لن تحتاج إليها أي ورقة على الطاولة.' : 'هذا يبني الأساس.'),
  whyFrees: (face, count) => `هذا يحرر ${card(face)} للأساس${within(count)}.`,
  whyEmpties: (column, count) => `هذا يفرغ ${place(column)}${within(count)}.`,
  whyTurnsUp: (column, count) => `هذا يكشف ورقة مقلوبة في ${place(column)}${within(count)}.`,
  whyPlaysWaste: (face, count) =>
    count > 1 ? `هذا يخرج ${card(face)} من المهملات${within(count)}.` : 'هذا يخفف المهملات.',
  whyBuilds: (onto) => `هذا يبني سلسلة على ${card(onto)}.`,
  whyUncovers: (face) => `هذا يكشف ${card(face)}.`,
  whyNothingBetter: 'لا نقلة تستحق أن تسبق ذلك.',
  whyNoMove: 'لا يمكن نقل أي ورقة.',
  whyFreesBrief: (face) => `يحرر ${brief(face)}.`,
  whyEmptiesBrief: (column) => `يفرغ ${place(column)}.`,
  whyTurnsUpBrief: (column) => `يكشف ورقة في ${numberOf(column)}.`,
  whyPlaysWasteBrief: 'يخفف المهملات.',
  whyBuildsBrief: 'يبني سلسلة.',
  whyUncoversBrief: (face) => `يكشف ${brief(face)}.`,

  // The review
  review: 'مراجعة',
  gaveUp: 'لم تفز بلعبتك السابقة.',
  reviewLast: 'راجعها',
  nothingToReview: 'لا شيء للمراجعة قبل أن تلعب نقلة.',
  noReviewYet: 'لا مراجعة قبل انتهاء اللعبة.',
  reviewAids: 'تُظهر المراجعة كيف تُلعب هذه الأوراق، فيُحسب الفوز بعدها فوزًا بتلميحات.',
  seenCards: 'سبق أن تلقيت مساعدة في هذه الأوراق، فيُحسب الفوز فوزًا بتلميحات.',
  movesNotKept: 'لم تُحفظ نقلات هذه اللعبة، فلا يمكن مراجعتها.',
  reviewTitle: (title) => `مراجعة: ${title}`,
  reviewOpened: (title) => `مراجعة ${title}. تنقّل فيها بمفتاحي Page Up وPage Down، وأغلقها بمفتاح Esc.`,
  reviewClosed: 'أُغلقت المراجعة.',
  reviewOnly: 'هذه مراجعة. لنقل الأوراق اختر «العب من هنا».',
  reviewLooking: 'جارٍ تقييم نقلاتك…',
  dealChance: (percent) => `مع اللعب الجيد، كانت فرصتك عند البداية ${percent}.`,
  notMeasured: 'في هذه اللعبة، يبيّن المنحنى تحسّن الوضع أو تراجعه فقط.',
  stayedSure: 'ظلت فرصتك قريبة من 100% طوال اللعبة.',
  movesAndPasses: (count, rounds) => `استعملت ${moves(count, 'oblique')} و${passes(rounds, 'oblique')}.`,
  choicesCost: (move, points) =>
    points ? `كلّفتك اختياراتك ${points} من نقاط الفرصة، وأكثرها النقلة ${move}.` : `أغلى اختياراتك كان النقلة ${move}.`,
  smallCosts: (points) => `كلّفتك اختياراتك ${points} من نقاط الفرصة، دون خطأ واضح بعينه.`,
  noErrors: 'لم ترتكب خطأً واضحًا.',
  cardsWere: (kind, points) =>
    `${kind ? 'حالفتك' : 'عاندتك'} الأوراق${points ? `، ${kind ? 'فأضافت' : 'فأخذت'} ${points} من النقاط` : ''}.`,
  evenLuck: 'كان حظك متعادلًا تقريبًا.',
  chanceOfWin: 'فرصة الفوز',
  marks: { inaccuracy: 'هفوة', mistake: 'خطأ', blunder: 'خطأ فادح', lucky: 'أسعد ورقة', unlucky: 'أسوأ ورقة' },
  markAt: (mark, move) => `${mark} في النقلة ${move}`,
  fromTo: (from, to) => `من ${from} إلى ${to}`,
  cardShown: (face) => `الورقة هي ${card(face)}.`,
  thatBuries: (face) => `هذا يدفن ${card(face)}.`,
  thatCovers: (face) => `هذا يشغل المكان فوق ${card(face)}.`,
  thatFills: (column) => `هذا يملأ ${place(column)} الفارغ.`,
  thatGoesUpEarly: (face) => `بعدها لا يمكن البناء على ${card(face)}.`,
  thatSpendsPass: 'هذا يستهلك دورة.',
  learn: 'تعلّم من أخطائك',
  lesson: (number, all) => `الخطأ ${number} من ${all}.`,
  findBetter: 'ابحث عن نقلة أفضل على الطاولة.',
  goodSoFar: 'جيد حتى الآن.',
  playsLeft: (count) => `بقي نحو ${moves(count, 'oblique')}.`,
  goodPlay: 'نعم! هذه تقارب أفضل نقلة.',
  lastLesson: 'كان هذا الأخير.',
  tryAnother: 'هناك نقلة أفضل. حاول مجددًا.',
  showAnswer: 'اعرض الجواب',
  nextMistake: 'الخطأ التالي',
  backToReview: 'عودة إلى المراجعة',
  winnableAfter: (count) =>
    `برنامج الحل، وهو يرى كل الأوراق، يفوز ${count ? `حتى بعد ${moves(count, 'oblique')} من لعبك` : 'من البداية'}.`,
  stillWinnable: 'ما زال الفوز ممكنًا من آخر وضعية.',
  slipped: (move) => `لمن يرى كل الأوراق، ضاع الفوز في النقلة ${move}.`,
  neverWinnable: (proven) =>
    proven ? 'الفوز بهذه التوزيعة مستحيل كيفما لُعبت.' : 'لم يجد برنامج الحل فوزًا، مع أنه يرى كل الأوراق.',
  stoppedEarly: 'أُوقفت المراجعة قبل تقييم كل النقلات.',
  youPlayed: (play) => (play === 'draw' ? 'سحبت ورقة.' : play === 'redeal' ? 'قلبت المهملات.' : `نقلت ${path(play)}.`),
  betterPlay: (play) => `كان الأفضل ${toPlay(play)}.`,
  winningPlay: (play) => `كان طريق الفوز ${toPlay(play)}.`,
  solverMoves: (count) => `برنامج الحل، وهو يرى كل الأوراق، يفوز في ${moves(count, 'oblique')}.`,
  winningLine: (count) =>
    count ? `هذا فوز برنامج الحل، بعد ${moves(count, 'oblique')} من لعبك.` : 'هذا فوز برنامج الحل من البداية.',
  timeline: 'الخط الزمني',
  movesOf: (count, all) => `النقلة ${count} من ${all}`,
  afterMoves: (count, all) => (count ? `بعد النقلة ${count} من ${all}.` : 'عند البداية.'),
  lastChance: 'هذه آخر وضعية يُعرف منها فوز.',
  endOfWin: 'صعدت كل الأوراق وانتهت اللعبة بالفوز.',
  moveNumber: (move) => `النقلة ${move}.`,
  stepBack: 'خطوة إلى الخلف',
  stepForward: 'خطوة إلى الأمام',
  playThrough: 'تشغيل',
  pausePlaying: 'إيقاف مؤقت',
  closeReview: 'إغلاق المراجعة',
  stopLooking: 'أوقف البحث',
  showBetter: 'اعرض النقلة الأفضل',
  playOut: 'اعرض الفوز',
  backToPlayed: 'عودة إلى نقلاتي',
  playFromHere: 'العب من هنا',
  gameKept: 'لعبتك محفوظة، وتجدها في «لعبة جديدة».',
  backToGame: 'عودة إلى لعبتي',

  // Stored games
  loading: 'جارٍ تحميل لعبتك…',
  cannotLoad: 'تعذر تحميل ألعابك المحفوظة. يمكنك اللعب، ولن يُستبدل أي منها.',
  cannotSave: 'لا يستطيع هذا المتصفح حفظ لعبتك. يمكنك اللعب مع ذلك.',
  cannotSend: 'يتعذّر إرسال لعبتك إلى الموقع الآن. أبقِ هذه الصفحة مفتوحة، وستُعاد المحاولة.',
  sendLater: 'يتعذّر الوصول إلى الموقع. لعبتك محفوظة على هذا الجهاز، وستُرسل لاحقًا.',
  listsGaveWay: 'امتلأت مساحة التخزين، فحُذفت نقلات أقدم ألعابك. سجلاتك محفوظة.',
  notSaved: 'لم تُحفظ',
  damaged: 'بعض البيانات المحفوظة تالف. وُضع جانبًا ولم يُحذف.',
  tooNew: 'بعض البيانات المحفوظة من إصدار أحدث. وُضع جانبًا ولم يُحذف.',
  badAttribute: (name) => `تم تجاهل السمة ${quoted(name)} لأن قيمتها غير صالحة.`,
  caughtUp: (title) => `تمت مزامنة ما لعبته في مكان آخر: ${title}.`,
  keptBoth: 'لعبت في مكان آخر أيضًا. اللعبتان محفوظتان.',
  continueKept: 'تابع الأخرى',
  yourData: 'التصدير والاستيراد والمسح',
  yourDataText:
    'قد يمحو المتصفح ما خزّنه الموقع، كما يفعل Safari بعد أسبوع بلا زيارة. أما الملف فيحفظ كل شيء، وينقله إلى جهاز آخر.',
  exportGames: 'تصدير إلى ملف',
  exported: 'إن لم يُحفظ ملف، فانسخ نصه واحفظه في ملف.',
  importGames: 'استيراد ملف',
  imported: (count) => `تم استيراد سجلك${count ? `، ومعه ${games(count)} قيد اللعب` : ''}.`,
  badBackup: {
    damaged: `هذا الملف تالف، أو لم يُصدَّر من لعبة «${NAME}». لم يُستورد شيء.`,
    tooNew: 'هذا الملف من إصدار أحدث من اللعبة. لم يُستورد شيء.',
    tooLarge: 'هذا الملف يتجاوز الحد، وهو 128 ميغابايت أو 100000 لعبة. لم يُستورد شيء.',
  },
  cannotExport: 'تعذر تحميل ألعابك المحفوظة، فلم يُنشأ ملف.',

  // Sharing
  share: 'مشاركة',
  shareDeal: 'شارك هذه التوزيعة',
  shareDealText: 'الأوراق والقواعد نفسها، من البداية.',
  shareGame: 'شارك اللعبة حتى الآن',
  shareGameText: 'كل نقلة لعبتها، للاطلاع عليها أو لمواصلة اللعب.',
  invitation: (title) => `${NAME}، ${title}`,
  linkCopied: 'تم نسخ الرابط.',
  notShared: 'لم تتم المشاركة. يمكنك نسخ الرابط.',
  tooLongToShare: 'نقلات هذه اللعبة أكثر من أن يسعها رابط.',
  pasteText: 'أو الصق رابطًا أو نتيجة أو لعبة محفوظة.',
  badShared: {
    damaged: 'اللعبة المشارَكة تالفة أو ناقصة، فتعذر فتحها.',
    tooNew: 'اللعبة المشارَكة من إصدار أحدث، فتعذر فتحها.',
    tooLarge: 'اللعبة المشارَكة كبيرة جدًا، فتعذر فتحها.',
  },

  // Choosing a game
  rules: 'القواعد',
  chooseDifficulty: 'الصعوبة',
  easy: 'سهل',
  standard: 'عادي',
  hard: 'صعب',
  custom: 'مخصص',
  hardRelaxed: 'صعب (مرن)',
  hardClassic: 'صعب (كلاسيكي)',
  customRules: (rules) => `مخصص ${rulesInTitle(rules)}`,
  ruleLines: [
    'تنتقل السلسلة معًا. دورات بلا حد.',
    'تنتقل السلسلة معًا. أربع دورات.',
    'اللعبة الأصلية: ورقة ورقة، ودورة واحدة.',
    'اختر طريقة نقل السلاسل وعدد الدورات.',
  ],
  runs: 'نقل السلاسل',
  runsTogether: 'السلسلة معًا',
  relaxed: ['مرن', 'تنتقل السلسلة دفعة واحدة إذا كفت الأعمدة الفارغة لنقلها.'],
  classic: ['كلاسيكي', 'ورقة ورقة بلا استثناء.'],
  passes: 'دورات المخزون',
  unlimited: 'بلا حد',
  randomDeal: 'توزيعة جديدة',
  winnableOnly: 'توزيعات قابلة للفوز فقط',
  gradedDeal: 'صعوبة التوزيعة',
  anyGrade: 'الكل',
  grades: { gentle: 'يسيرة', medium: 'متوسطة', tough: 'عسيرة' },
  gradesText: 'مقارنةً بسائر توزيعات هذه القواعد، للاعب لا يرى الأوراق المخفية.',
  dealByNumber: 'توزيعة برقمها',
  dealIt: 'وزّع',
  badNumber: (text, highest) => `${text ? `${quoted(text)} ليس رقم توزيعة. ` : ''}اكتب عددًا صحيحًا من 1 إلى ${highest}.`,
  dailyDeal: 'التوزيعة اليومية',
  restart: 'من البداية',
  restartTitle: 'هل تبدأ هذه اللعبة من جديد؟',
  restartText: 'تعود الأوراق كما وُزّعت. وتبقى اللعبة نفسها، فيستمر حساب الوقت والتلميحات.',
  continueOther: (title) => `متابعة ${title}`,
  unfinishedGames: 'ألعاب غير مكتملة',
  giveUp: (title) => `تخلَّ عن ${title}`,
  leaveTitle: 'هل تترك هذه اللعبة؟',
  leaveText: (title) => `ستُحسب لعبتك الجارية (${title}) لعبةً بلا فوز.`,
  dropText: (title) => `لن تُحفظ لعبتك الجارية (${title}).`,
  noUndo: 'لا يمكن التراجع عن النقلات هنا.',
  dealCancelled: 'أُلغيت التوزيعة الجديدة.',
  noDaily: 'تعذّر تحميل توزيعة اليوم.',
  leave: 'اترك اللعبة',
  playToday: 'العب توزيعة اليوم',
  dailyStreak: (count) => `فوز متتالٍ: ${days(count)}`,
  day: (date, won) => (won ? `${date}، فوز` : date),
  unfinishedDay: (date) => `${date}، لم تكتمل`,
  previousMonth: 'الشهر السابق',
  nextMonth: 'الشهر التالي',
  howMany: 'كم ورقة؟',
  countChoice: (length, first) => `${cards(length)}، من ${first}`,
  wasteOrder: (length) => (length ? `${cards(length)}، من الأعلى.` : 'المهملات فارغة.'),

  // The family
  games: {
    'forty-thieves': NAME,
    josephine: 'جوزفين',
    lucas: 'لوكاس',
    limited: 'المحدودة',
    'forty-and-eight': 'أربعون وثمانية',
    'napoleons-square': 'مربع نابليون',
    'busy-aces': 'الآسات المشغولة',
    streets: 'الشوارع',
    maria: 'ماريا',
    'number-ten': 'الرقم عشرة',
    'rank-and-file': 'الصف والطابور',
    emperor: 'الإمبراطور',
    indian: 'الهندية',
  },
  customTable: ({ columns, depth, faceDown, build, acesUp }) =>
    [
      `مخصص ${columns} × ${depth}`,
      faceDown && `المقلوبة ${faceDown}`,
      { suit: '', alternate: 'بتناوب اللونين', 'other-suit': 'بأي نوع آخر' }[build],
      acesUp && 'الآسات على الأساسات',
    ]
      .filter(Boolean)
      .join('، '),
  gameWithRules: (game, rules) => `${game} ${rulesInTitle(rules)}`,
  game: 'اللعبة',
  otherGames: 'ألعاب أخرى',
  gameLine: (variant, rules) =>
    [
      `${columns(variant.columns)} من ${cards(variant.depth, 'oblique')}${variant.faceDown ? `، منها ${faceDown(variant.faceDown)}` : ''}${variant.acesUp ? '، والآسات على الأساسات' : ''}.`,
      `البناء ${BUILDS[variant.build]}.`,
      rules.moves === 'runs' ? 'تنتقل السلسلة معًا.' : 'النقل ورقة ورقة.',
      ...(rules.passes === 1 ? [] : [rules.passes === 'unlimited' ? 'دورات بلا حد.' : `${passes(rules.passes)}.`]),
    ].join(' '),
  difficulty: ['الفوز سهل.', 'صعبة نوعًا ما.', 'صعبة جدًا.'],
  faceDown,
  faceDownCard: 'ورقة مقلوبة',
  withFaceDown: (label, length) => `${label}، منها ${faceDown(length)}`,
  turnedUp: (pile, top) => `${place(pile)} يكشف ${top}.`,
  neededUnseen: (names) => `بين الأوراق المقلوبة أو في المخزون: ${and(names)}.`,

  // Records and the win
  tally: [
    'مرات اللعب',
    'مرات الفوز',
    'فوز بتلميحات',
    'نسبة الفوز',
    'التتابع الحالي',
    'أطول تتابع',
    'أفضل وقت',
    'أقل نقلات',
  ],
  percent: percentIn('ar'),
  withHints: (best) => `${best} بتلميحات`,
  givenAway: 'الفرصة المهدرة في كل لعبة',
  trend: { less: 'صرت تهدر أقل.', same: 'المستوى ثابت تقريبًا.', more: 'صرت تهدر أكثر.' },
  besideAverage: { less: 'أقل من متوسطك', same: 'قريب من متوسطك', more: 'أكثر من متوسطك' },
  plotted: (count) => `آخر ما راجعت: ${games(count)}، من الأقدم.`,
  reset: 'مسح السجل',
  resetText: 'يمحو هذا السجل كله والألعاب السابقة وتقويم أيام الفوز، ولا يمكن التراجع عنه.',
  pastGames: 'الألعاب السابقة',
  pages: ['ألعاب أحدث', 'الصفحة', 'ألعاب أقدم'],
  pastResult: (won, count, time) =>
    won ? `فوز في ${moves(count, 'oblique')}، ${time}` : `بلا فوز: ${moves(count)}، ${time}`,
  pastHelp: (hinted, undone) => `${hints(hinted)}، ${undos(undone)}`,
  tryAgain: 'حاول مجددًا',
  winTitle: 'لقد فزت!',
  moves: 'النقلات',
  hints: 'التلميحات',
  undos: 'التراجعات',
  newBest: { timeMs: 'رقم قياسي: أفضل وقت!', moves: 'رقم قياسي: أقل نقلات!' },
  result: (title, count, time, hinted) =>
    `${NAME}، ${title}: ${moves(count)} في ${time}${hinted ? `، ${hints(hinted)}` : ''}`,
  copy: 'نسخ النتيجة',
  copyText: 'نسخ',
  copied: 'تم النسخ.',
  copyByHand: 'النص محدد لتنسخه بنفسك.',

  // Settings and help
  switches: {
    autoCollect: 'رفع الأوراق الآمنة إلى الأساسات تلقائيًا',
    oneTap: 'لعب الورقة بنقرة واحدة',
    stockLeft: 'المخزون على اليسار',
    pairedFoundations: 'الأساسات أزواجًا بحسب النوع',
    fourColour: 'أوراق بأربعة ألوان',
    largeIndices: 'أرقام كبيرة',
    highContrast: 'تباين عالٍ',
    clock: 'إظهار الوقت',
    fairHints: 'التلميحات لا ترى الأوراق المخفية (وقد تخسر حينئذ)',
    indicator: 'إظهار ما إذا كان الفوز ما زال ممكنًا',
    shortcuts: 'اختصارات بمفتاح واحد',
    brief: 'نطق مختصر لقارئات الشاشة',
  },
  switchGroups: { layout: 'ترتيب الطاولة', hints: 'التلميحات', access: 'تسهيلات الاستخدام' },
  howToPlay: (rules, variant) => [
    'طريقة اللعب',
    [
      `ابنِ الأساسات الثمانية، كلًّا من نوع واحد، من الآس إلى الملك.${variant.acesUp ? ' تبدأ الآسات عليها.' : ''}`,
      `تُوزَّع رزمتان: ${columns(variant.columns)} في كل منها ${cards(variant.depth)}، والباقي في المخزون.`,
      ...(variant.faceDown ? [`في كل عمود ${faceDown(variant.faceDown)}. تنكشف الورقة حين يُرفع ما فوقها.`] : []),
    ].join(' '),
    `لا يقبل العمود إلا الورقة الأدنى مباشرةً ${
      { suit: 'من النوع نفسه', alternate: 'من اللون الآخر', 'other-suit': 'من أي نوع آخر' }[variant.build]
    }. ${ANY_IN_EMPTY}`,
    howRunsMove(rules.moves, 'أوراق مكشوفة مبني بعضها على بعض'),
    `اسحب الأوراق واحدة واحدة إلى كومة المهملات، ولا تُلعب منها إلا العليا. ${
      rules.passes === 1
        ? 'لك دورة واحدة في المخزون.'
        : `حين يفرغ المخزون اقلب المهملات: لك ${rules.passes === 'unlimited' ? 'دورات بلا حد' : passes(rules.passes)}.`
    }`,
  ],
  helpSections: [
    ['التحكم', TAPPING, `زر «جمع» يرفع كل ورقة آمنة، وهي التي لن تحتاج ورقة أخرى إلى البناء عليها. ${AUTOMATIC}`],
    [
      'ما معنى «قابلة للفوز»؟',
      'وجد برنامج الحل، وهو يرى كل الأوراق، طريقًا إلى الفوز من بداية التوزيعة وبقواعدك. وقد تخسرها مع ذلك.',
    ],
    [
      'التلميحات والمراجعة والتدريب والدرجات',
      'يذكر التلميح نقلة وسببها. وترى التلميحات الأوراق المخفية ما لم توقف ذلك في الإعدادات. وحين لا يُعرف فوز، يعطي التلميح أفضل فرصة ويعرض طريقًا للرجوع.',
      'ترسم المراجعة فرصة فوزك نقلة بنقلة، بحسب الأوراق التي كنت تراها. والنقطة 1% من الفرصة. وهي تحدد أخطاءك وحظك، ويتيح «تعلّم من أخطائك» إعادة كل خطأ. والفوز بعد تلميح أو مراجعة يُحسب فوزًا بتلميحات.',
      '«العب من هنا» في المراجعة تدريب: لا يُحسب في السجل، وتبقى لعبتك محفوظة.',
      'التوزيعات اليسيرة والمتوسطة والعسيرة كلها قابلة للفوز. وتبيّن الدرجة صعوبة ذلك دون رؤية الأوراق المخفية، مقارنةً بسائر توزيعات القواعد نفسها.',
    ],
  ],
  strategy: [
    'نصائح',
    'تأمل الطاولة أولًا: ابحث عن الآسات وأوراق الاثنين.',
    'أفرغ عمودًا مبكرًا وحافظ عليه. وإن اضطررت إلى ملئه فبورقة كبيرة.',
    'العب ما تستطيع قبل أن تسحب، ولا تدع المهملات تتراكم.',
    'لا تدفن الأوراق الصغيرة.',
    'لكل ورقة توأم. إن تعذر الوصول إلى إحداهما فاستعمل الأخرى.',
    'في النمط الكلاسيكي، السلسلة الطويلة فخ: يصعب نقلها ثانيةً.',
    'إذا علقت فارجع. يخبرك التلميح كم نقلة ترجع.',
  ],
  about: 'عن اللعبة',
  aboutSections: [
    [
      'لماذا هي صعبة هكذا؟',
      'لا توضع كل ورقة إلا على ورقتين، وفي اللعبة الأصلية دورة واحدة. يقال إن اللاعب الماهر يفوز بلعبة أصلية واحدة من كل عشر. أما برنامج الحل، وهو يرى المخزون، فيفوز بأكثر من النصف.',
    ],
    ['لماذا لا تعود الأوراق من الأساس؟', 'هذه هي القاعدة الأصلية، وبها يصبح رفع الورقة قرارًا حقيقيًا.'],
    [
      'بمَ تختلف عن كلوندايك والعنكبوت؟',
      'لا ورقة مخفية في الأعمدة، والبناء بالنوع نفسه. أما في كلوندايك فالبناء بتناوب اللونين، وفي العنكبوت على أي نوع.',
    ],
    ['هل يمكنني التوقف والمتابعة لاحقًا؟', 'نعم: تُحفظ كل نقلة في هذا المتصفح.'],
    [
      'تاريخ اللعبة',
      'تسمى أيضًا «نابليون في سانت هيلانة»، لحكاية غير مثبتة تقول إنه لعبها في منفاه. وردت في كتاب لألعاب الصبر بحلول عام 1870، وتُعرف في أمريكا باسم Forty Thieves أو Big Forty منذ عشرينيات القرن العشرين تقريبًا.',
    ],
  ],

  // Keys
  keys: 'المفاتيح',
  keyList: [
    ['يسار، يمين، Home، End', 'التنقل بين الأكوام'],
    ['أعلى، أسفل', 'تصفح الكومة، أو اختيار ما يؤخذ من السلسلة'],
    ['Enter', 'أخذ الورقة أو وضعها'],
    ['Esc', 'إعادة الورقة إلى مكانها'],
    ['من 1 إلى 9، و0', 'الأخذ من الأعمدة 1 إلى 10، أو الوضع عليها'],
    ['W', 'أخذ ورقة المهملات'],
    ['F', 'الرفع إلى الأساس'],
    ['المسافة، D', 'السحب'],
    ['Z أو Y', 'تراجع أو إعادة'],
    ['H', 'تلميح'],
    ['C', 'جمع'],
    ['Shift مع رقم أو W', 'قراءة عمود أو المهملات'],
    ['T', 'قراءة الأوراق العليا'],
    ['M', 'سرد النقلات'],
    ['L', 'ذكر أماكن الأوراق المطلوبة'],
    ['R', 'تكرار آخر ما نُطق'],
    ['?', 'عرض المفاتيح'],
    ['O', 'قراءة الأساسات'],
    ['S', 'ذكر المخزون والدورة والنقلات والوقت'],
    ['E', 'ذكر الأعمدة الأقرب إلى الفراغ'],
    ['B ثم الرتبة والنوع', 'ذكر مكان نسختي الورقة: B ثم Q ثم S لملكة البستوني'],
    ['P ثم رقم أو W', 'قراءة عمود أو المهملات بلا Shift'],
    ['N', 'تكرار آخر رسالة، كالتلميح'],
  ],
  wideKeys: [['المفتاحان بعد 0، وBackspace', 'مثل الأرقام، للأعمدة 11 و12 و13']],
  reviewKeys: [['Page Up أو Page Down', 'في المراجعة: خطوة إلى الخلف أو إلى الأمام']],
  keyLine: (keys, action) => `${keys}: ${action}.`,
  focusModeTip: 'يجب أن يكون قارئ الشاشة في وضع التركيز لتعمل المفاتيح.',
  focusModeText:
    'في وضع التصفح يحتفظ قارئ الشاشة بمعظم الحروف والأرقام لنفسه. ادخل الطاولة بمفتاح Tab، أو شغّل وضع التركيز بالضغط على Insert+A في Orca، أو على Insert+Space في NVDA. تعمل الأزرار في الوضعين، وفي «الطاولة نصًا» جواب كل سؤال.',
  enterPresses: (label) => `مفتاح Enter يضغط «${label}».`,
  backAt: (label) => `عدت إلى ${label}.`,
};

registerLocale('ar', ar);
