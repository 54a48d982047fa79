// Simplified Chinese. Model-written, and not reviewed by a native speaker.
import type { Face, PileId, Refusal, Rules, Variant } from 'forty-thieves';
import type { Words } from 'forty-thieves/controller';
import { dateIn, englishIndex, listIn, percentIn } from './intl.js';
import { isFoundation, numberOf } from './piles.js';
import { registerLocale } from './registry.js';

type NamedCards = Parameters<Words['pickedUp']>[0];
type Places = Parameters<Words['pickedUp']>[1];
type NamedPlay = Parameters<Words['youPlayed']>[0];
type Whereabouts = Parameters<Words['copiesOf']>[1];

const NAME = '四十大盗';
const SUITS = { clubs: '梅花', diamonds: '方块', hearts: '红桃', spades: '黑桃' };
const BUILDS = { suit: '同花色', alternate: '红黑交替', 'other-suit': '不同花色' };
const MOVES = { runs: '连牌', supermove: '宽松', single: '经典' };
const TAPPING = '点一张牌或一组连牌，再点虚线框；也可以直接拖动。双击可把牌送到最合适的位置。点牌库即可翻牌。';
const AUTOMATIC = '每走一步，安全的牌也会自动收起；这可以在“设置”中关闭。';

const and = listIn('zh', 'conjunction');
const or = listIn('zh', 'disjunction');
const series = (items: readonly string[]): string => items.join('、');

const card = ({ rank, suit }: Face): string => `${SUITS[suit]}${englishIndex(rank)}`;
const named = (cards: NamedCards): string => `${card(cards.card)}${cards.above ? '起的连牌' : ''}`;
const isRed = ({ suit }: Face): boolean => suit === 'hearts' || suit === 'diamonds';
const within = (moves: number): string => (moves > 1 ? `${moves}步之内` : '这一步');
const passesOf = ({ passes }: Rules): string => (passes === 'unlimited' ? '不限轮数' : `${passes}轮`);

function place(pile: PileId): string {
  if (pile === 'stock') return '牌库';
  if (pile === 'waste') return '废牌堆';
  return isFoundation(pile) ? '收牌区' : `第${numberOf(pile)}列`;
}

const pileName = (pile: PileId): string => (isFoundation(pile) ? `收牌区${numberOf(pile)}` : place(pile));
const briefPlace = (pile: PileId): string => (pile.startsWith('column') ? `${numberOf(pile)}列` : place(pile));

const listed = ({ foundation, columns, empty }: Places): string =>
  or([
    ...(foundation ? ['收牌区'] : []),
    ...(columns.length ? [`第${series(columns.map(String))}列`] : []),
    ...(empty ? [`空列${empty}`] : []),
  ]);

const listedBriefly = ({ foundation, columns, empty }: Places): string =>
  series([...(foundation ? ['收牌区'] : []), ...columns.map(String)]) || (empty ? `空列${empty}` : '');

const lies = (at: string, under: number): string => (under ? `在${at}，上有${under}张` : `在${at}最上面`);

function whereabouts(copy: Whereabouts): string {
  if (typeof copy === 'object') return lies(place(copy.pile), copy.under);
  return { foundation: '在收牌区', stock: '在牌库中', hidden: '还没露面' }[copy];
}

function played(play: NamedPlay): string {
  if (play === 'draw') return '翻一张牌';
  if (play === 'redeal') return '把废牌堆翻回牌库';
  return `把${named(play)}从${place(play.from)}移到${place(play.to)}`;
}

function howRunsMove(moves: Rules['moves'], run: string): string {
  return {
    runs: `连牌（${run}）不论多长，都可以整组移动。`,
    supermove: `只要空列够周转，连牌（${run}）就可以一次移动：一个空列可移2张，两个可移4张，依此类推。要移入的空列不算在内。`,
    single: '每次只能移动一张牌。',
  }[moves];
}

const wrongBuild = (onto: Face, build: Variant['build']): string =>
  `${card(onto)}上只能放${build === 'alternate' ? (isRed(onto) ? '黑色' : '红色') : '其他花色'}的${englishIndex(onto.rank - 1)}。`;

const coveredInBuild = (face: Face, build: Variant['build']): string =>
  `${card(face)}被压住了。只有${build === 'alternate' ? '红黑交替' : '相邻花色不同'}、依次递减的连牌才能一起移动。`;

function refusal(refused: Refusal): string {
  switch (refused.code) {
    case 'wrong-card':
      if (refused.build) return wrongBuild(refused.onto, refused.build);
      return `${card(refused.onto)}上只能放${card(refused.needed)}。`;
    case 'nothing-on-ace':
      return '列中的A上不能再放牌。';
    case 'foundation-needs':
      return `收牌区需要的是${or(refused.needed.map(card))}，不是${card(refused.card)}。`;
    case 'foundation-empty':
      return '空的收牌区只能放A。';
    case 'foundation-complete':
      return '这个收牌区已经收齐了。';
    case 'foundation-one-card':
      return '收牌区每次只能放一张牌。';
    case 'from-foundation':
      return '收牌区的牌不能取回。';
    case 'from-stock':
      return '牌库的牌要先翻开才能用。';
    case 'waste-top-only':
      return '废牌堆只有最上面的一张能用。';
    case 'not-a-run':
      if (refused.build) return coveredInBuild(refused.card, refused.build);
      return `${card(refused.card)}被压住了。只有同花色、依次递减的连牌才能一起移动。`;
    case 'run-too-long': {
      if (refused.moves === 'single') return '按当前规则，每次只能移动一张牌。';
      const spare = refused.emptyColumns ? `有${refused.emptyColumns}个空列` : '没有空列';
      return `${refused.intoEmpty ? '除目标列外' : ''}${spare}，一次最多移动${refused.limit}张。`;
    }
    case 'too-few-cards':
      if (refused.faceDown) return '暗牌不能移动。上面的牌移走后，它就会翻开。';
      return `${pileName(refused.from)}不足${refused.count}张牌。`;
    case 'empty-pile':
      return `${pileName(refused.from)}是空的。`;
    case 'same-pile':
      return '牌已经在那里了。';
    case 'not-a-target':
      return `不能把牌放到${place(refused.to)}。`;
    case 'no-place':
      return `${card(refused.card)}无处可放。`;
    case 'no-pass-left':
      return `不能再翻了：按当前规则，牌库只能翻${refused.passes}轮。`;
    case 'nothing-to-draw':
      return '没有牌可翻了。';
    case 'nothing-to-collect':
      if (refused.build) return '没有可以安全收起的牌：别的牌可能还要接在上面。';
      return '没有可以安全收起的牌：同花色的两个收牌区都轮到某张牌时，它才安全。';
    case 'nothing-to-undo':
      return refused.available ? `只能撤销${refused.available}次。` : '没有可撤销的操作。';
    case 'nothing-to-redo':
      return refused.available ? `只能重做${refused.available}次。` : '没有可重做的操作。';
    case 'game-won':
      return '这一局已经赢了。';
    case 'game-too-long':
      return `这一局已达到${refused.limit}步的上限。`;
    case 'bad-command':
      return `命令中的“${refused.field}”无效。`;
  }
}

const zh: Words = {
  // Names
  index: englishIndex,
  card,
  cardBrief: card,
  run: (first) => `${first}起的连牌`,
  span: (top, highest) => `${top}到${highest}的连牌`,
  pile: pileName,
  place,
  emptyColumn: (pile) => `空列${numberOf(pile)}`,
  empty: '空',
  date: dateIn('zh'),

  // The table
  table: `${NAME}牌桌`,
  stockPile: (left, canDraw) => (left ? `牌库，${left}张` : `牌库，空，${canDraw ? '翻回废牌堆' : '无牌可翻'}`),
  filledPile: (pile, top, length) => `${pile}，${top}，${length}张`,
  emptyPile: (pile) => `${pile}，空`,
  runOf: (length) => `${length}张连牌`,
  deal: (deal) => `牌局${deal}`,
  dailyOf: (date) => `每日牌局 ${date}`,
  setPosition: '指定局面',
  title: (deal, rules) => `${deal}，${rules}`,
  practiceTitle: (title) => `练习：${title}`,
  pass: (pass, passes) => (passes === 'unlimited' ? `第${pass}轮` : `第${pass}轮，共${passes}轮`),
  moveCount: (moves) => `${moves}步`,
  time: '用时',
  outlook: { thinking: '计算中…', winnable: '仍可获胜', lost: '无法获胜', unknown: '未找到解法' },
  paused: '已暂停',

  // Controls
  undo: '撤销',
  redo: '重做',
  hint: '提示',
  collect: '收牌',
  newGame: '新游戏',
  seeWaste: '查看废牌',
  tableAsText: '文字牌桌',
  records: '战绩',
  settings: '设置',
  help: '帮助',
  sound: (on) => `声音：${on ? '开' : '关'}`,
  fullScreen: '全屏',
  menu: '菜单',
  close: '关闭',
  back: '返回',
  cancel: '取消',
  continue: '继续',

  // What happened
  greeting: '用方向键在牌堆间移动，按回车键出牌。按问号键查看全部按键。',
  dealing: '正在寻找有解的牌局…',
  dealt: (title) => `新游戏：${title}。`,
  resumed: (title) => `继续：${title}。`,
  welcomeBack: '欢迎回来',
  practiceNote: '这一局是练习，不计入战绩。',
  drew: (drawn, left) => (left > 3 && left % 10 ? `翻出${drawn}。` : `翻出${drawn}。还剩${left}张。`),
  drewBrief: (drawn) => `${drawn}。`,
  drawnFits: (places) => `可放${listed(places)}。`,
  drawnFitsBrief: (places) => `可放${listedBriefly(places)}。`,
  drawnWentUp: () => '已收起。',
  drawnWentUpBrief: () => '已收。',
  redealt: (pass, length) => `废牌堆已翻回。${pass}，${length}张。`,
  moved: (what, to) => `${what}移到${to}。`,
  movedBrief: (what, to) => `${what}到${to}。`,
  wentUp: (names) => `${and(names)}已收起。`,
  wentUpBrief: (faces) => `收${series(faces.map(card))}。`,
  manyWentUp: (length) => `已收起${length}张牌。`,
  manyWentUpBrief: (length) => `收${length}张。`,
  shows: (pile, top) => `${place(pile)}露出${top}。`,
  showsBrief: (pile, top) => `${briefPlace(pile)}：${top}。`,
  uncovered: (face) => `露出${card(face)}。`,
  uncoveredBrief: (face) => `${card(face)}。`,
  nowEmpty: (pile) => `${pile}空了。`,
  emptiedBrief: (pile) => `${briefPlace(pile)}空。`,
  undid: (what, to) => `已撤销：${what}回到${to}。`,
  undidRedeal: (pass) => `已撤销：牌库变回废牌堆。${pass}。`,
  cameDown: (length) => `${length}张牌从收牌区退回。`,
  wentBack: (moves) => `已退回${moves}步。`,
  redid: '已重做。',
  won: (moves) => `你用${moves}步赢了！`,
  pickedUp: (held, places) => `拿起${named(held)}。${listed(places) ? `可放${listed(places)}` : '无处可放'}。`,
  pickedUpBrief: (held, places) =>
    `${card(held.card)}${held.above ? '连牌' : ''}：${listedBriefly(places) || '无处放'}。`,
  partFits: (part, places) => `${named(part)}可放${listed(places)}。`,
  putDown: (to) => `放到${place(to)}。`,
  putDownBrief: (to) => (isFoundation(to) ? '已收。' : `到${numberOf(to)}。`),
  putBack: '已放回。',
  returned: (held, from) => `${named(held)}已放回${place(from)}。`,
  walked: (what, under, movable) =>
    under ? `${what}，上有${under}张${movable ? '，在连牌中' : ''}。` : `${what}，最上面。`,
  refusal,
  covered: (face) => `${card(face)}被压住了。按当前规则，每次只能移动一张牌。`,
  onlyEmptyColumn: '移到另一个空列没有意义。',
  emptyFoundation: '这个收牌区是空的，可以放任意一张A。',
  canFinish: '剩下的牌已无需抉择。',
  finish: '自动完成',
  alreadyWon: '这一局你已经赢了。',
  showResult: '查看成绩',
  playAgain: '再玩一次',

  // Questions
  isEmpty: (pile) => `${pile}是空的。`,
  pileContents: (pile, length, names) => `${pile}，${length}张，从上往下：${series(names)}。`,
  possibleMove: (what, from, to) => `${what}，从${from}到${to}。`,
  anyCardTo: (piles) => `最上面的牌都可以放到空列${or(piles.map(numberOf))}。`,
  movesEnd: (anyMove, canDraw) =>
    canDraw ? (anyMove ? '也可以翻牌。' : '只能翻牌。') : anyMove ? '无牌可翻。' : '无路可走。',
  lies,
  needed: (what, places) => `${what}：${places.join('；')}。`,
  neededInStock: (names) => `在牌库中：${and(names)}。`,
  series,
  stockText: (length, pass) => `${length}张未翻开。${pass}。`,
  textHeadings: ['牌堆', '牌（从上往下）', '可走的牌', '接下来要收的牌'],
  suits: SUITS,
  foundationsOf: (suit, [higher, lower]) =>
    `${SUITS[suit]}：${
      !higher
        ? '未开始'
        : higher === lower
          ? `都到${englishIndex(higher)}`
          : `一叠到${englishIndex(higher)}，一叠${lower ? `到${englishIndex(lower)}` : '未开始'}`
    }。`,
  cardsUp: (length) => `已收${length}张，还差${104 - length}张。`,
  stockAndWaste: (stock, waste) => `牌库${stock}张，废牌堆${waste}张。`,
  passAndMoves: (pass, passes, moves) => `第${pass}轮${passes ? `，共${passes}轮` : ''}，已走${moves}步。`,
  timePlayed: (hours, minutes, seconds) =>
    `用时${hours ? `${hours}小时` : ''}${minutes ? `${minutes}分` : ''}${seconds}秒。`,
  asSentence: (label) => ('。！？…'.includes(label.slice(-1)) ? label : `${label}。`),
  copiesOf: (face, first, second) =>
    `${card(face)}：${first === second ? `两张都${whereabouts(first)}` : `一张${whereabouts(first)}；另一张${whereabouts(second)}`}。`,
  emptyColumns: (columns) => `第${series(columns.map(String))}列是空的。`,
  shortColumn: (column, length, run) =>
    `第${column}列有${length}张${run < 2 ? '' : run === length ? '，全是连牌' : `，其中${run}张是连牌`}。`,
  earlierMessage: (message) => `之前的消息：${message}`,
  noMessage: '还没有消息。',
  answerHeadings: {
    foundations: '收牌区',
    nearlyEmpty: '最接近清空的列',
    progress: '本局',
    message: '上一条消息',
    copies: '每张牌的位置',
  },
  whichRank: '哪张牌？请输入点数：A、2到9、0代表10、J、Q或K。',
  whichSuit: '什么花色？C是梅花，D是方块，H是红桃，S是黑桃。',
  whichPile: '哪个牌堆？请按该列的键，或按W选废牌堆。',
  questionDropped: '已取消。',

  // Hints
  thinking: '正在寻找解法…',
  hintMove: (what, from, to) => `提示：把${what}从${from}移到${to}。`,
  hintRun: (what, above, from, to) => `提示：把${what}连同上面的${above}张从${from}移到${to}。`,
  hintDraw: '提示：翻一张牌。',
  hintRedeal: '提示：把废牌堆翻回牌库。',
  hintBack: (moves, proven) => `${proven ? '这个局面无法获胜。' : '从这里没找到解法。'}退回${moves}步就有解。`,
  hintNone: (proven) => (proven ? '这个局面无法获胜，退回开局也没找到解法。' : '从这里没找到解法，从开局也没找到。'),
  fairHintNone: (proven) => (proven ? '这个局面无法获胜。' : '凭你见过的牌，没找到有用的走法。'),
  hintBest: (proven) =>
    proven ? '这个局面无法获胜，这只是剩下最好的走法。' : '从这里没找到解法，这只是机会最大的走法。',
  hintPeeks: '为了沿着找到的解法走，这条提示偷看了暗牌。',
  goBack: (moves) => `退回${moves}步`,
  lookLonger: '再找找',
  dealWinnable: '发一局有解的',
  deadEnd: '死局：已经没有有用的走法。',
  findWayBack: '寻找退路',
  offer: (label) => `牌桌之后有按钮：${label}。`,
  whyGoesUp: (safe) => (safe ? '桌上的牌都用不到它了。' : '这样能推进收牌区。'),
  whyFrees: (face, moves) => `${within(moves)}能腾出${card(face)}来收起。`,
  whyEmpties: (column, moves) => `${within(moves)}能清空${place(column)}。`,
  whyTurnsUp: (column, moves) => `${within(moves)}能翻开${place(column)}的一张暗牌。`,
  whyPlaysWaste: (face, moves) => (moves > 1 ? `${within(moves)}能用上废牌堆的${card(face)}。` : '这样能减少废牌。'),
  whyBuilds: (onto) => `这样能在${card(onto)}上接成连牌。`,
  whyUncovers: (face) => `这样能露出${card(face)}。`,
  whyNothingBetter: '眼下没有值得先走的牌。',
  whyNoMove: '没有牌能移动。',
  whyFreesBrief: (face) => `腾出${card(face)}。`,
  whyEmptiesBrief: (column) => `清空${briefPlace(column)}。`,
  whyTurnsUpBrief: (column) => `翻开${briefPlace(column)}暗牌。`,
  whyPlaysWasteBrief: '减少废牌。',
  whyBuildsBrief: '接成连牌。',
  whyUncoversBrief: (face) => `露出${card(face)}。`,

  // The review
  review: '复盘',
  gaveUp: '上一局没有赢。',
  reviewLast: '去复盘',
  nothingToReview: '走过一步之后才能复盘。',
  noReviewYet: '这一局结束后才能复盘。',
  reviewAids: '复盘会展示这副牌的打法，之后获胜将记为使用了提示。',
  seenCards: '这副牌你已经得到过帮助，获胜将记为使用了提示。',
  movesNotKept: '这一局的走法没有保存，无法复盘。',
  reviewTitle: (title) => `复盘：${title}`,
  reviewOpened: (title) => `正在复盘：${title}。按Page Up和Page Down逐步查看，按Esc关闭。`,
  reviewClosed: '复盘已关闭。',
  reviewOnly: '现在是复盘。要移动牌，请选择“从这里开始玩”。',
  reviewLooking: '正在评估你的走法…',
  dealChance: (percent) => `如果走得好，开局时的胜率是${percent}。`,
  notMeasured: '在这种玩法中，曲线只表示局面变好还是变坏。',
  stayedSure: '胜率始终接近100%。',
  movesAndPasses: (moves, passes) => `你用了${moves}步、${passes}轮。`,
  choicesCost: (move, points) =>
    points ? `你的选择损失了${points}个百分点，第${move}步最多。` : `损失最大的是第${move}步。`,
  smallCosts: (points) => `没有明显的失误，但你的选择共损失了${points}个百分点。`,
  noErrors: '你没有明显的失误。',
  cardsWere: (kind, points) =>
    `牌运${kind ? '不错' : '不佳'}${points ? `，${kind ? '增加' : '减少'}了${points}个百分点` : ''}。`,
  evenLuck: '运气不好不坏。',
  chanceOfWin: '胜率',
  marks: { inaccuracy: '缓手', mistake: '失误', blunder: '严重失误', lucky: '最走运的牌', unlucky: '最不走运的牌' },
  markAt: (mark, move) => `第${move}步：${mark}`,
  fromTo: (from, to) => `从${from}到${to}`,
  cardShown: (face) => `翻出的是${card(face)}。`,
  thatBuries: (face) => `这会埋住${card(face)}。`,
  thatCovers: (face) => `这会占掉${card(face)}上的位置。`,
  thatFills: (column) => `这会占掉空着的${place(column)}。`,
  thatGoesUpEarly: (face) => `这样就不能再往${card(face)}上接牌了。`,
  thatSpendsPass: '这会用掉一轮。',
  learn: '从失误中学习',
  lesson: (number, all) => `第${number}个失误，共${all}个。`,
  findBetter: '请在牌桌上找出更好的走法。',
  goodSoFar: '到目前为止不错。',
  playsLeft: (plays) => `大约还有${plays}步。`,
  goodPlay: '对了！这和最佳走法差不多一样好。',
  lastLesson: '这是最后一个。',
  tryAnother: '还有更好的走法，再试一次。',
  showAnswer: '看答案',
  nextMistake: '下一个失误',
  backToReview: '回到复盘',
  winnableAfter: (moves) => `能看到所有牌的求解器${moves ? `在你走完${moves}步后仍` : '从开局'}能获胜。`,
  stillWinnable: '从最后的局面仍可获胜。',
  slipped: (move) => `如果能看到所有牌，胜机是在第${move}步错失的。`,
  neverWinnable: (proven) => (proven ? '这个牌局怎么走都赢不了。' : '求解器能看到所有牌，也没找到解法。'),
  stoppedEarly: '还没评估完所有走法，复盘就停止了。',
  youPlayed: (play) => `你的走法是${played(play)}。`,
  betterPlay: (play) => `更好的是${played(play)}。`,
  winningPlay: (play) => `能赢的走法是${played(play)}。`,
  solverMoves: (moves) => `能看到所有牌的求解器用了${moves}步。`,
  winningLine: (moves) => (moves ? `这是求解器接着你的前${moves}步走出的解法。` : '这是求解器从开局走出的解法。'),
  timeline: '时间轴',
  movesOf: (moves, all) => `${moves} / ${all}步`,
  afterMoves: (moves, all) => (moves ? `第${moves}步之后，共${all}步。` : '开局。'),
  lastChance: '这是已知有解的最后一个局面。',
  endOfWin: '所有牌都已收齐，本局获胜。',
  moveNumber: (move) => `第${move}步。`,
  stepBack: '上一步',
  stepForward: '下一步',
  playThrough: '播放',
  pausePlaying: '暂停',
  closeReview: '关闭复盘',
  stopLooking: '停止搜索',
  showBetter: '看更好的走法',
  playOut: '演示解法',
  backToPlayed: '回到我的走法',
  playFromHere: '从这里开始玩',
  gameKept: '你原来的那一局已保留，可在“新游戏”中找到。',
  backToGame: '回到我的牌局',

  // Stored games
  loading: '正在载入游戏…',
  cannotLoad: '无法载入存档。你仍然可以玩，已有的存档不会被覆盖。',
  cannotSave: '此浏览器无法保存游戏。你仍然可以玩。',
  cannotSend: '暂时无法把游戏发送到网站。请保持此页面打开，稍后会重试。',
  sendLater: '无法连接网站。游戏已保存在此设备上，稍后会发送。',
  listsGaveWay: '存储空间已满，最早几局的走法已被移除。战绩仍然保留。',
  notSaved: '未保存',
  damaged: '部分存档已损坏。这些数据已另行保留，没有删除。',
  tooNew: '部分存档来自更新的版本。这些数据已另行保留，没有删除。',
  badAttribute: (name) => `属性“${name}”的值无效，已忽略。`,
  caughtUp: (title) => `已同步你在别处的进度：${title}。`,
  keptBoth: '你在别处也玩过。两局都已保留。',
  continueKept: '继续另一局',
  yourData: '导出、导入或清除',
  yourDataText:
    '浏览器可能会清除网站保存的数据：一周没有访问，Safari就会清除。导出成文件可以全部保留，还能带到别的设备。',
  exportGames: '导出到文件',
  exported: '如果没有保存文件，请复制其内容并另存为文件。',
  importGames: '从文件导入',
  imported: (games) => `已导入你的战绩${games ? `和${games}局未完成的游戏` : ''}。`,
  badBackup: {
    damaged: `这个文件已损坏，或者不是从${NAME}导出的。没有导入任何内容。`,
    tooNew: '这个文件来自更新版本的游戏。没有导入任何内容。',
    tooLarge: '这个文件超过了128 MB或10万局的上限。没有导入任何内容。',
  },
  cannotExport: '无法载入存档，因此没有生成文件。',

  // Sharing
  share: '分享',
  shareDeal: '分享这个牌局',
  shareDealText: '同样的牌和规则，从头开始。',
  shareGame: '分享当前进度',
  shareGameText: '包含你走过的每一步，可以回看，也可以接着玩。',
  invitation: (title) => `${NAME}，${title}`,
  linkCopied: '链接已复制。',
  notShared: '未分享。你可以复制链接。',
  tooLongToShare: '这一局步数太多，无法生成链接。',
  pasteText: '也可以粘贴链接、成绩或存档。',
  badShared: {
    damaged: '分享的游戏已损坏或不完整，无法打开。',
    tooNew: '分享的游戏来自更新的版本，无法打开。',
    tooLarge: '分享的游戏太大，无法打开。',
  },

  // Choosing a game
  rules: '规则',
  chooseDifficulty: '难度',
  easy: '简单',
  standard: '标准',
  hard: '困难',
  custom: '自定义',
  hardRelaxed: '困难（宽松）',
  hardClassic: '困难（经典）',
  customRules: (rules) => `自定义（${MOVES[rules.moves]}，${passesOf(rules)}）`,
  ruleLines: [
    '连牌可整组移动。牌库不限轮数。',
    '连牌可整组移动。牌库可翻四轮。',
    '原版玩法：每次一张，只翻一轮。',
    '自选连牌的移动方式和轮数。',
  ],
  runs: '连牌的移动方式',
  runsTogether: '整组移动',
  relaxed: ['宽松', '只要空列够周转，连牌就可以一次移动。'],
  classic: ['经典', '严格逐张移动。'],
  passes: '牌库可翻轮数',
  unlimited: '不限',
  randomDeal: '发新牌',
  winnableOnly: '只发有解的牌局',
  gradedDeal: '牌局难度',
  anyGrade: '不限',
  grades: { gentle: '轻松', medium: '适中', tough: '棘手' },
  gradesText: '与同规则的其他牌局相比，以看不到暗牌的玩家为准。',
  dealByNumber: '按编号发牌',
  dealIt: '发牌',
  badNumber: (text, highest) => `${text ? `“${text}”不是牌局编号。` : ''}请输入1到${highest}之间的整数。`,
  dailyDeal: '每日牌局',
  restart: '重新开始',
  restartTitle: '重新开始这一局？',
  restartText: '牌会回到开局的样子。这仍算同一局，用时和提示次数会继续累计。',
  continueOther: (title) => `继续：${title}`,
  unfinishedGames: '未完成的牌局',
  giveUp: (title) => `放弃${title}`,
  leaveTitle: '离开这一局？',
  leaveText: (title) => `进行中的游戏（${title}）将记为未获胜。`,
  dropText: (title) => `进行中的游戏（${title}）不会保留。`,
  noUndo: '这里不能悔棋。',
  dealCancelled: '已取消发新牌。',
  noDaily: '无法加载每日牌局。',
  leave: '离开',
  playToday: '玩今天的牌局',
  dailyStreak: (days) => `连胜：${days}天`,
  day: (date, won) => (won ? `${date}，已获胜` : date),
  unfinishedDay: (date) => `${date}，未完成`,
  previousMonth: '上个月',
  nextMonth: '下个月',
  howMany: '移动几张？',
  countChoice: (length, first) => `从${first}起，${length}张`,
  wasteOrder: (length) => (length ? `共${length}张，从上往下排列。` : '废牌堆是空的。'),

  // The family
  games: {
    'forty-thieves': NAME,
    josephine: '约瑟芬',
    lucas: '卢卡斯',
    limited: '有限',
    'forty-and-eight': '四十与八',
    'napoleons-square': '拿破仑方阵',
    'busy-aces': '忙碌的A',
    streets: '街道',
    maria: '玛丽亚',
    'number-ten': '十号',
    'rank-and-file': '列队',
    emperor: '皇帝',
    indian: '印第安',
  },
  customTable: ({ columns, depth, faceDown, build, acesUp }) =>
    [
      `自定义 ${columns} × ${depth}`,
      faceDown && `${faceDown}张暗牌`,
      { suit: '', alternate: '红黑交替', 'other-suit': '不同花色' }[build],
      acesUp && 'A先收起',
    ]
      .filter(Boolean)
      .join('，'),
  gameWithRules: (game, rules) => `${game}（${MOVES[rules.moves]}，${passesOf(rules)}）`,
  game: '玩法',
  otherGames: '其他玩法',
  gameLine: ({ columns, depth, faceDown, build, acesUp }, rules) =>
    [
      `${columns}列，每列${depth}张${faceDown ? `，${faceDown}张暗牌` : ''}${acesUp ? '，A先收起' : ''}。`,
      `按${BUILDS[build]}接牌。`,
      rules.moves === 'runs' ? '连牌可整组移动。' : '每次一张。',
      rules.passes === 1 ? '' : `牌库${passesOf(rules)}。`,
    ].join(''),
  difficulty: ['容易获胜。', '比较难。', '非常难。'],
  faceDown: (length) => `${length}张暗牌`,
  faceDownCard: '暗牌',
  withFaceDown: (label, length) => `${label}，${length}张暗牌`,
  turnedUp: (pile, top) => `${place(pile)}翻开${top}。`,
  neededUnseen: (names) => `在暗牌或牌库中：${and(names)}。`,

  // Records and the win
  tally: ['已玩局数', '获胜局数', '靠提示获胜', '胜率', '当前连胜', '最长连胜', '最短用时', '最少步数'],
  percent: percentIn('zh'),
  withHints: (best) => `${best}（用了提示）`,
  givenAway: '每局损失的胜率',
  trend: { less: '最近损失变少了。', same: '大致持平。', more: '最近损失变多了。' },
  besideAverage: { less: '低于你的平均值', same: '接近你的平均值', more: '高于你的平均值' },
  plotted: (games) => `最近复盘的${games}局，从最早的开始。`,
  reset: '清除战绩',
  resetText: '这会清除全部战绩、过往牌局和获胜日历，且无法恢复。',
  pastGames: '过往牌局',
  pages: ['较新的牌局', '页', '较早的牌局'],
  pastResult: (won, moves, time) => `${won ? '获胜' : '未获胜'}：${moves}步，${time}`,
  pastHelp: (hints, undos) => `提示${hints}次，撤销${undos}次`,
  tryAgain: '再试一次',
  winTitle: '你赢了！',
  moves: '步数',
  hints: '提示',
  undos: '撤销',
  newBest: { timeMs: '用时创下新纪录！', moves: '步数创下新纪录！' },
  result: (title, moves, time, hints) => `${NAME}，${title}：${moves}步，用时${time}${hints ? `，提示${hints}次` : ''}`,
  copy: '复制成绩',
  copyText: '复制',
  copied: '已复制。',
  copyByHand: '已为你选中，请手动复制。',

  // Settings and help
  switches: {
    autoCollect: '自动收起安全的牌',
    oneTap: '点一下即出牌',
    stockLeft: '牌库放在左边',
    pairedFoundations: '收牌区按花色成对排列',
    fourColour: '四色牌',
    largeIndices: '大号角标',
    highContrast: '高对比度',
    clock: '显示计时',
    fairHints: '提示不偷看未翻开的牌（照着走可能会输）',
    indicator: '显示是否仍可获胜',
    shortcuts: '单键快捷键',
    brief: '屏幕阅读器简短播报',
  },
  switchGroups: { layout: '布局', hints: '提示', access: '无障碍' },
  howToPlay: ({ moves, passes }, { columns, depth, faceDown, build, acesUp }) => [
    '怎么玩',
    [
      `把八个收牌区都按同花色从A收到K即可获胜。${acesUp ? '开局时A已在收牌区。' : ''}`,
      `使用两副牌：发成${columns}列，每列${depth}张，其余作为牌库。`,
      faceDown ? `每列有${faceDown}张背面朝上的暗牌，上面的牌移走后就会翻开。` : '',
    ].join(''),
    `每列只能接${{ suit: '同花色', alternate: '颜色相反', 'other-suit': '花色不同' }[build]}且小一点的牌。空列可以放任何牌。收牌区的牌不能取回。`,
    howRunsMove(moves, '依次相接的明牌'),
    `每次从牌库翻一张到废牌堆，只有最上面的一张能用。${
      passes === 1
        ? '牌库只能翻一轮。'
        : `牌库翻完后，可把废牌堆翻回牌库，${passes === 'unlimited' ? '不限轮数' : `一共可翻${passes}轮`}。`
    }`,
  ],
  helpSections: [
    ['操作', TAPPING, `“收牌”会收起所有安全的牌，也就是别的牌不再需要接在它上面的牌。${AUTOMATIC}`],
    ['“有解”是什么意思？', '能看到所有牌的求解器已按你的规则，从开局找到了解法。但你仍有可能输。'],
    [
      '提示、复盘、练习和难度',
      '提示会给出一步走法和理由。除非在“设置”中关闭，提示会偷看暗牌。没有已知解法时，提示会给出机会最大的走法，并提供退回的办法。',
      '复盘根据你当时能看到的牌，逐步画出胜率，并标出失误和运气。“从失误中学习”可以让你逐个重试。用过提示或复盘之后获胜，记为使用了提示。',
      '复盘中的“从这里开始玩”是练习：不计入战绩，你原来的那一局也会保留。',
      '轻松、适中和棘手的牌局都有解。难度表示与同规则的其他牌局相比，不偷看时有多难赢。',
    ],
  ],
  strategy: [
    '技巧',
    '先看清牌面，找到A和2。',
    '尽早清出空列并留住它。非填不可时，就放大牌。',
    '翻牌前先把能走的走掉，别让废牌堆变厚。',
    '不要压住小牌。',
    '每种牌都有两张。一张够不着，就用另一张。',
    '在经典模式中，长连牌是陷阱：很难再挪动。',
    '卡住了就往回退。“提示”会告诉你退几步。',
  ],
  about: '关于这个游戏',
  aboutSections: [
    [
      '为什么这么难？',
      '每张牌只能接在另外两张牌上，而且原版玩法只能翻一轮。据说高手玩原版也只有十分之一的胜率。我们的求解器能看到牌库，能赢一半以上。',
    ],
    ['为什么收起的牌不能取回？', '这是原版的规则，也让收不收牌成为真正的抉择。'],
    [
      '它和经典纸牌、蜘蛛纸牌有什么不同？',
      '各列没有暗牌，而且要按同花色接牌。经典纸牌（克朗代克）按红黑交替接牌，蜘蛛纸牌则不限花色。',
    ],
    ['可以中途停下，以后再玩吗？', '可以：每一步都会保存在此浏览器中。'],
    [
      '历史',
      '这个游戏又叫“拿破仑在圣赫勒拿”，相传他在流放时玩过，但并无实据。它最晚在1870年就被收入一本单人纸牌书；大约从20世纪20年代起，美国人称它为Forty Thieves或Big Forty。',
    ],
  ],

  // Keys
  keys: '按键',
  keyList: [
    ['左、右、Home、End', '在牌堆间移动'],
    ['上、下', '逐张查看牌堆，或选择拿起几张连牌'],
    ['Enter', '拿起或放下'],
    ['Esc', '把牌放回'],
    ['1到9、0', '在第1到10列拿起或放下'],
    ['W', '拿起废牌堆的牌'],
    ['F', '送到收牌区'],
    ['空格、D', '翻牌'],
    ['Z、Y', '撤销、重做'],
    ['H', '提示'],
    ['C', '收牌'],
    ['Shift + 数字、Shift + W', '读出一列或废牌堆'],
    ['T', '读出各堆最上面的牌'],
    ['M', '列出可走的牌'],
    ['L', '读出接下来要收的牌在哪里'],
    ['R', '重复上一次播报'],
    ['?', '显示按键'],
    ['O', '读出收牌区'],
    ['S', '读出牌库、轮数、步数和用时'],
    ['E', '读出最接近清空的列'],
    ['B，再按点数和花色', '读出两张相同的牌各在哪里：B Q S是黑桃Q'],
    ['P，再按数字或W', '不按Shift读出一列或废牌堆'],
    ['N', '重读上一条消息，例如提示'],
  ],
  wideKeys: [['0后面的两个键和Backspace', '与数字键相同，对应第11、12、13列']],
  reviewKeys: [['Page Up、Page Down', '复盘时查看上一步、下一步']],
  keyLine: (keys, action) => `${keys}：${action}。`,
  focusModeTip: '屏幕阅读器须处于焦点模式，按键才有效。',
  focusModeText:
    '屏幕阅读器在浏览模式下会占用大部分字母键和数字键。请按Tab进入牌桌，或开启焦点模式：Orca按Insert+A，NVDA按Insert+空格。按钮在两种模式下都能用，“文字牌桌”里有所有问题的答案。',
  enterPresses: (label) => `按回车键选择“${label}”。`,
  backAt: (label) => `回到${label}。`,
};

registerLocale('zh', zh);
