import { createGame, decide, formatPosition, legalMoves } from 'forty-thieves';
import { chanceText, english, serveSolver } from 'forty-thieves/controller';
import { isCalibrated, planWins, review } from 'forty-thieves/solver';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DRAW, FULL, move, NEARLY_WON, position, UNDO } from '../support/positions.js';
import { BLUNDER, LATER_SLIP, ONE_SPACE, SLIP } from '../support/slips.js';
import { counts, draw, open, storageOf, tally } from './support.js';

afterEach(() => void vi.useRealTimers());

/** All columns are blocked by cards that fit nowhere. */
const blocked = (piles) => position({ ...FULL, 1: '5C', 2: '5C', waste: 'KD', ...piles }, 'waste');

/** A worker on this thread, which lists its tasks. `alter` may change each, to make a search fail or hang. */
function listedWorker(alter = (task) => task) {
  const tasks = [];
  const worker = () => {
    const inside = { onmessage: null, postMessage: (data) => queueMicrotask(() => outside.onmessage({ data })) };
    const outside = {
      terminate() {},
      postMessage({ id, task }) {
        if (task) tasks.push(task);
        inside.onmessage({ data: { id, task: task && alter(task) } });
      },
    };
    serveSolver(inside);
    return outside;
  };
  return { worker, tasks };
}

/** Too little work to find or prove anything. */
const feeble = (task) => ({ ...task, options: { ...task.options, work: 1 } });

const until = (controller, holds) =>
  new Promise((resolve) => {
    const stop = controller.subscribe(() => holds(controller.snapshot) && resolve(stop()));
    if (holds(controller.snapshot)) resolve(stop());
  });

const offers = ({ snapshot }) => snapshot.message?.offers.map(({ kind }) => kind);
const actions = ({ snapshot }) => snapshot.review.actions.map(({ kind }) => kind);
const said = ({ heard }) => heard.speech.at(-1);

async function drawnOut(options = {}) {
  const controller = await open({ position: SLIP, ...options });
  await draw(controller, controller.game.state.stock.length);
  return controller;
}

async function blundered(options = {}) {
  const controller = await open({ position: ONE_SPACE, ...options });
  [BLUNDER, DRAW].forEach(controller.send);
  return controller;
}

const FAULT = { better: [move('waste', 5, 1)], reason: { code: 'uncovers', card: { rank: 10, suit: 'diamonds' } } };
const BURIES = { code: 'buries', card: { rank: 6, suit: 'clubs' } };

/** SLIP drawn out, with a solver that finds what it is told to in some turns, and judges by a list. */
async function scripted(changes, { start = 0.6, judgements = [], ...options } = {}) {
  const chances = [start];
  const turns = Array.from({ length: 12 }, (_, index) => {
    const turn = { cost: 0, luck: 0, ...changes[index] };
    chances.push(chances[index] - turn.cost + turn.luck);
    return turn.verdict ? { ...FAULT, drawback: BURIES, ...turn } : turn;
  });
  const found = { chances, turns, lastWinnable: undefined, line: [], proven: false, plan: '' };
  const worker = {
    terminate() {},
    postMessage: ({ id, task }) =>
      task && worker.onmessage({ data: { id, answer: task.kind === 'judge' ? judgements.shift() : found } }),
  };
  return drawnOut({ worker: () => worker, ...options });
}

async function reviewed(controller, past?) {
  controller.review(past);
  await until(controller, ({ review }) => review.progress === undefined);
  return controller.snapshot.review;
}

async function followHints(controller) {
  const seen = new Set();
  while (controller.snapshot.phase !== 'won') {
    const { command } = await controller.hint();
    const here = formatPosition(controller.game.state);
    expect(seen.has(here)).toBe(false);
    seen.add(here);
    expect(controller.send(command).ok).toBe(true);
  }
}

describe('a hint', () => {
  const QUEEN_UNDER_KING = 'foundations: KC KC KS KS KD KD KH JH\n1: QH KH';

  test.each([
    ['foundations: KC KC KS KS KD KD KH JH\nstock: QH KH', 'Hint: draw a card. No card can move.'],
    [NEARLY_WON, 'Hint: move queen of diamonds from column 1 to foundation. It empties column 1.'],
    [QUEEN_UNDER_KING, /^Hint: move king of hearts .*\. It empties column 1 within 2 moves\.$/],
  ])('says why, in the same words for eye and ear', async (position, words) => {
    const controller = await open({ position });
    await controller.hint();
    expect(controller.snapshot.message.text).toMatch(words);
    expect(said(controller)).toBe(controller.snapshot.message.text);
  });

  test('keeps its reason short in brief speech', async () => {
    const controller = await open({ position: QUEEN_UNDER_KING });
    controller.changeSettings({ brief: true });
    await controller.hint();
    expect(said(controller)).toMatch(/^Hint: .*\. Empties column 1\.$/);
  });

  test('in a game that is lost from the start says so, and offers a winnable deal', async () => {
    const controller = await open({ position: blocked({}), rules: 'hard', random: () => 0.25 });
    expect(await controller.hint()).toEqual({ kind: 'none', proven: true });
    expect([controller.snapshot.message.text, offers(controller)]).toEqual([
      expect.stringContaining('cannot be won'),
      ['deal-winnable'],
    ]);
    controller.accept('deal-winnable');
    await until(controller, ({ title }) => title.startsWith('Deal'));
    expect([controller.game.state.rules.passes, (await controller.hint()).kind]).toEqual([1, 'move']);
  });

  test('that does not peek never gets a plan that was made by peeking, nor takes its place', async () => {
    const { worker, tasks } = listedWorker();
    const controller = await open({ position: SLIP, worker });
    const peeking = await controller.hint();
    controller.changeSettings({ fairHints: true });
    const fair = await controller.hint();
    controller.send(fair.command);
    await controller.hint();
    controller.changeSettings({ fairHints: false });
    await controller.hint();
    expect(tasks.map(({ kind, options }) => [kind, options.plan])).toEqual([
      ['hint', undefined],
      ['fair-hint', undefined],
      ['fair-hint', fair.plan],
      ['hint', peeking.plan],
    ]);
  });

  test('that does not peek is the same for any order of the stock', async () => {
    const reversed = LATER_SLIP.replace(/(?<=stock: ).*/, (stock) => stock.split(' ').reverse().join(' '));
    const hints = [];
    for (const position of [LATER_SLIP, reversed]) {
      const controller = await open({ position });
      controller.changeSettings({ fairHints: true });
      hints.push(await controller.hint());
    }
    expect(hints[0]).toMatchObject({ kind: 'move' });
    expect(hints[1]).toEqual(hints[0]);
  });

  test('that does not peek claims nothing about the deal, and leaves the way back to be asked for', async () => {
    const controller = await drawnOut();
    controller.changeSettings({ fairHints: true });
    let hint;
    while ((hint = await controller.hint()).kind === 'move') controller.send(hint.command);
    expect(hint).toEqual({ kind: 'none', proven: true });
    expect([controller.snapshot.message.text, offers(controller)]).toEqual([
      'This position cannot be won.',
      ['find-way-back', 'review'],
    ]);
    controller.accept('find-way-back');
    await until(controller, ({ hint }) => hint?.kind === 'undo');
    expect(controller.game.turns.length - controller.snapshot.hint.count).toBe(4);
  });
});

describe('going back', () => {
  test('is asked for by work and not by time, and leads to a win', async () => {
    const { worker, tasks } = listedWorker();
    const controller = await drawnOut({ worker });
    expect(await controller.hint()).toMatchObject({ kind: 'undo', count: 8, proven: true });
    expect(Object.keys(tasks[0].options).sort()).toEqual(['fairPlan', 'plan', 'work']);
    controller.accept('go-back');
    expect(controller.snapshot.moves).toBe(4);
    await followHints(controller);
  });

  test('is remembered on the next visit, where no search could find it', async () => {
    const storage = storageOf();
    const first = await drawnOut({ storage });
    await first.hint();
    await first.flush();
    const next = await open({ position: SLIP, storage, worker: listedWorker(feeble).worker });
    expect(await next.hint()).toMatchObject({ kind: 'undo', count: 8 });
  });

  test('can look longer, and does not repeat the longer look', async () => {
    const { worker, tasks } = listedWorker((task) => (tasks.length > 1 ? task : feeble(task)));
    const controller = await drawnOut({ worker });
    expect((await controller.hint()).kind).toBe('none');
    controller.accept('look-longer');
    await until(controller, ({ hint }) => hint.kind === 'undo');
    expect((await controller.hint()).count).toBe(8);
    expect(tasks.map(({ options }) => options.work / tasks[0].options.work)).toEqual([1, 4]);
  });

  test('is offered beside the best play that is left, unless undo is off', async () => {
    for (const undo of [true, false]) {
      const controller = await drawnOut({ undo });
      const { best } = await controller.hint();
      expect(said(controller)).toMatch(
        /^This position cannot be won, so this is only the best play left\. Hint: move /,
      );
      expect([offers(controller).includes('go-back'), controller.snapshot.hints]).toEqual([undo, 1]);
      expect(controller.send(best.command).ok).toBe(true);
    }
  });

  test('from hints that do not peek leads on to the win, and says that it now peeks', async () => {
    const controller = await drawnOut();
    controller.changeSettings({ fairHints: true });
    for (let hint; (hint = await controller.hint()).kind === 'move';) controller.send(hint.command);
    controller.accept('find-way-back');
    await until(controller, ({ hint }) => hint?.kind === 'undo');
    controller.accept('go-back');
    await controller.hint();
    expect(said(controller)).toMatch(/^This hint peeks, to follow the win that was found\. Hint: /);
    await followHints(controller);
  });

  test('shows how far a longer look has got, and can be stopped', async () => {
    const { worker, tasks } = listedWorker((task) => (tasks.length > 1 ? task : feeble(task)));
    const controller = await open({ deal: 24, rules: 'hard', worker });
    await controller.hint();
    const { message } = controller.snapshot;
    expect(message.text).toMatch(/^No win found from here, so this is only the best chance\. Hint: /);
    controller.accept('look-longer');
    await until(controller, ({ message }) => message.progress > 0);
    expect(offers(controller)).toEqual(['stop-looking']);
    controller.accept('stop-looking');
    expect([controller.snapshot.message, controller.snapshot.hints]).toEqual([message, 1]);
  });

  test('the indicator asks nothing about a position on a known win, or after a lost one', async () => {
    const { worker, tasks } = listedWorker();
    const controller = await drawnOut({ worker });
    await controller.hint();
    controller.changeSettings({ indicator: true });
    expect(controller.snapshot.outlook).toBe('lost');
    controller.send(legalMoves(controller.game.state)[0]);
    expect([controller.game.turns.length, controller.snapshot.outlook]).toEqual([13, 'lost']);
    controller.send({ type: 'undo', count: 9 });
    expect([controller.snapshot.outlook, tasks.length]).toEqual(['winnable', 1]);
  });
});

describe('a review', () => {
  test('gives the chances and marks the error, and tells of it only once the player asks', async () => {
    const controller = await blundered();
    const shown = await reviewed(controller);
    expect(shown).toMatchObject({ chances: [1, 0, 0], turn: 0, turns: 2, lastWinnable: 0, firstLost: 1, note: '' });
    expect(shown.marks).toMatchObject([{ turn: 0, kind: 'blunder', label: 'Blunder at move 1' }]);
    expect(decide(shown.state, shown.better).ok).toBe(true);
    expect(shown.detail).toBe('For a player who saw every card, the win slipped away at move 1.');
    expect(controller.heard.speech.join(' ')).toContain(
      `${shown.finding} Button after the table: Learn from your mistakes. ${shown.detail}`,
    );
    expect(actions(controller)).toEqual(['learn', 'show-better', 'play-from-here', 'play-out']);

    controller.actInReview('show-better');
    const { heading, note } = controller.snapshot.review;
    expect(note).toMatch(
      /^You moved the king of diamonds .* That fills empty column 8\. It was better to move .*\. It /,
    );
    expect(said(controller)).toBe(`At the deal. ${heading} ${note}`);
  });

  test('gives no percentage and no points in a game whose chances are not measured', async () => {
    const controller = await blundered();
    await reviewed(controller);
    controller.goToTurn(0);
    const { calibrated, finding, heading, marks } = controller.snapshot.review;
    expect([isCalibrated('8x4'), calibrated, heading, marks[0].change]).toEqual([
      false,
      false,
      'Blunder at move 1.',
      '',
    ]);
    expect(finding).toMatch(/better or worse\. Your costliest choice was move 1\. Your luck was about even\.$/);
  });

  test.each([
    [
      { 0: { cost: 0.06, verdict: 'mistake' }, 2: { luck: 0.1 }, 4: { cost: 0.3, luck: -0.2, verdict: 'blunder' } },
      0.6,
      'With good play, your chance began at 60%. Your choices cost 36 percentage points, and move 5 cost most. The cards took 10 points.',
    ],
    [
      { 1: { cost: 0.02 }, 2: { luck: 0.2 } },
      0.003,
      'With good play, your chance began at <1%. You made no clear mistake. The cards added 20 points.',
    ],
    [
      { 1: { cost: 0.04 }, 2: { cost: 0.04 } },
      0.3,
      'With good play, your chance began at 30%. Your choices cost 8 percentage points, with no one clear mistake. Your luck was about even.',
    ],
    [
      { 0: { cost: 0.02, verdict: 'mistake' }, 2: { cost: -0.08, luck: -0.12 } },
      0.14,
      'With good play, your chance began at 14%. Your choices cost 2 percentage points, and move 1 cost most. The cards took 4 points.',
    ],
    [{}, 0.99, 'Your chance stayed near 100% throughout. You made no clear mistake. You used 12 moves and 1 pass.'],
  ])('leads with the deal, the choices and the cards: %j', async (turns, start, finding) => {
    expect((await reviewed(await scripted(turns, { start }))).finding).toBe(finding);
  });

  test('calls only what is certain 0% or 100%', () => {
    const texts = [0, 0.001, 0.006, 0.994, 0.999, 1].map((chance) => chanceText(english, chance));
    expect(texts).toEqual(['0%', '<1%', '1%', '99%', '>99%', '100%']);
  });

  test('marks the luckiest and the unluckiest card where they show, and goes round the errors', async () => {
    const controller = await scripted({
      0: { cost: 0.03, verdict: 'inaccuracy', luck: 0.05 },
      4: { cost: 0.3, verdict: 'blunder', luck: 0.2 },
      7: { cost: -0.03, luck: -0.13 },
    });
    const { marks } = await reviewed(controller);
    expect(marks.map(({ turn, kind, change }) => `${turn} ${kind} ${change}`)).toEqual([
      '0 inaccuracy from 60% to 57%',
      '4 blunder from 62% to 32%',
      '5 lucky from 32% to 52%',
      '8 unlucky from 52% to 42%',
    ]);
    const visited = [1, 2, 3].map(() => (controller.actInReview('show-better'), controller.snapshot.review.turn));
    expect(visited).toEqual([4, 0, 4]);
    controller.goToTurn(5);
    expect(controller.snapshot.review).toMatchObject({
      heading: 'Luckiest card at move 5, from 32% to 52%.',
      note: 'It was the jack of diamonds.',
      better: undefined,
    });
  });

  test('counts moves as the status does, with the cards that went up by themselves', async () => {
    const controller = await drawnOut({ position: LATER_SLIP, autoCollect: true });
    expect((await reviewed(controller)).detail).toMatch(/slipped away at move 12\.$/);
    controller.goToTurn(9);
    expect(controller.snapshot.review).toMatchObject({ moves: 11, allMoves: controller.snapshot.moves });
  });

  test('says that no win was found without proof, and keeps its marks while it looks longer', async () => {
    const { worker, tasks } = listedWorker((task) => (tasks.length > 1 ? task : feeble(task)));
    const controller = await drawnOut({ worker });
    const { detail, marks } = await reviewed(controller);
    expect(detail).toBe('Even seeing every card, the solver found no win.');
    const seen = new Set();
    controller.subscribe(() => seen.add(controller.snapshot.review?.marks));
    controller.actInReview('look-longer');
    await until(controller, ({ review }) => review.progress === undefined);
    expect([controller.snapshot.review.detail, ...seen]).toEqual([expect.stringMatching(/at move 5\.$/), marks]);
  });

  test('that is stopped early has its graph, and no verdict on what it has not searched', async () => {
    const controller = await drawnOut({ worker: listedWorker().worker });
    controller.review();
    expect(controller.snapshot.review).toMatchObject({ progress: 0, outlook: 'thinking', chances: [] });
    controller.subscribe(() => controller.snapshot.review?.chances.length && controller.actInReview('stop-looking'));
    await until(controller, ({ review }) => review.progress === undefined);
    expect(controller.snapshot.review).toMatchObject({
      chances: { length: 13 },
      finding: expect.stringMatching(/%\. The review was stopped before it had weighed every choice\.$/),
      detail: '',
      better: undefined,
    });
    expect(actions(controller)).toEqual(['play-from-here', 'look-longer']);
  });

  test('that is stopped after it has found one win does not call that the last', async () => {
    const found = review(createGame({ position: SLIP }), { work: 100_000 });
    const turns = Array(12).fill({ cost: 0, luck: 0 });
    const progress = { review: { ...found, turns, chances: Array(13).fill(0.5) }, done: 0.6 };
    const worker = { terminate() {}, postMessage: ({ id }) => worker.onmessage({ data: { id, progress } }) };
    const controller = await drawnOut({ worker: () => worker });
    controller.review();
    await until(controller, ({ review }) => review.lastWinnable === 0);
    controller.actInReview('stop-looking');
    controller.goToTurn(0);
    const detail = 'Seeing every card, the solver found a win from the deal.';
    expect(controller.snapshot.review).toMatchObject({ detail, note: '', better: undefined });
  });

  test('is stepped through by ear, and changes nothing in the game', async () => {
    const controller = await drawnOut();
    const [game, save] = [controller.game, controller.game.save()];
    await reviewed(controller);
    controller.heard.happenings.length = 0;
    controller.goToTurn(3);
    controller.goToTurn(4, { sayPlace: false });
    expect(said(controller)).toMatch(/^Drew 6 of spades\./);
    controller.goToTurn(5);
    expect(said(controller)).toMatch(/^Move 5\. Drew jack of diamonds\..* Cannot be won/);
    controller.goToTurn(-3);
    expect([controller.snapshot.review.turn, said(controller)]).toEqual([0, expect.stringMatching(/^At the deal\./)]);
    expect(controller.describe({ about: 'pile', pile: 'waste' })[0]).toMatch(/top: 6 of clubs/);

    expect([controller.send(UNDO), await controller.hint()]).toEqual([undefined, undefined]);
    controller.select('stock');
    expect(controller.snapshot.message.text).toMatch(/^This is a review/);
    controller.closeReview();
    expect([controller.snapshot.review, controller.heard.happenings]).toEqual([undefined, []]);
    expect([controller.game === game, game.save()]).toEqual([true, save]);
  });

  test('plays through to the last chance, and plays out the win from the better move', async () => {
    const controller = await open({ position: ONE_SPACE });
    [DRAW, BLUNDER].forEach(controller.send);
    const { better } = await reviewed(controller);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    controller.goToTurn(0);
    controller.playThrough(true);
    vi.advanceTimersByTime(60_000);
    expect(controller.snapshot.review).toMatchObject({ turn: 1, playing: false, better });

    controller.actInReview('play-out');
    vi.advanceTimersByTime(400);
    expect(controller.snapshot.review.changes[0]).toMatchObject({ type: 'moved', from: better.from });
    vi.advanceTimersByTime(120_000);
    expect(controller.snapshot.review).toMatchObject({ line: 'winning', playing: false, state: { status: 'won' } });
    expect(said(controller)).toMatch(/Every card is up, and the game is won\.$/);
    expect([controller.snapshot.phase, controller.pastGames()]).toEqual(['playing', []]);
    controller.actInReview('back-to-played');
    expect(controller.snapshot.review).toMatchObject({ line: 'played', turn: 1, turns: 2 });
  });

  test('stops the clock, and makes a later win one with help', async () => {
    let time = 0;
    const controller = await open({ position: NEARLY_WON, now: () => time });
    controller.send(move(1));
    time += 2000;
    expect((await reviewed(controller)).detail).toMatch(/can still be won/);
    time += 20_000;
    controller.closeReview();
    time += 1000;
    controller.send(move(2));
    expect([controller.snapshot.timeMs, tally(controller).hinted.won]).toEqual([3000, 1]);
  });

  test('hands its win to the hints, and is not searched twice', async () => {
    const { worker, tasks } = listedWorker();
    const controller = await drawnOut({ worker });
    const { finding } = await reviewed(controller);
    controller.closeReview();
    controller.review();
    expect([controller.snapshot.review.finding, tasks.length]).toEqual([finding, 1]);
    controller.closeReview();
    await controller.hint();
    expect(planWins(controller.game.stateAt(4), tasks[1].options.plan)).toBe(true);
  });

  test('"Play from here" is practice, and the game waits', async () => {
    const controller = await drawnOut();
    const { id } = controller.snapshot;
    await reviewed(controller);
    controller.goToTurn(4);
    const { state } = controller.snapshot.review;
    controller.actInReview('play-from-here');
    expect(controller.snapshot).toMatchObject({ review: undefined, practice: true, state, waiting: { length: 1 } });
    const { slot } = controller.snapshot.waiting[0];
    controller.send((await controller.hint()).command);
    expect([controller.snapshot.title, offers(controller)]).toEqual([
      expect.stringMatching(/^Practice: /),
      ['continue-other'],
    ]);
    await followHints(controller);
    expect([counts(controller, 'hard'), controller.snapshot.records.recent]).toEqual([
      { played: 1, won: 0, streak: 0 },
      [],
    ]);
    await controller.continueGame(slot);
    expect(controller.snapshot).toMatchObject({ id, moves: 12, practice: false });
  });

  test('is offered after a win, which it sets beside the solver’s', async () => {
    const controller = await open({ position: NEARLY_WON });
    [move(1, 3), move(3), move(2)].forEach(controller.send);
    expect(offers(controller)).toContain('review');
    expect((await reviewed(controller)).detail).toBe('The solver, which sees every card, takes 2 moves.');
    expect(controller.snapshot.review.finding).toMatch(/near 100%.* You used 3 moves and 1 pass\.$/);
    controller.actInReview('play-out');
    expect(controller.snapshot.review).toMatchObject({ line: 'winning', turn: 0, allMoves: 2, playing: true });
    controller.closeReview();
    expect([offers(controller)[0], tally(controller).unaided.won]).toEqual(['result', 1]);
  });

  test('is offered at a dead end, which is announced with the last useful move', async () => {
    const controller = await open({ position: blocked({ 1: '5C AH' }), rules: 'hard' });
    expect([controller.snapshot.message, controller.snapshot.can.review]).toEqual([undefined, false]);
    controller.send(move(1));
    expect(said(controller)).toContain('Dead end: no useful move is left.');
    expect(offers(controller)).toEqual(['find-way-back', 'review']);
    expect((await reviewed(controller)).detail).toBe('This deal could not be won, however it was played.');
  });

  test('is offered after giving up, and does not mark the next game', async () => {
    const controller = await drawnOut();
    await controller.requestGame({ position: NEARLY_WON, rules: 'standard' });
    controller.answer(0);
    await controller.ready;
    controller.accept('review');
    await until(controller, ({ review }) => review.progress === undefined);
    expect(controller.snapshot.review).toMatchObject({ turns: 12, lastWinnable: 4 });
    controller.closeReview();
    [move(1), move(2)].forEach(controller.send);
    expect(tally(controller).unaided.won).toBe(1);
  });

  test('with assists off waits until the game is over, and so does that of a past game of the same cards', async () => {
    const controller = await drawnOut({ assists: false });
    controller.review();
    expect([controller.snapshot.can.review, controller.snapshot.review]).toEqual([false, undefined]);
    await controller.newGame({ position: SLIP });
    const [past] = controller.snapshot.records.recent;
    controller.review(past);
    expect([controller.snapshot.review, said(controller)]).toEqual([
      undefined,
      expect.stringMatching(/until the game/),
    ]);
    await controller.newGame({ deal: 24 });
    expect((await reviewed(controller, past)).lastWinnable).toBe(4);
  });

  test.each([
    ['the page sends a command', (controller) => controller.game.send(UNDO)],
    ['another game is dealt', (controller) => controller.newGame({ deal: 24 })],
    ['assists are turned off', (controller) => controller.configure({ assists: false })],
    ['the controller is closed', (controller) => controller.close()],
  ])('ends when %s', async (_, act) => {
    const controller = await drawnOut();
    controller.review();
    await act(controller);
    expect(controller.snapshot.review).toBeUndefined();
  });

  test('stands still while the game is paused', async () => {
    const controller = await drawnOut();
    controller.review();
    controller.playThrough(true);
    controller.configure({ paused: true });
    controller.goToTurn(7);
    expect(controller.snapshot.review).toMatchObject({ turn: 0, playing: false });
  });
});

describe('learning from mistakes', () => {
  const note = ({ snapshot }) => snapshot.review.note;
  const judged = async (controller, play) => {
    const before = note(controller);
    controller.send(play);
    await until(controller, ({ review }) => review.note !== before);
  };

  test('explains a wrong play and takes it back, accepts any good one, and changes no record', async () => {
    const controller = await blundered();
    const { state, better } = await reviewed(controller);
    const kept = () => [
      controller.game.save(),
      controller.snapshot.records,
      controller.snapshot.hints,
      controller.snapshot.waiting,
    ];
    const before = kept();
    controller.actInReview('learn');
    expect(controller.snapshot.review).toMatchObject({ retry: 'open', heading: 'Mistake 1 of 1.', better: undefined });

    controller.send(move(1, 2));
    expect([controller.snapshot.message.text, controller.snapshot.review.state]).toEqual([
      expect.stringMatching(/^Only the queen of spades/),
      state,
    ]);
    await judged(controller, BLUNDER);
    expect(note(controller)).toBe('That fills empty column 8. There is a better play. Try again.');
    await until(controller, ({ review }) => !review.state.columns[7].length);

    const other = better.from === 'column-4' ? 'column-5' : 'column-4';
    controller.select(other);
    controller.select('column-8');
    await until(controller, ({ review }) => review.retry === 'solved');
    expect([note(controller), actions(controller)]).toEqual([
      expect.stringMatching(/^Yes!.* last one\.$/),
      ['end-learning'],
    ]);
    controller.actInReview('end-learning');
    expect(controller.snapshot.review).toMatchObject({ retry: undefined, state, note: '' });
    expect(kept()).toEqual(before);
  });

  test('shows the answer as a hint would, and follows it play by play', async () => {
    const better = [move('waste', 5, 1), move('waste', 'foundation-1', 1), DRAW];
    const judgements = [{ kind: 'unfinished' }, { kind: 'worse', drawback: BURIES }];
    const controller = await scripted({ 4: { cost: 0.2, verdict: 'blunder', better } }, { judgements });
    await reviewed(controller);
    controller.actInReview('learn');
    await controller.hint();
    expect(controller.snapshot.review.better).toEqual(better[0]);
    expect(said(controller)).toMatch(/^It was better to move the 6 of spades/);
    await judged(controller, better[0]);
    const { state } = controller.snapshot.review;
    expect(note(controller)).toMatch(/^Good so far\..* Hint: move queen of diamonds/);
    await judged(controller, DRAW);
    await until(controller, ({ review }) => review.better);
    expect(controller.snapshot.review).toMatchObject({ state, better: better[1], retry: 'open' });
  });

  test('shows the answer at once, though a wrong play is still on the table', async () => {
    const judgements = [{ kind: 'worse', drawback: BURIES }];
    const controller = await scripted({ 4: { cost: 0.2, verdict: 'blunder' } }, { judgements });
    const { state } = await reviewed(controller);
    controller.actInReview('learn');
    await judged(controller, DRAW);
    controller.actInReview('show-answer');
    expect(controller.snapshot.review).toMatchObject({ state, better: FAULT.better[0] });
  });

  test('says how much is left, shows the answer from where the player stands, and undoes play by play', async () => {
    const [first, other, up] = [move('waste', 5, 1), move('waste', 7, 1), move('waste', 'foundation-1', 1)];
    const judgements = [
      { kind: 'unfinished', rest: [up, DRAW] },
      { kind: 'unfinished', rest: [up, move('waste', 'foundation-8', 1), DRAW] },
    ];
    const better = [first, up, DRAW];
    const controller = await scripted({ 4: { cost: 0.2, verdict: 'blunder', better } }, { judgements });
    const { state } = await reviewed(controller);
    controller.actInReview('learn');
    await judged(controller, first);
    expect(note(controller)).toBe('Good so far. About 1 play to go.');
    await judged(controller, other);
    expect(note(controller)).toBe('Good so far. About 2 plays to go.');

    const tried = controller.snapshot.review.state;
    await controller.hint();
    expect(controller.snapshot.review).toMatchObject({ state: tried, better: up });

    controller.send(UNDO);
    expect(said(controller)).toMatch(/^Undone: queen of diamonds/);
    controller.actInReview('undo-try');
    expect(controller.snapshot.review).toMatchObject({
      state,
      retry: 'open',
      note: 'Find a better play on the table.',
    });
    expect(actions(controller)).toEqual(['show-answer', 'end-learning']);
  });

  test('goes to each mistake in turn, and past the inaccuracies', async () => {
    const error = (verdict) => ({ cost: 0.1, verdict });
    const controller = await scripted({ 1: error('mistake'), 2: error('inaccuracy'), 4: error('blunder') });
    await reviewed(controller);
    const visited = ['learn', 'next-mistake'].map((action) => {
      controller.actInReview(action);
      return `${controller.snapshot.review.turn} ${said(controller)}`;
    });
    expect(visited).toEqual([
      '1 Mistake 1 of 2. You drew a card. Find a better play on the table. Button after the table: Show the answer.',
      '4 Mistake 2 of 2. You drew a card. Find a better play on the table.',
    ]);
    expect(actions(controller)).toEqual(['show-answer', 'end-learning']);
    controller.goToTurn(6);
    expect(said(controller)).toMatch(/^Back to the review\. /);
    expect(controller.snapshot.review).toMatchObject({ retry: undefined, state: controller.game.stateAt(6) });
  });
});

describe('the chance that a game gave away', () => {
  const costs = (controller) => controller.pastGames().map(({ cost }) => cost);

  test('is kept once the finished game has been reviewed, and its date stays', async () => {
    const storage = storageOf();
    const controller = await blundered({ storage });
    await controller.newGame({ deal: 24 });
    const [past] = controller.pastGames();
    expect(past.cost).toBeUndefined();
    await reviewed(controller, past);
    await controller.flush();
    expect((await open({ storage })).pastGames()).toEqual([{ ...past, cost: 1 }]);
  });

  test('is kept for a win that is still on the table, and that finished itself', async () => {
    const controller = await open({ position: NEARLY_WON });
    controller.send(move(1, 3));
    controller.changeSettings({ autoCollect: true });
    controller.accept('finish');
    await reviewed(controller);
    expect(costs(controller)).toEqual([0]);
  });

  test.each([
    ['just as it was reviewed', [], 1],
    ['after more play', [UNDO], undefined],
  ])('for a game that is given up %s', async (_, commands, cost) => {
    const controller = await blundered();
    await reviewed(controller);
    controller.closeReview();
    commands.forEach(controller.send);
    await controller.newGame({ deal: 24 });
    expect(costs(controller)).toEqual([cost]);
  });
});

test('a graded deal is asked of the solver, and comes with the plan that wins it', async () => {
  const { worker, tasks } = listedWorker();
  const controller = await open({ deal: 24, worker, random: () => 0.25 });
  await controller.requestGame({ deal: 'winnable', grade: 1, rules: 'lucas' });
  await controller.hint();
  expect(tasks[0].options.grade).toBe(1);
  expect(planWins(controller.game.state, tasks.at(-1).options.plan)).toBe(true);
});

test('a player who plays on while a graded deal is looked for keeps that game', async () => {
  const { worker } = listedWorker((task) => {
    controller.send(DRAW);
    return task;
  });
  const controller = await open({ deal: 24, worker });
  await controller.requestGame({ deal: 'winnable', grade: 1, rules: 'lucas' });
  expect([controller.game.deal, controller.snapshot.moves]).toEqual([24, 1]);
});

describe('a past game', () => {
  test.each([[{ deal: 5, rules: 'streets' }], [{ position: SLIP }]])('can be tried again: %j', async (options) => {
    const controller = await open({ deal: 24 });
    await controller.newGame(options);
    const dealt = formatPosition(controller.game.state);
    await draw(controller);
    await controller.newGame({ deal: 6 });
    await controller.tryAgain(controller.snapshot.records.recent[0]);
    expect(formatPosition(controller.game.state)).toBe(dealt);
  });

  test('whose save is damaged gets a message, and no review or link', async () => {
    const controller = await drawnOut();
    await controller.newGame({ deal: 6 });
    const past = { ...controller.snapshot.records.recent[0], save: '{' };
    controller.review(past);
    expect([controller.snapshot.review, controller.share('', past), said(controller)]).toEqual([
      undefined,
      undefined,
      expect.stringMatching(/cannot be reviewed/),
    ]);
  });
});
