// Japanese. Model-written, and not reviewed by a native speaker.
import type { Face, PileId, Refusal } from 'forty-thieves';
import { dateIn, englishIndex, percentIn } from './intl.js';
import { registerLocale } from './registry.js';
import type { Words } from 'forty-thieves/controller';

const SUITS = { clubs: 'クラブ', diamonds: 'ダイヤ', hearts: 'ハート', spades: 'スペード' };
const RANKS: Partial<Record<number, string>> = { 1: 'エース', 11: 'ジャック', 12: 'クイーン', 13: 'キング' };
const PILES: Record<string, string> = { stock: '山札', waste: '捨て札', foundation: '組札', column: '列' };

const list = (items: readonly string[]): string => items.join('、');
const card = ({ rank, suit }: Face): string => `${SUITS[suit]}の${RANKS[rank] ?? rank}`;
const pileName = (pile: PileId): string => pile.replace(/([a-z]+)-?/, (_, kind: string) => PILES[kind]);

function refusal(refused: Refusal): string {
  switch (refused.code) {
    case 'wrong-card':
      return `${card(refused.onto)}に重ねられるのは${card(refused.needed)}だけです。`;
    case 'nothing-on-ace':
      return 'エースの上には何も重ねられません。';
    case 'foundation-needs':
      return `組札に次に置けるのは${refused.needed.map(card).join('か')}です。${card(refused.card)}は置けません。`;
    case 'foundation-empty':
      return '空の組札に置けるのはエースだけです。';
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
      return `${card(refused.card)}の上にカードがあります。まとめて動かせるのは、同じスートの降順の連番だけです。`;
    case 'run-too-long': {
      if (refused.moves === 'single') return 'このルールでは1枚ずつしか動かせません。';
      const spare = refused.emptyColumns ? `空き列が${refused.emptyColumns}列のとき` : '空き列がないとき';
      return `${refused.intoEmpty ? 'ほかに' : ''}${spare}、一度に動かせるのは${refused.limit}枚までです。`;
    }
    case 'too-few-cards':
      return `${pileName(refused.from)}にカードは${refused.count}枚もありません。`;
    case 'empty-pile':
      return `${pileName(refused.from)}は空です。`;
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
      return '安全に回収できるカードはありません。同じスートの組札が2つとも、1つ前まで進んでいる必要があります。';
    case 'nothing-to-undo':
      return '戻せる手はありません。';
    case 'nothing-to-redo':
      return 'やり直せる手はありません。';
    case 'game-won':
      return 'このゲームはクリア済みです。';
    case 'game-too-long':
      return `手数が上限の${refused.limit}手に達しました。`;
    case 'bad-command':
      return `コマンドの「${refused.field}」が正しくありません。`;
  }
}

const ja: Words = {
  index: englishIndex,
  card,
  cardBrief: (face) => card(face).replace('の', ''),
  run: (first, length) => `${first}からの連番${length}枚`,
  span: (top, highest) => `${top}から${highest}までの連番`,
  pile: pileName,
  place: (pile) => (pile.startsWith('foundation') ? PILES.foundation : pileName(pile)),
  emptyColumn: (pile) => `空の${pileName(pile)}`,
  empty: '空',
  date: dateIn('ja'),

  table: 'フォーティ・シーブスの場',
  stockPile: (left, canDraw) =>
    left ? `山札、${left}枚` : `山札、空、${canDraw ? '捨て札を戻す' : 'もうめくれません'}`,
  filledPile: (pile, top, length) => `${pile}、${top}、${length}枚`,
  emptyPile: (pile) => `${pile}、空`,
  runOf: (length) => `連番${length}枚`,
  deal: (deal) => `ゲーム番号${deal}`,
  dailyOf: (date) => `デイリー ${date}`,
  setPosition: '指定の局面',
  title: (deal, rules) => `${deal}・${rules}`,
  pass: (pass, passes) => (passes === 'unlimited' ? `${pass}周目` : `${passes}周中${pass}周目`),
  moveCount: (moves) => `${moves}手`,
  time: '時間',
  outlook: { thinking: '解析中…', winnable: 'クリア可能', lost: 'クリア不可能', unknown: '手順は未発見' },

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
  close: '閉じる',
  cancel: 'キャンセル',
  continue: '続ける',

  greeting: '矢印キーで移動し、Enterキーで操作します。疑問符キーでキーの一覧を開きます。',
  dealing: 'クリアできる配札を探しています…',
  dealt: (title) => `新しいゲーム：${title}。`,
  resumed: (title) => `${title}を再開します。`,
  welcomeBack: 'おかえりなさい',
  drew: (drawn, left) => `${drawn}をめくりました。残り${left}枚。`,
  drewBrief: (drawn) => `${drawn}。`,
  redealt: (pass, length) => `捨て札を山札に戻しました。${pass}、${length}枚。`,
  moved: (what, to) => `${what}を${to}へ動かしました。`,
  movedBrief: (what, to) => `${what}、${to}へ。`,
  wentUp: (names) => `${list(names)}が組札に上がりました。`,
  manyWentUp: (length) => `${length}枚が組札に上がりました。`,
  shows: (pile, top) => `${pileName(pile)}の一番上は${top}です。`,
  showsBrief: (pile, top) => `${pileName(pile)}：${top}。`,
  nowEmpty: (pile) => `${pile}は空になりました。`,
  undid: (what, to) => `${what}を${to}に戻しました。`,
  undidRedeal: (pass) => `山札を捨て札に戻しました。${pass}。`,
  cameDown: (length) => `${length}枚が組札から戻りました。`,
  wentBack: (turns) => `${turns}手戻りました。`,
  redid: 'やり直しました。',
  won: (moves) => `${moves}手でクリアしました！`,
  picked: (what, places) =>
    `${what}を取りました。${places.length ? `${list(places)}に置けます。` : '置ける場所はありません。'}`,
  pickedBrief: (what, places) => `${what}：${list(places) || '置き場なし'}。`,
  partTo: (what, places) => `${what}は${list(places)}に置けます。`,
  putBack: '元に戻しました。',
  walked: (what, under, movable) =>
    under ? `${what}、上に${under}枚${movable ? '、連番の一部' : ''}。` : `${what}、一番上。`,
  refusal,

  isEmpty: (pile) => `${pile}は空です。`,
  pileContents: (pile, length, names) => `${pile}、${length}枚。上から${list(names)}。`,
  possibleMove: (what, from, to) => `${what}を${from}から${to}へ。`,
  anyCardTo: (piles) => `空の${list(piles.map(pileName))}には、どのカードでも置けます。`,
  movesEnd: (anyMove, canDraw) =>
    canDraw
      ? anyMove
        ? 'めくることもできます。'
        : 'できるのは、めくることだけです。'
      : anyMove
        ? 'めくるカードはありません。'
        : '動かせるカードはありません。',
  lies: (at, under) => (under ? `${at}の${under}枚下` : `${at}の一番上`),
  needed: (what, places) => `${what}：${list(places)}。`,
  neededInStock: (names) => `山札の中：${list(names)}。`,
  stockText: (length, pass) => `裏向きで${length}枚。${pass}。`,
  textHeadings: ['場所', 'カード（上から順に）', 'できる手', '次に必要なカード'],

  thinking: 'クリア手順を探しています…',
  hintMove: (what, from, to) => `ヒント：${what}を${from}から${to}へ動かします。`,
  hintDraw: 'ヒント：山札をめくります。',
  hintRedeal: 'ヒント：捨て札を山札に戻します。',
  hintBack: (turns, proven) =>
    `${proven ? 'この局面はクリアできません。' : 'ここからの手順は見つかりませんでした。'}${turns}手戻ればクリアできます。`,
  hintNone: (proven) =>
    proven
      ? 'この局面はクリアできません。最初の配札からも手順は見つかりませんでした。'
      : 'ここからも、最初の配札からも、手順は見つかりませんでした。',
  goBack: (turns) => `${turns}手戻る`,
  dealWinnable: 'クリアできる配札にする',
  deadEnd: '手詰まりです。有効な手は残っていません。',
  findWayBack: '戻る場所を探す',
  offer: (label) => `場の次に「${label}」ボタンがあります。`,

  cannotSave: 'このブラウザーではゲームを保存できません。プレイは続けられます。',
  damaged: '保存データの一部が壊れています。消さずにそのまま残してあります。',
  tooNew: '新しいバージョンの保存データがあります。消さずにそのまま残してあります。',
  badAttribute: (name) => `属性「${name}」が正しくないため、無視しました。`,

  rules: 'ルール',
  easy: 'かんたん',
  standard: 'ふつう',
  hard: 'むずかしい',
  custom: 'カスタム',
  hardRelaxed: 'むずかしい（リラックス）',
  hardClassic: 'むずかしい（クラシック）',
  customRules: ({ moves, passes }) =>
    `カスタム（${{ runs: '連番', supermove: 'リラックス', single: 'クラシック' }[moves]}、${passes === 'unlimited' ? '周回無制限' : `${passes}周`}）`,
  ruleLines: [
    '連番をまとめて動かせます。山札は何周でも。',
    '連番をまとめて動かせます。山札は4周まで。',
    '本来のルール。1枚ずつ動かし、山札は1周だけ。',
    '連番の動かし方と周回数を選びます。',
  ],
  runs: '連番の動かし方',
  runsTogether: 'まとめて',
  oneAtATime: '1枚ずつ',
  mode: 'モード',
  relaxed: ['リラックス', '空き列を使って運べる連番は、一度に動かせます。'],
  classic: ['クラシック', '必ず1枚ずつ動かします。'],
  passes: '山札の周回数',
  unlimited: '無制限',
  randomDeal: 'ランダムに配る',
  winnableOnly: 'クリアできる配札のみ',
  dealByNumber: '番号で配る',
  dealIt: '配る',
  badNumber: (text, highest) =>
    `${text ? `「${text}」はゲーム番号ではありません。` : ''}1から${highest}までの整数を入力してください。`,
  dailyDeal: 'デイリー',
  restart: '最初から',
  continueOther: (title) => `${title}を続ける`,
  leaveTitle: 'このゲームをやめますか？',
  leaveText: (lost) =>
    lost ? `進行中のゲーム（${lost}）は未クリアとして記録されます。` : 'ゲームは保存され、あとで再開できます。',
  leave: 'やめる',
  playToday: '今日のゲームで遊ぶ',
  dailyStreak: (days) => `連続クリア：${days}日`,
  day: (date, won) => (won ? `${date}、クリア済み` : date),
  previousMonth: '前の月',
  nextMonth: '次の月',
  howMany: '何枚動かしますか？',
  countChoice: (length, first) => `${first}から${length}枚`,
  wasteOrder: (length) => (length ? `${length}枚を上から順に並べています。` : '捨て札は空です。'),

  tally: ['プレイ回数', 'クリア回数', 'ヒントでクリア', 'クリア率', '現在の連勝', '最多連勝', '最短時間', '最少手数'],
  percent: percentIn('ja'),
  withHints: (best) => `ヒントあり ${best}`,
  reset: '記録を消去',
  resetText: 'すべての記録と、クリアした日のカレンダーを消去します。元には戻せません。',
  winTitle: 'クリア！',
  moves: '手数',
  hints: 'ヒント',
  newBest: { timeMs: '最短時間を更新！', moves: '最少手数を更新！' },
  result: (title, moves, time, hints) =>
    `フォーティ・シーブス ${title}：${moves}手、${time}${hints ? `、ヒント${hints}回` : ''}`,
  copy: '結果をコピー',
  copied: 'コピーしました。',
  copyByHand: 'このページでは自動でコピーできません。選択してあるので、コピーしてください。',

  switches: {
    autoCollect: '安全なカードを自動で組札に送る',
    stockLeft: '山札を左に置く',
    fourColour: '4色のカード',
    largeIndices: '大きな数字',
    highContrast: 'ハイコントラスト',
    clock: '時計を表示する',
    indicator: 'まだクリアできるかを表示する',
    shortcuts: '1文字のショートカットキー',
    brief: 'スクリーンリーダーの読み上げを短くする',
  },
  howToPlay: ({ moves, passes }) => [
    '遊び方',
    '8つの組札すべてに、同じスートでエースからキングまで重ねればクリアです。トランプ2組を使い、40枚を表向きで10列に並べ、残り64枚が山札になります。',
    '列には、同じスートで1つ小さいカードだけを重ねられます。空の列にはどのカードでも置けます。組札のカードは戻せません。',
    {
      runs: '連番（同じスートの降順）は、何枚でもまとめて動かせます。',
      supermove:
        '連番（同じスートの降順）は、空き列で運べる枚数まで一度に動かせます。空き列が1列なら2枚、2列なら4枚です。',
      single: 'カードは必ず1枚ずつ動かします。',
    }[moves],
    `山札は1枚ずつ捨て札にめくり、一番上のカードだけを使えます。${
      passes === 1
        ? '山札は1周だけです。'
        : `山札がなくなったら捨て札を戻します。${passes === 'unlimited' ? '何周でもできます。' : `${passes}周までできます。`}`
    }`,
  ],
  helpSections: [
    [
      '操作',
      'カードや連番をタップしてから、点線の枠をタップします。ドラッグもできます。ダブルタップすると最適な場所へ動きます。山札をタップするとめくります。',
      '「回収」は安全なカードをすべて組札に送ります。安全なカードとは、エースと、同じスートの組札が2つとも1つ前まで進んでいるカードです。',
    ],
    [
      'コツ',
      'まず配置をよく見て、エースと2を探しましょう。',
      '早めに列を空け、空けたままにしましょう。埋めるなら大きいカードで。',
      'めくる前に動かせるカードを動かし、捨て札を少なく保ちましょう。',
      '小さいカードを埋めないようにしましょう。',
      'どのカードも2枚あります。片方が遠ければ、もう片方を使いましょう。',
      'クラシックでは、長い連番は動かしにくく、罠になります。',
      '行き詰まったら戻りましょう。何手戻ればよいかはヒントでわかります。',
    ],
    [
      'なぜ難しいのですか？',
      'どのカードも重ねられる相手は2枚しかなく、本来のルールでは山札も1周だけだからです。上級者でも勝てるのは10回に1回といわれます。山札の順番が見えるこのゲームのソルバーは、200回中119回勝ちました。',
    ],
    [
      '「クリアできる」とは？',
      '選んだルールで、その配札からの勝ち方をソルバーが見つけたという意味です。指し方によっては負けます。',
    ],
    [
      'なぜ組札から戻せないのですか？',
      '伝統的なルールで、だからこそ組札に送るかどうかが大切な判断になります。自動で上がるのは安全なカードだけです。',
    ],
    [
      'クロンダイクやスパイダーとの違いは？',
      '列に裏向きのカードがなく、同じスートで重ねます。クロンダイクは赤黒交互に、スパイダーはスートを問わず重ねます。',
    ],
    [
      '中断して後で続けられますか？',
      'はい。1手ごとにこのブラウザーに保存されます。戻ってきたら「続ける」を選んでください。',
    ],
    [
      '歴史',
      '流刑中のナポレオンが遊んだという未確認の逸話から、「セントヘレナのナポレオン」とも呼ばれます。1870年までにはペイシェンスの本に載り、アメリカでは1920年代ごろから Forty Thieves や Big Forty の名で知られています。',
    ],
  ],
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
    ['H、C', 'ヒント、回収'],
    ['Shift + 数字、Shift + W', '列または捨て札を読み上げる'],
    ['T', '一番上のカードを読み上げる'],
    ['M', 'できる手を読み上げる'],
    ['L', '次に必要なカードの場所を読み上げる'],
    ['R', '直前の読み上げを繰り返す'],
    ['?', 'キーの一覧を開く'],
  ],
};

registerLocale('ja', ja);
