import { createGame, replay } from 'forty-thieves';
import { expect, test, vi } from 'vitest';
import { DRAW, given, move, REDO, RESTART, text, UNDO } from '../support/positions.js';
import { error } from './support.js';

test('one undo takes back a play with all that it set off', () => {
  const game = given({ 1: 'AH 5S', 2: '6S' }, 'standard', true);
  const before = game.state;
  const { events } = game.send(move(1, 2));
  expect(events.map((event) => event.automatic)).toEqual([false, true]);
  expect(game.send(UNDO).events).toEqual([{ type: 'undone', events }]);
  expect(game.state).toEqual(before);
});

test('what is collected at the deal cannot be undone', () => {
  const game = given({ 1: 'AH' }, 'standard', true);
  expect(text(game.state.foundations[0])).toBe('AH');
  expect(game.send(UNDO)).toBeRefused('nothing-to-undo');
});

test('redo puts back the recorded events, whatever the setting is now', () => {
  const game = given({ 1: 'AH 5S', 2: '6S' }, 'standard', true);
  const played = game.send(move(1, 2));
  game.send(UNDO);
  game.setAutoCollect(false);
  expect(game.send(REDO)).toEqual(played);
});

test('turning collection on moves nothing until the next play', () => {
  const game = given({ 1: 'AH', stock: 'KS' });
  const { state } = game;
  game.setAutoCollect(true);
  expect(game.state).toBe(state);
  expect(game.send(DRAW).events.map(({ type }) => type)).toEqual(['drew', 'moved']);
});

test('restart takes every turn off, redo brings them back, and a new play forgets them', () => {
  const { send } = createGame({ deal: 1 });
  const first = send(DRAW);
  send(DRAW);
  expect(send(RESTART).events[0].events).toHaveLength(2);
  expect(send(REDO)).toEqual(first);
  send(DRAW);
  expect(send(REDO)).toBeRefused('nothing-to-redo');
});

test('a listener that throws is reported, and stops nobody', () => {
  const reported = vi.spyOn(console, 'error').mockImplementation(() => {});
  const game = createGame({ deal: 1 });
  const fault = new Error('a fault in the page');
  const heard = vi.fn();
  game.subscribe(() => {
    throw fault;
  });
  game.subscribe(heard);
  expect(game.send(DRAW).ok).toBe(true);
  expect(heard).toHaveBeenCalledOnce();
  expect(reported).toHaveBeenCalledWith(fault);
  reported.mockRestore();
});

test('when a listener sends, all listeners hear changes in order', () => {
  const game = createGame({ deal: 1 });
  const heard = [];
  game.subscribe(([change]) => change.type === 'drew' && game.send(UNDO));
  const stop = game.subscribe(([change]) => heard.push(change.type));
  game.send(DRAW);
  stop();
  game.send(DRAW);
  expect(heard).toEqual(['drew', 'undone']);
});

test('nothing that a caller is given can change the game', () => {
  const game = createGame({ deal: 1 });
  const { events } = game.send(DRAW);
  const frozen = (value) => Object(value) !== value || (Object.isFrozen(value) && Object.values(value).every(frozen));
  expect(frozen(game.state) && frozen(game.events) && frozen(game.turns)).toBe(true);
  events.length = 0;
  expect(game.events).toHaveLength(2);
});

test('undo and redo by count are one change each, or nothing at all', () => {
  const game = createGame({ deal: 1 });
  const drawn = Array.from({ length: 40 }, () => game.send(DRAW).events);
  const heard = vi.fn();
  game.subscribe(heard);
  expect(game.send({ type: 'undo', count: 41 })).toBeRefused('nothing-to-undo', { count: 41, available: 40 });
  expect(game.send({ type: 'undo', count: 0 })).toBeRefused('bad-command', { field: 'count' });
  expect(game.send({ type: 'undo', count: 30 }).events).toEqual([{ type: 'undone', events: drawn.slice(10).flat() }]);
  expect(game.turns).toEqual(drawn.slice(0, 10));
  expect(game.send({ type: 'redo', count: 31 })).toBeRefused('nothing-to-redo', { count: 31, available: 30 });
  expect(game.send({ type: 'redo', count: 25 }).events).toEqual(drawn.slice(10, 35).flat());
  expect([heard.mock.calls.length, game.state.waste.length]).toEqual([2, 35]);
});

test('stateAt gives the turns that stand, and never those of a line that was left', () => {
  const game = given({ 1: 'AH', 2: '5S' }, 'standard', true);
  const { stateAt, state: dealt } = game;
  for (let turn = 0; turn < 40; turn++) game.send(DRAW);
  game.send({ type: 'undo', count: 35 });
  expect(() => stateAt(6)).toThrow(error('bad-options', 'from 0 to 5'));
  game.send(move(2, 3));
  for (let turn = 0; turn < 40; turn++) game.send(DRAW);
  expect(stateAt(0)).toEqual(dealt);
  expect(text(stateAt(33).columns[2])).toBe('5S');
  expect(stateAt(46)).toBe(game.state);
});

test('a watcher hears every command in order, with the state just after it', () => {
  const game = createGame({ deal: 1 });
  const heard = [];
  game.subscribe(([change]) => change.type === 'drew' && game.send({ type: 'undo', count: 2 }) && game.send(UNDO));
  const stop = game.watch(({ command, result, state }) => heard.push([command.type, result.ok, state.waste.length]));
  game.send(DRAW);
  stop();
  game.send(REDO);
  expect(heard).toEqual([
    ['draw', true, 1],
    ['undo', false, 1],
    ['undo', true, 0],
  ]);
  expect(replay(game.events)).toEqual(game.state);
});
