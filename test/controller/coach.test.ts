import { createGame, decide, formatPosition, legalMoves } from 'forty-thieves';
import { serveSolver } from 'forty-thieves/controller';
import { planWins, review } from 'forty-thieves/solver';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DRAW, FULL, move, NEARLY_WON, position, UNDO } from '../support/positions.js';
import { LATER_SLIP, SLIP } from '../support/slips.js';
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
    expect(Object.keys(tasks[0].options).sort()).toEqual(['plan', 'work']);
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
  test('names the move that lost, and stands before it with the better one', async () => {
    const controller = await drawnOut();
    const shown = await reviewed(controller);
    expect(shown).toMatchObject({ turn: 4, turns: 12, lastWinnable: 4, firstLost: 5, outlook: 'winnable' });
    expect(shown.finding).toBe('The win slipped away at move 5.');
    expect(shown.state).toEqual(controller.game.stateAt(4));
    expect(decide(shown.state, shown.better).ok).toBe(true);
    expect(said(controller)).toBe(`${shown.finding} ${shown.detail}`);
    expect(actions(controller)).toEqual(['show-better', 'play-out', 'play-from-here']);
  });

  test.each([
    [{ cause: 'mistake' }, /^You drew a card\. A mistake: .* It was better to move the /],
    [{ cause: 'luck' }, /^You drew a card\. Bad luck: .* The way to win was to move the /],
    [{ cause: 'luck', unsure: true }, /^You drew a card\. Perhaps bad luck: no win was found .* The way to win was /],
  ])('tells %o as the solver judges it', async (slip, words) => {
    const game = createGame({ position: SLIP });
    while (game.send(DRAW).ok);
    const found = review(game, { work: 100_000 });
    const answer = { ...found, slip: { ...slip, command: found.line[0], line: found.line } };
    const worker = { terminate() {}, postMessage: ({ id }) => worker.onmessage({ data: { id, answer } }) };
    expect((await reviewed(await drawnOut({ worker: () => worker }))).detail).toMatch(words);
  });

  test('looks longer at luck that is in doubt, and takes the new verdict', async () => {
    const game = createGame({ position: SLIP });
    while (game.send(DRAW).ok);
    const found = review(game, { work: 100_000 });
    const answers = [{ cause: 'luck', unsure: true }, { cause: 'luck' }].map((slip) => ({ ...found, slip }));
    const worker = {
      terminate() {},
      postMessage: ({ id, task }) => task && worker.onmessage({ data: { id, answer: answers.shift() } }),
    };
    const controller = await drawnOut({ worker: () => worker });
    await reviewed(controller);
    expect(actions(controller)).toContain('look-longer');
    controller.actInReview('look-longer');
    await until(controller, ({ review }) => review.progress === undefined);
    expect(controller.snapshot.review.detail).toContain('Bad luck:');
    expect(actions(controller)).not.toContain('look-longer');
  });

  test('counts moves as the status does, with the cards that went up by themselves', async () => {
    const controller = await drawnOut({ position: LATER_SLIP, autoCollect: true });
    const { turn, moves, allMoves, finding } = await reviewed(controller);
    expect([turn, moves, allMoves]).toEqual([9, 11, controller.snapshot.moves]);
    expect(finding).toBe('The win slipped away at move 12.');
  });

  test('says "no win found" without proof, and can look longer', async () => {
    const { worker, tasks } = listedWorker((task) => (tasks.length > 1 ? task : feeble(task)));
    const controller = await drawnOut({ worker });
    expect(await reviewed(controller)).toMatchObject({ finding: 'No win found, even from the deal.' });
    controller.actInReview('look-longer');
    await until(controller, ({ review }) => review.progress === undefined);
    expect(controller.snapshot.review.finding).toBe('The win slipped away at move 5.');
  });

  test('shows findings while it looks, and keeps them when it is stopped', async () => {
    const controller = await drawnOut({ position: LATER_SLIP, worker: listedWorker().worker });
    controller.review();
    expect(controller.snapshot.review).toMatchObject({ progress: 0, outlook: 'thinking' });
    let whileLooking;
    controller.subscribe(() => {
      const { review } = controller.snapshot;
      if (whileLooking || review.lastWinnable === undefined) return;
      whileLooking = review;
      controller.actInReview('stop-looking');
    });
    await until(controller, ({ review }) => review.progress === undefined);
    expect(whileLooking.detail).toMatch(/could (still )?be won/);
    expect(controller.snapshot.review.lastWinnable).toBe(whileLooking.lastWinnable);
    expect(actions(controller)).toContain('look-longer');
  });

  test('is stepped through by ear, and changes nothing in the game', async () => {
    const controller = await drawnOut();
    const [game, save] = [controller.game, controller.game.save()];
    await reviewed(controller);
    controller.heard.happenings.length = 0;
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
    const controller = await drawnOut();
    const { better } = await reviewed(controller);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    controller.goToTurn(0);
    controller.playThrough(true);
    vi.advanceTimersByTime(60_000);
    expect(controller.snapshot.review).toMatchObject({ turn: 4, playing: false, better });

    controller.actInReview('play-out');
    vi.advanceTimersByTime(400);
    expect(controller.snapshot.review.changes[0]).toMatchObject({ type: 'moved', from: better.from });
    vi.advanceTimersByTime(120_000);
    expect(controller.snapshot.review).toMatchObject({ line: 'winning', playing: false, state: { status: 'won' } });
    expect([controller.snapshot.phase, counts(controller, 'hard').won]).toEqual(['playing', 0]);
    controller.actInReview('back-to-played');
    expect(controller.snapshot.review).toMatchObject({ line: 'played', turn: 4, turns: 12 });
  });

  test('stops the clock, and makes a later win one with help', async () => {
    let time = 0;
    const controller = await open({ position: NEARLY_WON, now: () => time });
    controller.send(move(1));
    time += 2000;
    expect((await reviewed(controller)).finding).toMatch(/can still be won/);
    time += 20_000;
    controller.closeReview();
    time += 1000;
    controller.send(move(2));
    expect([controller.snapshot.timeMs, tally(controller).hinted.won]).toEqual([3000, 1]);
  });

  test('hands its win to the hints, and is not searched twice', async () => {
    const { worker, tasks } = listedWorker();
    const controller = await drawnOut({ worker });
    const { state, finding } = await reviewed(controller);
    controller.closeReview();
    controller.review();
    expect([controller.snapshot.review.finding, tasks.length]).toEqual([finding, 1]);
    controller.closeReview();
    await controller.hint();
    expect(planWins(state, tasks[1].options.plan)).toBe(true);
  });

  test('"Play from here" is practice, and the game waits', async () => {
    const controller = await drawnOut();
    const { id } = controller.snapshot;
    const { state } = await reviewed(controller);
    controller.actInReview('play-from-here');
    expect(controller.snapshot).toMatchObject({ review: undefined, practice: true, state, waiting: { length: 1 } });
    const { slot } = controller.snapshot.waiting[0];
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
    expect(await reviewed(controller)).toMatchObject({
      finding: 'You won in 3 moves!',
      detail: 'The solver, which sees every card, takes 2 moves.',
    });
    controller.closeReview();
    expect([offers(controller)[0], tally(controller).unaided.won]).toEqual(['result', 1]);
  });

  test('is offered at a dead end, which is announced with the last useful move', async () => {
    const controller = await open({ position: blocked({ 1: '5C AH' }), rules: 'hard' });
    expect([controller.snapshot.message, controller.snapshot.can.review]).toEqual([undefined, false]);
    controller.send(move(1));
    expect(said(controller)).toContain('Dead end: no useful move is left.');
    expect(offers(controller)).toEqual(['find-way-back', 'review']);
    expect((await reviewed(controller)).finding).toBe('This deal could not be won, however it was played.');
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
