import { readFileSync } from 'node:fs';
import { createGame, formatPosition, loadGame, parsePosition, RULES } from 'forty-thieves';
import { describe, expect, test } from 'vitest';
import { DRAW, position, REDO, RESTART, text } from '../support/positions.js';
import { error } from './support.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

describe('positions', () => {
  const tidy = formatPosition(createGame({ deal: 1, rules: 'hard' }).state);
  const symbols = (signs) => tidy.replace(/(?<=\b[\dATJQK])[CSHD]\b/g, (suit) => signs['CSHD'.indexOf(suit)]);

  test.each([
    ['lower case', tidy.toLowerCase()],
    ['upper case', tidy.toUpperCase()],
    ['10 for T', tidy.replace(/\bT(?=[CSHD]\b)/g, '10')],
    ['suit symbols', symbols('♣♠♥♦')],
    ['hollow symbols', symbols('♧♤♡♢')],
    ['emoji after a space', symbols([...'♣♠♥♦'].map((sign) => ` ${sign}\uFE0F`))],
    ['commas', tidy.replace(/(?<=[CSHD]) /g, ', ')],
    ['tabs and hard spaces', tidy.replaceAll(' ', ' \t\u00A0')],
    ['full-width letters', tidy.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0))],
    ['CRLF, blank lines and a byte-order mark', `\uFEFF${tidy.replaceAll('\n', '\r\n\r\n')}\r\n`],
    ['comments', `# A puzzle\n${tidy.replaceAll('\n', ' # note: 7H\n')}`],
    ['named columns', tidy.replace(/^(?=\d)/gm, 'Column ')],
  ])('are read with %s', (_, typed) => {
    expect(formatPosition(parsePosition(typed))).toBe(tidy);
  });

  test('the rules argument wins over the text', () => {
    expect(parsePosition(tidy).rules).toEqual(RULES.hard);
    expect(createGame({ position: tidy, rules: 'easy' }).state.rules).toEqual(RULES.easy);
  });

  test('the twin named first has the lower id, in a game too', () => {
    const written = `waste: 7H\n${position({ 1: '7H' }).replace(' 7H 8H', ' 8H')}`;
    const { state } = createGame({ position: written });
    expect([state.waste[0].id, state.columns[0][0].id]).toEqual([32, 84]);
    expect(state).toEqual(parsePosition(written));
  });

  test.each([
    ['1: 7H\n\n2: 7H\n3: 7h', 'Line 4: a third 7 of hearts'],
    ['foundations: 3C 2C\n1: AC', 'Line 2: a third ace of clubs'],
    ['1: 7X', 'Line 1: "7X" is not a card'],
    ['11: 7H', 'Line 1: "11: 7H" must begin with a pile'],
    ['1: 7H\n1: 8H', 'Line 2: a second line for "1:"'],
    ['foundations: - - - - - - - - -', 'Line 1: more than 8 foundations'],
    ['rules: tough', 'Line 1: The rules must be'],
    [tidy.replace('pass: 1', 'pass: 2'), 'Line 5: the pass must be at most 1'],
    [tidy.replace('pass: 1', 'pass: first'), 'Line 5: the pass must be a whole number'],
    [tidy.replace('pass: 1', 'pass: 0x1'), 'Line 5: the pass must be a whole number'],
    [tidy.replace('1: 3D ', '1: '), 'missing 1 of its cards: 3 of diamonds'],
    [undefined, 'must be text'],
  ])('a wrong one names its cause (%#)', (typed, message) => {
    expect(() => parsePosition(typed)).toThrow(error('bad-position', message));
  });
});

describe('saves', () => {
  const save = fixture('save-v1.json');
  const edited = (fields) => JSON.stringify({ ...JSON.parse(save), ...fields });

  test('a frozen version 1 save opens whole', () => {
    const game = loadGame(save);
    expect(formatPosition(game.state)).toBe(fixture('save-v1.position.txt').trim());
    expect(game).toMatchObject({ deal: 24, autoCollect: true, canUndo: true, canRedo: true });
    while (game.send(REDO).ok);
    expect(game.state.status).toBe('won');
    game.send(RESTART);
    expect(game.state).toEqual(createGame({ deal: 24, autoCollect: true }).state);
  });

  test('a frozen version 1 save of a position opens', () => {
    const game = loadGame(fixture('save-v1-position.json'));
    expect([game.deal, text(game.state.columns[1]), game.state.rules]).toEqual([undefined, 'KD QD', RULES.classic]);
  });

  test('survive mail: wrapped lines, CRLF and a byte-order mark', () => {
    expect(loadGame(`\uFEFF${save.replace(/.{60}/g, '$&\r\n')}`).save()).toBe(save.trim());
  });

  test.each(['hard', 'emperor'])('of a %s position survive any wrapping, even in place of a space', (rules) => {
    const saved = createGame({ position: formatPosition(createGame({ deal: 1, rules }).state) }).save();
    for (const wrapped of [saved.replaceAll(' ', '\n'), saved.replace(/.{7}/g, '$&\r\n  ')]) {
      expect(loadGame(wrapped).state).toEqual(loadGame(saved).state);
    }
  });

  test('cut short at any point say so', () => {
    for (let length = 1; length < save.trim().length; length++) {
      expect(() => loadGame(save.slice(0, length))).toThrow(error('save-cut-short', 'cut short'));
    }
  });

  test.each([
    [edited({ version: 3, turns: [] }), 'save-too-new', 'newer version'],
    [edited({ turns: '..ab', undone: 0 }), 'save-illegal', 'Turn 3 of the save is illegal. Only the 4 of diamonds'],
    [edited({ turns: '..ab', undone: 1 }), 'save-illegal', 'Turn 3'],
    [edited({ turns: '.?', undone: 0 }), 'bad-save', 'Turn 2'],
    [edited({ undone: 9999 }), 'bad-save', '"undone"'],
    [edited({ deal: 0 }), 'bad-save', 'The deal must be'],
    [edited({ rules: undefined }), 'bad-save', '"moves"'],
    [edited({ turns: '.'.repeat(100_001) }), 'too-large', '100,000'],
    [save + ' '.repeat(1_000_000), 'too-large', '1 MB'],
    [save.replace('}', ',}'), 'bad-save', 'damaged. It is not JSON'],
    ['', 'bad-save', 'not a Forty Thieves save'],
    ['{"version":1}', 'bad-save', 'not a Forty Thieves save'],
  ])('a wrong one names its cause (%#)', (wrong, code, message) => {
    expect(() => loadGame(wrong)).toThrow(error(code, message));
  });

  test('a game never grows past what can be loaded', () => {
    const game = loadGame(edited({ rules: 'easy', turns: '.'.repeat(100_000), undone: 0 }));
    expect(game.send(DRAW)).toBeRefused('game-too-long');
  });
});
