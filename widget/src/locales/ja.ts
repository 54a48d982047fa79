// Japanese. Model-written, and not reviewed by a native speaker.
import type { Face, PileId, Refusal, Rules, Variant } from 'forty-thieves';
import type { Words } from 'forty-thieves/controller';
import { dateIn, englishIndex, listIn, percentIn } from './intl.js';
import { isFoundation, numberOf } from './piles.js';
import { registerLocale } from './registry.js';

type NamedCards = Parameters<Words['pickedUp']>[0];
type Places = Parameters<Words['pickedUp']>[1];
type NamedPlay = Parameters<Words['youPlayed']>[0];
type Whereabouts = Parameters<Words['copiesOf']>[1];

const NAME = 'フォーティ・シーブス';
const SUITS = { clubs: 'クラブ', diamonds: 'ダイヤ', hearts: 'ハート', spades: 'スペード' };
const RANKS: Partial<Record<number, string>> = { 1: 'エース', 11: 'ジャック', 12: 'クイーン', 13: 'キング' };
const BUILDS = { suit: '同じスートで', alternate: '赤黒交互に', 'other-suit': '違うスートで' };
const MOVES = { runs: '連番', supermove: 'リラックス', single: 'クラシック' };
const TAPPING =
  'カードや連番をタップしてから、点線の枠をタップします。ドラッグもできます。ダブルタップすると最適な場所へ動きます。山札をタップするとめくります。';
const AUTOMATIC = '「設定」でオフにしない限り、安全なカードは1手ごとに自動でも上がります。';

const list = listIn('ja', 'conjunction');
const or = listIn('ja', 'disjunction');

const rankName = (rank: number): string => RANKS[rank] ?? `${rank}`;
const card = ({ rank, suit }: Face): string => `${SUITS[suit]}の${rankName(rank)}`;
const brief = ({ rank, suit }: Face): string => `${SUITS[suit]}${rankName(rank)}`;
const named = (cards: NamedCards): string => `${card(cards.card)}${cards.above ? 'からの連番' : ''}`;
const isRed = ({ suit }: Face): boolean => suit === 'hearts' || suit === 'diamonds';
const within = (moves: number): string => (moves > 1 ? `${moves}手以内に` : '');
const rulesInTitle = ({ moves, passes }: Rules): string =>
  `（${MOVES[moves]}、${passes === 'unlimited' ? '周回無制限' : `${passes}周`}）`;

function place(pile: PileId): string {
  if (pile === 'stock') return '山札';
  if (pile === 'waste') return '捨て札';
  return isFoundation(pile) ? '組札' : `列${numberOf(pile)}`;
}

const pileName = (pile: PileId): string => (isFoundation(pile) ? `組札${numberOf(pile)}` : place(pile));

const listed = ({ foundation, columns, empty }: Places): string =>
  list([
    ...(foundation ? ['組札'] : []),
    ...columns.map((column) => `列${column}`),
    ...(empty ? [`空き列${empty}`] : []),
  ]);

const listedBriefly = ({ foundation, columns, empty }: Places): string =>
  list([...(foundation ? ['組札'] : []), ...columns.map(String)]) || (empty ? `空き${empty}` : '');

const lies = (at: string, under: number): string => (under ? `${at}の${under}枚下` : `${at}の一番上`);

function whereabouts(copy: Whereabouts): string {
  if (typeof copy === 'object') return lies(place(copy.pile), copy.under);
  return { foundation: '組札', stock: '山札の中', hidden: '見えない場所' }[copy];
}

function played(play: NamedPlay): string {
  if (play === 'draw') return '山札をめくる手';
  if (play === 'redeal') return '捨て札を山札に戻す手';
  return `${named(play)}を${place(play.from)}から${place(play.to)}へ動かす手`;
}

function howRunsMove(moves: Rules['moves'], run: string): string {
  return {
    runs: `連番（${run}）は、何枚でもまとめて動かせます。`,
    supermove: `連番（${run}）は、空き列で運べる枚数まで一度に動かせます。空き列が1列なら2枚、2列なら4枚と増えます。移動先の空き列は数えません。`,
    single: 'カードは必ず1枚ずつ動かします。',
  }[moves];
}

const wrongBuild = (onto: Face, build: Variant['build']): string =>
  `${card(onto)}に重ねられるのは、${build === 'alternate' ? (isRed(onto) ? '黒' : '赤') : '違うスート'}の${rankName(onto.rank - 1)}だけです。`;

const coveredInBuild = (face: Face, build: Variant['build']): string =>
  `${card(face)}の上にカードがあります。まとめて動かせるのは、${BUILDS[build]}重なった降順の連番だけです。`;

function refusal(refused: Refusal): string {
  switch (refused.code) {
    case 'wrong-card':
      if (refused.build) return wrongBuild(refused.onto, refused.build);
      return `${card(refused.onto)}に重ねられるのは${card(refused.needed)}だけです。`;
    case 'nothing-on-ace':
      return 'エースの上には何も重ねられません。';
    case 'foundation-needs':
      return `組札に次に置けるのは${or(refused.needed.map(card))}です。${card(refused.card)}は置けません。`;
    case 'foundation-empty':
      return '空いている組札に置けるのはエースだけです。';
    case 'foundation-complete':
      return 'その組札は完成しています。';
    case 'foundation-one-card':
      return '組札には1枚ずつ置きます。';
    case 'from-foundation':
      return '組札のカードは戻せません。';
    case 'from-stock':
      return '山札のカードは、めくってから使います。';
    case 'waste-top-only':
      return '捨て札で使えるのは一番上のカードだけです。';
    case 'not-a-run':
      if (refused.build) return coveredInBuild(refused.card, refused.build);
      return `${card(refused.card)}の上にカードがあります。まとめて動かせるのは、同じスートの降順の連番だけです。`;
    case 'run-too-long': {
      if (refused.moves === 'single') return 'このルールでは1枚ずつしか動かせません。';
      const spare = refused.emptyColumns ? `空き列が${refused.emptyColumns}列のとき` : '空き列がないとき';
      return `${refused.intoEmpty ? 'ほかに' : ''}${spare}、一度に動かせるのは${refused.limit}枚までです。`;
    }
    case 'too-few-cards':
      if (refused.faceDown) return '伏せ札は動かせません。上のカードがなくなると表になります。';
      return `${pileName(refused.from)}にカードは${refused.count}枚もありません。`;
    case 'empty-pile':
      return `${pileName(refused.from)}にカードはありません。`;
    case 'same-pile':
      return 'カードはすでにそこにあります。';
    case 'not-a-target':
      return `${pileName(refused.to)}にはカードを置けません。`;
    case 'no-place':
      return `${card(refused.card)}を置ける場所はありません。`;
    case 'no-pass-left':
      return `もうめくり直せません。このルールでは山札は${refused.passes}周までです。`;
    case 'nothing-to-draw':
      return 'めくるカードがありません。';
    case 'nothing-to-collect':
      if (refused.build)
        return '安全に回収できるカードはありません。ほかのカードを重ねるのに必要かもしれないカードは残します。';
      return '安全に回収できるカードはありません。同じスートの組札が2つとも、1つ前まで進んでいる必要があります。';
    case 'nothing-to-undo':
      return refused.available ? `戻せるのは${refused.available}回までです。` : '戻せる手はありません。';
    case 'nothing-to-redo':
      return refused.available ? `やり直せるのは${refused.available}回までです。` : 'やり直せる手はありません。';
    case 'game-won':
      return 'このゲームはクリア済みです。';
    case 'game-too-long':
      return `手数が上限の${refused.limit}手に達しました。`;
    case 'bad-command':
      return `コマンドの「${refused.field}」が正しくありません。`;
  }
}

const ja: Words = {
  // Names
  index: englishIndex,
  card,
  cardBrief: brief,
  run: (first) => `${first}からの連番`,
  span: (top, highest) => `${top}から${highest}までの連番`,
  pile: pileName,
  place,
  emptyColumn: (pile) => `空き列${numberOf(pile)}`,
  // A voice may read 空 alone as "sky".
  empty: '空き',
  date: dateIn('ja'),

  // The table
  table: `${NAME}の場`,
  stockPile: (left, canDraw) =>
    left ? `山札、${left}枚` : `山札、残りなし、${canDraw ? '捨て札を戻す' : 'もうめくれません'}`,
  filledPile: (pile, top, length) => `${pile}、${top}、${length}枚`,
  emptyPile: (pile) => `${pile}、空き`,
  runOf: (length) => `連番${length}枚`,
  deal: (deal) => `ゲーム番号${deal}`,
  dailyOf: (date) => `デイリー ${date}`,
  setPosition: '指定の局面',
  title: (deal, rules) => `${deal}・${rules}`,
  practiceTitle: (title) => `練習：${title}`,
  pass: (pass, passes) => (passes === 'unlimited' ? `${pass}周目` : `${passes}周中${pass}周目`),
  moveCount: (moves) => `${moves}手`,
  time: '時間',
  outlook: { thinking: '解析中…', winnable: 'クリア可能', lost: 'クリア不可能', unknown: '手順は未発見' },
  paused: '一時停止中',

  // Controls
  undo: '戻す',
  redo: 'やり直す',
  hint: 'ヒント',
  collect: '回収',
  newGame: '新規ゲーム',
  seeWaste: '捨て札を見る',
  tableAsText: '文字で表示',
  records: '記録',
  settings: '設定',
  help: 'ヘルプ',
  sound: (on) => `音：${on ? 'オン' : 'オフ'}`,
  fullScreen: '全画面',
  menu: 'メニュー',
  close: '閉じる',
  back: '戻る',
  cancel: 'キャンセル',
  continue: '続ける',

  // What happened
  greeting: '矢印キーで移動し、Enterキーで操作します。疑問符キーでキーの一覧を開きます。',
  dealing: 'クリアできる配札を探しています…',
  dealt: (title) => `新しいゲーム：${title}。`,
  resumed: (title) => `${title}を再開します。`,
  welcomeBack: 'おかえりなさい',
  practiceNote: 'このゲームは練習で、記録には残りません。',
  drew: (drawn, left) => `${drawn}をめくりました。${left > 3 && left % 10 ? '' : `残り${left}枚。`}`,
  drewBrief: (drawn) => `${drawn}。`,
  drawnFits: (places) => `${listed(places)}に置けます。`,
  drawnFitsBrief: (places) => `置き場、${listedBriefly(places)}。`,
  drawnWentUp: () => '組札に上がりました。',
  drawnWentUpBrief: () => '組札へ。',
  redealt: (pass, length) => `捨て札を山札に戻しました。${pass}、${length}枚。`,
  moved: (what, to) => `${what}を${to}へ。`,
  movedBrief: (what, to) => `${what}、${to}へ。`,
  wentUp: (names) => `${list(names)}が組札に上がりました。`,
  wentUpBrief: (faces) => `${list(faces.map(brief))}、組札へ。`,
  manyWentUp: (length) => `${length}枚が組札に上がりました。`,
  manyWentUpBrief: (length) => `${length}枚、組札へ。`,
  shows: (pile, top) => `${place(pile)}は${top}。`,
  showsBrief: (pile, top) => `${pileName(pile)}：${top}。`,
  uncovered: (face) => `下は${card(face)}。`,
  uncoveredBrief: (face) => `${brief(face)}。`,
  nowEmpty: (pile) => `${pile}が空きました。`,
  emptiedBrief: (pile) => `${place(pile)}、空き。`,
  undid: (what, to) => `${what}を${to}に戻しました。`,
  undidRedeal: (pass) => `山札を捨て札に戻しました。${pass}。`,
  cameDown: (length) => `${length}枚が組札から戻りました。`,
  wentBack: (turns) => `${turns}手戻りました。`,
  redid: 'やり直しました。',
  won: (moves) => `${moves}手でクリアしました！`,
  pickedUp: (held, places) =>
    `${named(held)}を取りました。${listed(places) ? `${listed(places)}に置けます。` : '置き場はありません。'}`,
  pickedUpBrief: (held, places) =>
    `${brief(held.card)}${held.above ? 'の連番' : ''}：${listedBriefly(places) || '置き場なし'}。`,
  partFits: (part, places) => `${named(part)}なら${listed(places)}に置けます。`,
  putDown: (to) => `${place(to)}へ。`,
  putDownBrief: (to) => (isFoundation(to) ? '組札へ。' : `${numberOf(to)}へ。`),
  putBack: '元に戻しました。',
  returned: (held, from) => `${named(held)}を${place(from)}に戻しました。`,
  walked: (what, under, movable) =>
    under ? `${what}、上に${under}枚${movable ? '、連番の一部' : ''}。` : `${what}、一番上。`,
  refusal,
  covered: (face) => `${card(face)}の上にカードがあります。このルールでは1枚ずつしか動かせません。`,
  onlyEmptyColumn: '別の空き列に移しても何も変わりません。',
  emptyFoundation: 'この組札は空いています。どのエースでも置けます。',
  canFinish: 'あとは組札に上げるだけです。',
  finish: '自動で仕上げる',
  alreadyWon: 'このゲームはクリア済みです。',
  showResult: '結果を見る',
  playAgain: 'もう一度遊ぶ',

  // Questions
  isEmpty: (pile) => `${pile}にカードはありません。`,
  pileContents: (pile, length, names) => `${pile}、${length}枚。上から${list(names)}。`,
  possibleMove: (what, from, to) => `${what}を${from}から${to}へ。`,
  anyCardTo: (piles) => `空き列${list(piles.map(numberOf))}には、一番上のどのカードでも置けます。`,
  movesEnd: (anyMove, canDraw) =>
    canDraw
      ? anyMove
        ? 'めくることもできます。'
        : 'できるのは、めくることだけです。'
      : anyMove
        ? 'めくるカードはありません。'
        : '動かせるカードはありません。',
  lies,
  needed: (what, places) => `${what}：${list(places)}。`,
  neededInStock: (names) => `山札の中：${list(names)}。`,
  series: (names) => names.join('、'),
  stockText: (length, pass) => `裏向きで${length}枚。${pass}。`,
  textHeadings: ['場所', 'カード（上から順に）', 'できる手', '次に必要なカード'],
  suits: SUITS,
  foundationsOf: (suit, [higher, lower]) =>
    `${SUITS[suit]}：${
      !higher
        ? 'なし'
        : higher === lower
          ? `両方${rankName(higher)}まで`
          : `${rankName(higher)}まで、もう一方は${lower ? `${rankName(lower)}まで` : 'なし'}`
    }。`,
  cardsUp: (length) => `組札に${length}枚、あと${104 - length}枚。`,
  stockAndWaste: (stock, waste) => `山札${stock}枚、捨て札${waste}枚。`,
  passAndMoves: (pass, passes, moves) => `${passes ? `${passes}周中` : ''}${pass}周目、ここまで${moves}手。`,
  timePlayed: (hours, minutes, seconds) =>
    `経過時間：${hours ? `${hours}時間` : ''}${minutes ? `${minutes}分` : ''}${seconds}秒。`,
  asSentence: (label) => ('。！？…'.includes(label.slice(-1)) ? label : `${label}。`),
  copiesOf: (face, first, second) =>
    `${card(face)}：${first === second ? `2枚とも${whereabouts(first)}` : `${whereabouts(first)}と、${whereabouts(second)}`}。`,
  emptyColumns: (columns) => `列${list(columns.map(String))}が空いています。`,
  shortColumn: (column, length, run) =>
    `列${column}は${length}枚${run < 2 ? '' : run === length ? '、すべて連番' : `、うち${run}枚が連番`}。`,
  earlierMessage: (message) => `前のメッセージ：${message}`,
  noMessage: 'メッセージはまだありません。',
  answerHeadings: {
    foundations: '組札',
    nearlyEmpty: '空きに近い列',
    progress: 'このゲーム',
    message: '最後のメッセージ',
    copies: '各カードの場所',
  },
  whichRank: 'どのカードですか？ A、2から9、10なら0、J、Q、Kのどれかを押してください。',
  whichSuit: 'どのスートですか？ クラブはC、ダイヤはD、ハートはH、スペードはSです。',
  whichPile: 'どの場所ですか？ 列のキーか、捨て札ならWを押してください。',
  questionDropped: '取り消しました。',

  // Hints
  thinking: 'クリア手順を探しています…',
  hintMove: (what, from, to) => `ヒント：${what}を${from}から${to}へ動かします。`,
  hintRun: (what, above, from, to) => `ヒント：${what}を上の${above}枚ごと、${from}から${to}へ動かします。`,
  hintDraw: 'ヒント：山札をめくります。',
  hintRedeal: 'ヒント：捨て札を山札に戻します。',
  hintBack: (turns, proven) =>
    `${proven ? 'この局面はクリアできません。' : 'ここからの手順は見つかりませんでした。'}${turns}手戻ればクリアできます。`,
  hintNone: (proven) =>
    proven
      ? 'この局面はクリアできません。最初の配札からも手順は見つかりませんでした。'
      : 'ここからも、最初の配札からも、手順は見つかりませんでした。',
  goBack: (turns) => `${turns}手戻る`,
  lookLonger: 'さらに探す',
  fairHintNone: (proven) =>
    proven ? 'この局面はクリアできません。' : 'これまでに見たカードからは、有効な手が見つかりませんでした。',
  hintBest: (proven) =>
    proven
      ? 'この局面はクリアできません。残る中での最善手です。'
      : 'クリア手順は見つかりません。最も見込みのある手にすぎません。',
  hintPeeks: '見つかった手順をたどるため、このヒントは隠れたカードをのぞきます。',
  dealWinnable: 'クリアできる配札にする',
  deadEnd: '手詰まりです。有効な手は残っていません。',
  findWayBack: '戻る場所を探す',
  offer: (label) => `場の次に「${label}」ボタンがあります。`,
  whyGoesUp: (safe) => (safe ? '場のどのカードにも、もう必要ありません。' : '組札が進みます。'),
  whyFrees: (face, moves) => `${within(moves)}${card(face)}を組札に出せます。`,
  whyEmpties: (column, moves) => `${within(moves)}${place(column)}が空きます。`,
  whyTurnsUp: (column, moves) => `${within(moves)}${place(column)}の伏せ札が開きます。`,
  whyPlaysWaste: (face, moves) =>
    moves > 1 ? `${within(moves)}捨て札の${card(face)}を使えます。` : '捨て札が減ります。',
  whyBuilds: (onto) => `${card(onto)}に連番ができます。`,
  whyUncovers: (face) => `${card(face)}が出てきます。`,
  whyNothingBetter: '先に動かすほどの手はありません。',
  whyNoMove: '動かせるカードはありません。',
  whyFreesBrief: (face) => `${brief(face)}を出せる。`,
  whyEmptiesBrief: (column) => `${place(column)}が空く。`,
  whyTurnsUpBrief: (column) => `${place(column)}の伏せ札が開く。`,
  whyPlaysWasteBrief: '捨て札が減る。',
  whyBuildsBrief: '連番になる。',
  whyUncoversBrief: (face) => `${brief(face)}が出る。`,

  // The review
  review: '振り返り',
  gaveUp: '前のゲームは未クリアでした。',
  reviewLast: '振り返る',
  nothingToReview: '1手動かすと振り返れるようになります。',
  noReviewYet: '振り返りはゲームが終わってからです。',
  reviewAids: '振り返るとこの配札の進め方がわかるため、その後の勝利はヒントありとして数えます。',
  seenCards: 'この配札ではすでに助けを受けているため、勝利はヒントありとして数えます。',
  movesNotKept: 'このゲームは手順が残っていないため、振り返れません。',
  reviewTitle: (title) => `振り返り：${title}`,
  reviewOpened: (title) => `${title}を振り返ります。Page UpとPage Downで1手ずつたどり、Escで閉じます。`,
  reviewClosed: '振り返りを閉じました。',
  reviewOnly: '振り返り中です。カードを動かすには「ここから遊ぶ」を選んでください。',
  reviewLooking: '指し手を評価しています…',
  dealChance: (percent) => `うまく進めた場合、配った時点の勝率は${percent}でした。`,
  notMeasured: 'このゲームでは、グラフは形勢の上下だけを示します。',
  stayedSure: '勝率はずっと100%近くでした。',
  movesAndPasses: (moves, passes) => `${moves}手、山札${passes}周を使いました。`,
  choicesCost: (move, points) =>
    points ? `選んだ手で${points}ポイント失い、最大は${move}手目でした。` : `最も損をしたのは${move}手目です。`,
  smallCosts: (points) => `はっきりしたミスはありませんが、選んだ手で${points}ポイント失いました。`,
  noErrors: 'はっきりしたミスはありません。',
  cardsWere: (kind, points) =>
    `引きは${kind ? '良い' : '悪い'}ほうで${points ? `、${points}ポイント${kind ? '上がりま' : '下がりま'}` : ''}した。`,
  evenLuck: '運は五分五分でした。',
  chanceOfWin: '勝率',
  marks: {
    inaccuracy: '疑問手',
    mistake: '悪手',
    blunder: '大悪手',
    lucky: '最も幸運なカード',
    unlucky: '最も不運なカード',
  },
  markAt: (mark, move) => `${move}手目：${mark}`,
  fromTo: (from, to) => `${from}から${to}へ`,
  cardShown: (face) => `${card(face)}が出ました。`,
  thatBuries: (face) => `${card(face)}が埋もれます。`,
  thatCovers: (face) => `${card(face)}の上がふさがります。`,
  thatFills: (column) => `空いていた${place(column)}がふさがります。`,
  thatGoesUpEarly: (face) => `${card(face)}に重ねられなくなります。`,
  thatSpendsPass: '山札を1周分使います。',
  learn: 'ミスから学ぶ',
  lesson: (number, all) => `ミス${all}件中${number}件目。`,
  findBetter: '場でもっと良い手を探してください。',
  goodSoFar: 'ここまでは良い手です。',
  playsLeft: (plays) => `あと${plays}手ほどです。`,
  goodPlay: '正解！最善とほぼ同じ良さです。',
  lastLesson: 'これで最後です。',
  tryAnother: 'もっと良い手があります。もう一度どうぞ。',
  showAnswer: '答えを見る',
  nextMistake: '次のミス',
  backToReview: '振り返りに戻る',
  winnableAfter: (moves) =>
    `すべてのカードが見えるソルバーは、${moves ? `${moves}手目の後` : '最初'}からクリアできます。`,
  stillWinnable: '最後の局面からでもクリアできます。',
  slipped: (move) => `すべてのカードが見えていたなら、勝ちを逃したのは${move}手目です。`,
  neverWinnable: (proven) =>
    proven
      ? 'どう進めてもクリアできない配札でした。'
      : 'すべてのカードが見えるソルバーにも、手順は見つかりませんでした。',
  stoppedEarly: 'すべての手を評価する前に止めました。',
  youPlayed: (play) => `実戦は${played(play)}。`,
  betterPlay: (play) => `より良いのは${played(play)}。`,
  winningPlay: (play) => `勝てたのは${played(play)}。`,
  solverMoves: (moves) => `すべてのカードが見えるソルバーは${moves}手です。`,
  winningLine: (moves) =>
    moves ? `あなたの${moves}手に続く、ソルバーのクリア手順です。` : '最初からの、ソルバーのクリア手順です。',
  timeline: 'タイムライン',
  movesOf: (moves, all) => `${moves} / ${all}手`,
  afterMoves: (moves, all) => (moves ? `${all}手中${moves}手目の後。` : '配った直後。'),
  lastChance: 'クリア手順がわかっている最後の局面です。',
  endOfWin: 'すべてのカードが組札に上がり、クリアです。',
  moveNumber: (move) => `${move}手目。`,
  stepBack: '前の手',
  stepForward: '次の手',
  playThrough: '再生',
  pausePlaying: '一時停止',
  closeReview: '振り返りを閉じる',
  stopLooking: '探索を止める',
  showBetter: '良い手',
  playOut: '勝ち筋',
  backToPlayed: '自分の手順へ',
  playFromHere: 'ここから遊ぶ',
  gameKept: '元のゲームは「新規ゲーム」から再開できます。',
  backToGame: '元のゲームへ',

  // Stored games
  loading: 'ゲームを読み込んでいます…',
  cannotLoad: '保存したゲームを読み込めませんでした。プレイはでき、保存データも上書きされません。',
  notSaved: '未保存',
  cannotSave: 'このブラウザーではゲームを保存できません。プレイは続けられます。',
  cannotSend: '今はゲームをサイトに送信できません。このページを開いたままにすると、再送信します。',
  sendLater: 'サイトに接続できません。ゲームはこの端末に保存され、あとで送信されます。',
  listsGaveWay: '保存領域がいっぱいのため、古いゲームの手順を削除しました。記録は残っています。',
  damaged: '保存データの一部が壊れています。消さずにそのまま残してあります。',
  tooNew: '新しいバージョンの保存データがあります。消さずにそのまま残してあります。',
  badAttribute: (name) => `属性「${name}」が正しくないため、無視しました。`,
  caughtUp: (title) => `ほかの場所で進めた分を反映しました：${title}。`,
  keptBoth: 'ほかの場所でもプレイしています。どちらのゲームも残してあります。',
  continueKept: 'もう一方を続ける',
  yourData: '書き出し・読み込み・消去',
  yourDataText:
    'ブラウザーはサイトの保存データを消すことがあります。Safariでは1週間訪問しないと消えます。ファイルにすればすべて残せて、ほかの端末にも移せます。',
  exportGames: 'ファイルに書き出す',
  exported: 'ファイルが保存されなかった場合は、内容をコピーしてファイルに保存してください。',
  importGames: 'ファイルを読み込む',
  imported: (games) => `記録${games ? `と進行中のゲーム${games}件` : ''}を読み込みました。`,
  badBackup: {
    damaged: `このファイルは壊れているか、${NAME}から書き出したものではありません。何も読み込んでいません。`,
    tooNew: 'このファイルは新しいバージョンのものです。何も読み込んでいません。',
    tooLarge: 'このファイルは上限（128 MB、または10万ゲーム）を超えています。何も読み込んでいません。',
  },
  cannotExport: '保存したゲームを読み込めなかったため、ファイルは作成していません。',

  // Sharing
  share: '共有',
  shareDeal: 'この配札を共有',
  shareDealText: '同じカードとルールで、最初から遊べます。',
  shareGame: 'ここまでのゲームを共有',
  shareGameText: 'これまでの手をすべて見返したり、続きを遊んだりできます。',
  invitation: (title) => `${NAME} ${title}`,
  linkCopied: 'リンクをコピーしました。',
  notShared: '共有されませんでした。リンクをコピーできます。',
  tooLongToShare: '手数が多すぎて、リンクにできません。',
  pasteText: 'リンク、結果、保存データも貼り付けられます。',
  badShared: {
    damaged: '共有されたゲームは壊れているか途中で切れているため、開けませんでした。',
    tooNew: '共有されたゲームは新しいバージョンのものなので、開けませんでした。',
    tooLarge: '共有されたゲームは大きすぎて、開けませんでした。',
  },

  // Choosing a game
  rules: 'ルール',
  chooseDifficulty: '難易度',
  easy: 'かんたん',
  standard: 'ふつう',
  hard: 'むずかしい',
  custom: 'カスタム',
  hardRelaxed: 'むずかしい（リラックス）',
  hardClassic: 'むずかしい（クラシック）',
  customRules: (rules) => `カスタム${rulesInTitle(rules)}`,
  ruleLines: [
    '連番をまとめて動かせます。山札は何周でも。',
    '連番をまとめて動かせます。山札は4周まで。',
    '本来のルール。1枚ずつ動かし、山札は1周だけ。',
    '連番の動かし方と周回数を選びます。',
  ],
  runs: '連番の動かし方',
  runsTogether: 'まとめて',
  relaxed: ['リラックス', '空き列を使って運べる連番は、一度に動かせます。'],
  classic: ['クラシック', '必ず1枚ずつ動かします。'],
  passes: '山札の周回数',
  unlimited: '無制限',
  randomDeal: '新しく配る',
  winnableOnly: 'クリアできる配札のみ',
  gradedDeal: '配札の難しさ',
  anyGrade: '指定なし',
  grades: { gentle: '初級', medium: '中級', tough: '上級' },
  gradesText: '隠れたカードが見えない人にとっての、同じルールのほかの配札と比べた難しさです。',
  dealByNumber: '番号で配る',
  dealIt: '配る',
  badNumber: (text, highest) =>
    `${text ? `「${text}」はゲーム番号ではありません。` : ''}1から${highest}までの整数を入力してください。`,
  dailyDeal: 'デイリー',
  restart: '最初から',
  restartTitle: '最初からやり直しますか？',
  restartText: 'カードは配った直後に戻ります。同じゲームの続きなので、時間とヒントの回数は引き継がれます。',
  continueOther: (title) => `${title}を続ける`,
  unfinishedGames: '途中のゲーム',
  giveUp: (title) => `${title}をやめる`,
  leaveTitle: 'このゲームをやめますか？',
  leaveText: (title) => `進行中のゲーム（${title}）は未勝利として数えます。`,
  dropText: (title) => `進行中のゲーム（${title}）は保存されません。`,
  noUndo: 'ここでは手を戻せません。',
  dealCancelled: '新しい配札を取り消しました。',
  noDaily: '今日のゲームを読み込めませんでした。',
  leave: 'やめる',
  playToday: '今日のゲームで遊ぶ',
  dailyStreak: (days) => `連続クリア：${days}日`,
  day: (date, won) => (won ? `${date}、クリア済み` : date),
  unfinishedDay: (date) => `${date}、プレイ途中`,
  previousMonth: '前の月',
  nextMonth: '次の月',
  howMany: '何枚動かしますか？',
  countChoice: (length, first) => `${first}から${length}枚`,
  wasteOrder: (length) => (length ? `${length}枚を上から順に並べています。` : '捨て札はありません。'),

  // The family
  games: {
    'forty-thieves': NAME,
    josephine: 'ジョセフィーヌ',
    lucas: 'ルーカス',
    limited: 'リミテッド',
    'forty-and-eight': 'フォーティ・アンド・エイト',
    'napoleons-square': 'ナポレオンズ・スクエア',
    'busy-aces': 'ビジー・エース',
    streets: 'ストリート',
    maria: 'マリア',
    'number-ten': 'ナンバー・テン',
    'rank-and-file': 'ランク・アンド・ファイル',
    emperor: 'エンペラー',
    indian: 'インディアン',
  },
  customTable: ({ columns, depth, faceDown, build, acesUp }) =>
    [
      `カスタム ${columns} × ${depth}`,
      faceDown && `裏向き${faceDown}枚`,
      { suit: '', alternate: '赤黒交互', 'other-suit': '違うスート' }[build],
      acesUp && 'エースは組札',
    ]
      .filter(Boolean)
      .join('・'),
  gameWithRules: (game, rules) => `${game}${rulesInTitle(rules)}`,
  game: 'ゲーム',
  otherGames: 'ほかのゲーム',
  gameLine: ({ columns, depth, faceDown, build, acesUp }, { moves, passes }) =>
    [
      `${depth}枚ずつ${columns}列${faceDown ? `、うち${faceDown}枚は裏向き` : ''}${acesUp ? '、エースは組札に' : ''}。`,
      `${BUILDS[build]}重ねます。`,
      moves === 'runs' ? '連番はまとめて移動。' : '1枚ずつ移動。',
      passes === 1 ? '' : `山札は${passes === 'unlimited' ? '何周でも' : `${passes}周まで`}。`,
    ].join(''),
  difficulty: ['勝ちやすい。', 'やや難しい。', 'とても難しい。'],
  faceDown: (length) => `伏せ札${length}枚`,
  faceDownCard: '伏せ札',
  withFaceDown: (label, length) => `${label}、うち伏せ札${length}枚`,
  turnedUp: (pile, top) => `${place(pile)}で${top}が開きました。`,
  neededUnseen: (names) => `伏せ札か山札の中：${list(names)}。`,

  // Records and the win
  tally: ['プレイ回数', 'クリア回数', 'ヒントでクリア', 'クリア率', '現在の連勝', '最多連勝', '最短時間', '最少手数'],
  percent: percentIn('ja'),
  withHints: (best) => `ヒントあり ${best}`,
  givenAway: '1ゲームで失った勝率',
  trend: { less: '最近は減っています。', same: 'ほぼ横ばいです。', more: '最近は増えています。' },
  besideAverage: { less: '平均より少ない', same: 'ほぼ平均', more: '平均より多い' },
  plotted: (games) => `振り返った直近${games}ゲーム（古い順）。`,
  reset: '記録を消去',
  resetText: 'すべての記録と過去のゲーム、クリアした日のカレンダーを消去します。元には戻せません。',
  pastGames: '過去のゲーム',
  pages: ['より新しいゲーム', 'ページ', 'より古いゲーム'],
  pastResult: (won, moves, time) => `${won ? 'クリア' : '未クリア'}：${moves}手、${time}`,
  pastHelp: (hints, undos) => `ヒント${hints}回、戻し${undos}回`,
  tryAgain: '再挑戦',
  winTitle: 'クリア！',
  moves: '手数',
  hints: 'ヒント',
  undos: '戻した回数',
  newBest: { timeMs: '最短時間を更新！', moves: '最少手数を更新！' },
  result: (title, moves, time, hints) => `${NAME} ${title}：${moves}手、${time}${hints ? `、ヒント${hints}回` : ''}`,
  copy: '結果をコピー',
  copyText: 'コピー',
  copied: 'コピーしました。',
  copyByHand: '選択してあるので、コピーしてください。',

  // Settings and help
  switches: {
    autoCollect: '安全なカードを自動で組札に送る',
    oneTap: 'ワンタップでカードを動かす',
    stockLeft: '山札を左に置く',
    pairedFoundations: '組札をスートごとに並べる',
    fourColour: '4色のカード',
    largeIndices: '大きな数字',
    highContrast: 'ハイコントラスト',
    clock: '時計を表示する',
    fairHints: 'ヒントは隠れたカードをのぞかない（負けることもあります）',
    indicator: 'まだクリアできるかを表示する',
    shortcuts: '1文字のショートカットキー',
    brief: 'スクリーンリーダーの読み上げを短くする',
  },
  switchGroups: { layout: '配置', hints: 'ヒント', access: 'アクセシビリティ' },
  howToPlay: ({ moves, passes }, { columns, depth, faceDown, build, acesUp }) => [
    '遊び方',
    [
      `8つの組札すべてに、同じスートでエースからキングまで重ねればクリアです。${acesUp ? 'エースは最初から組札にあります。' : ''}`,
      `トランプ2組を使い、${depth}枚ずつ${columns}列に並べ、残りが山札になります。`,
      faceDown ? `各列の${faceDown}枚は裏向きの伏せ札で、上のカードがなくなると表になります。` : '',
    ].join(''),
    `列には、${{ suit: '同じスート', alternate: '違う色', 'other-suit': '違うスート' }[build]}で1つ小さいカードだけを重ねられます。空き列にはどのカードでも置けます。組札のカードは戻せません。`,
    howRunsMove(moves, 'ルールどおりに重なった表向きのカード'),
    `山札は1枚ずつ捨て札にめくり、一番上のカードだけを使えます。${
      passes === 1
        ? '山札は1周だけです。'
        : `山札がなくなったら捨て札を戻します。${passes === 'unlimited' ? '何周でもできます。' : `${passes}周までできます。`}`
    }`,
  ],
  helpSections: [
    [
      '操作',
      TAPPING,
      `「回収」は安全なカードをすべて組札に送ります。安全なカードとは、ほかのカードを重ねるのにもう必要ないカードです。${AUTOMATIC}`,
    ],
    [
      '「クリアできる」とは？',
      '選んだルールで、すべてのカードが見えるソルバーがその配札からの勝ち方を見つけたという意味です。進め方によっては負けます。',
    ],
    [
      'ヒント、振り返り、練習、難しさ',
      'ヒントは手とその理由を示します。「設定」でオフにしない限り、隠れたカードをのぞきます。クリア手順がわからないときは、最も見込みのある手と戻り方を示します。',
      '振り返りは、見えていたカードをもとに勝率を1手ごとにグラフにします。1ポイントは勝率1%です。ミスと運に印がつき、「ミスから学ぶ」でそれぞれをやり直せます。ヒントや振り返りの後の勝利は、ヒントありとして数えます。',
      '振り返りの「ここから遊ぶ」は練習です。記録には数えず、元のゲームも残ります。',
      '初級、中級、上級の配札はどれもクリアできます。級は、同じルールのほかの配札と比べた、のぞかずに勝つ難しさです。',
    ],
  ],
  strategy: [
    'コツ',
    'まず配置をよく見て、エースと2を探しましょう。',
    '早めに列を空け、空けたままにしましょう。埋めるなら大きいカードで。',
    'めくる前に動かせるカードを動かし、捨て札を少なく保ちましょう。',
    '小さいカードを埋めないようにしましょう。',
    'どのカードも2枚あります。片方が遠ければ、もう片方を使いましょう。',
    'クラシックでは、長い連番は動かしにくく、罠になります。',
    '行き詰まったら戻りましょう。何手戻ればよいかはヒントでわかります。',
  ],
  about: 'このゲームについて',
  aboutSections: [
    [
      'なぜ難しいのですか？',
      'どのカードも重ねられる相手は2枚しかなく、本来のルールでは山札も1周だけだからです。上級者でも勝てるのは10回に1回といわれます。山札の順番が見えるこのゲームのソルバーは、半分以上勝ちます。',
    ],
    ['なぜ組札から戻せないのですか？', '伝統的なルールで、だからこそ組札に送るかどうかが大切な判断になります。'],
    [
      'クロンダイクやスパイダーとの違いは？',
      '列に裏向きのカードがなく、同じスートで重ねます。クロンダイクは赤黒交互に、スパイダーはスートを問わず重ねます。',
    ],
    ['中断して後で続けられますか？', 'はい。1手ごとにこのブラウザーに保存されます。'],
    [
      '歴史',
      '流刑中のナポレオンが遊んだという未確認の逸話から、「セントヘレナのナポレオン」とも呼ばれます。1870年までにはペイシェンスの本に載り、アメリカでは1920年代ごろから Forty Thieves や Big Forty の名で知られています。',
    ],
  ],

  // Keys
  keys: 'キー操作',
  keyList: [
    ['左、右、Home、End', '場所を移動する'],
    ['上、下', 'カードを順にたどる、または連番の枚数を選ぶ'],
    ['Enter', '取る、または置く'],
    ['Esc', '取ったカードを戻す'],
    ['1〜9、0', '列1〜10から取る、または置く'],
    ['W', '捨て札を取る'],
    ['F', '組札に送る'],
    ['スペース、D', 'めくる'],
    ['Z、Y', '戻す、やり直す'],
    ['H', 'ヒント'],
    ['C', '回収'],
    ['Shift + 数字、Shift + W', '列または捨て札を読み上げる'],
    ['T', '一番上のカードを読み上げる'],
    ['M', 'できる手を読み上げる'],
    ['L', '次に必要なカードの場所を読み上げる'],
    ['R', '直前の読み上げを繰り返す'],
    ['?', 'キーの一覧を開く'],
    ['O', '組札を読み上げる'],
    ['S', '山札、周回、手数、時間を読み上げる'],
    ['E', '空きに近い列を読み上げる'],
    ['B、続けて数字とスート', '同じカード2枚の場所を読み上げる。スペードのクイーンなら B Q S'],
    ['P、続けて数字かW', 'Shiftを使わずに列または捨て札を読み上げる'],
    ['N', 'ヒントなど、最後のメッセージをもう一度読み上げる'],
  ],
  wideKeys: [['0の右の2つのキーとBackspace', '数字キーと同じ操作を列11、12、13で行う']],
  reviewKeys: [['Page Up、Page Down', '振り返りで前の手、次の手へ']],
  keyLine: (keys, action) => `${keys}：${action}。`,
  focusModeTip: 'キーを使うには、スクリーンリーダーをフォーカスモードにしてください。',
  focusModeText:
    'ブラウズモードでは、文字と数字のキーの多くをスクリーンリーダーが使います。Tabキーで場に入るか、フォーカスモードにしてください。OrcaはInsert+A、NVDAはInsert+スペースです。ボタンはどちらのモードでも使え、「文字で表示」ですべての情報を確認できます。',
  enterPresses: (label) => `Enterキーで「${label}」。`,
  backAt: (label) => `${label}に戻りました。`,
};

registerLocale('ja', ja);
