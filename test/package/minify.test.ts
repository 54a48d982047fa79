// The steps of the build that are our own must not change what code does.
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { arrows } from '../../build/arrows.mjs';
import { SHORT_NAMES } from '../../build/private-names.mjs';
import { rename } from '../../build/rename.mjs';

const many = Array.from({ length: 400 }, (_, index) => `long${index}`);

const PROGRAMS = {
  'a call before the declaration':
    'let first=early();function early(){return late()+1}function late(){return 2}return first',
  'a call through a closure': 'let later=()=>last();let value=later();function last(){return 3}return value',
  'a call through an earlier function':
    'function outer(){return inner()}let value=outer();function inner(){return 4}return value',
  'a declaration after the return': 'return twice(2);function twice(number){return 2*number}',
  'this and arguments': 'function own(){return(()=>this.size)()+arguments.length}return own.call({size:5},0,0)',
  'this in an arrow alone': 'return{size:1,own:function(){return(()=>this.size)()}}.own()',
  'methods and generators':
    'function*count(){yield 1}return[...count(),{get one(){return 1}}.one,{two(){return 2}}.two()]',
  'a named expression': 'return function down(steps){return steps&&1+down(steps-1)}(3)',
  'an expression that is called at once': 'return function(base,step=(1)){return base+step}(1)',
  shorthands: 'let width=1,{height,depth=3}={height:2};return{width,height,depth}',
  shadows: 'let outer=1;{let inner=outer+1;{let outer=inner*5;inner+=outer}outer+=inner}return outer',
  'a class that names itself': 'class Pile{static empty(){return new Pile}size=7}return Pile.empty().size',
  'a global with a short name': 'let local=1;return local+e',
  'more variables than letters': `let ${many.map((name, index) => `${name}=${index}`)};return[${many}]`,
};

describe.each([arrows(), rename()])('$name', ({ renderChunk }) => {
  test.each(Object.entries(PROGRAMS))('keeps the meaning of %s', (_, body) => {
    const code = `(()=>{"use strict";${body}})()`;
    const result = (program) => JSON.stringify(runInNewContext(program, { e: 10 }));
    expect(result(renderChunk(code).code)).toBe(result(code));
  });
});

test('each step does its work', () => {
  const code = '(()=>{function twice(number){return 2*number}twice(1)})()';
  expect(arrows().renderChunk(code).code).toBe('(()=>{let twice=(number)=>{return 2*number};twice(1)})()');
  expect(rename().renderChunk(code).code).not.toMatch(/twice|number/);
});

test('no property that the build shortens is part of the public API, such as a word that a site may translate', () => {
  const types = ['index', 'solver', 'widget'].map((entry) => readFileSync(`dist/${entry}.d.ts`, 'utf8')).join('');
  const isPublic = (name) => new RegExp(`(^|[{;]) *(readonly )?${name}\\??[:(]`, 'm').test(types);
  expect(['dealWinnable', 'canUndo', 'plan'].every(isPublic)).toBe(true);
  expect([...SHORT_NAMES.keys()].filter(isPublic)).toEqual([]);
});
