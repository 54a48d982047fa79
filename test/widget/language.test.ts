import { registerLocale } from 'forty-thieves/widget';
import { expect, test } from 'vitest';
import { languageOf } from '../../widget/src/adapters/language.js';

for (const tag of ['zh-Hant-HK', 'zh', 'zh-Hant', 'es-MX', 'es', 'sr', 'he', 'ckb', 'dv', 'pa', 'pa-Arab', 'x-pirate'])
  registerLocale(tag, { hint: tag });

function chosenFor(lang) {
  const element = document.createElement('div');
  element.lang = lang;
  return languageOf(element);
}

test.each([
  ['zh-CN', ['zh']],
  ['zh-Hans-TW', ['zh']],
  ['zh-TW', ['zh-Hant']],
  ['zh_HK', ['zh-Hant', 'zh-Hant-HK']],
  ['es-MX-u-nu-latn', ['es', 'es-MX']],
  ['es-AR', ['es']],
  ['es', ['es']],
  ['sr-Latn', []],
  ['iw', ['he']],
  ['x-pirate', ['x-pirate']],
  ['not a language', []],
])('lang="%s" takes the words of %j', (lang, tags) => {
  expect(chosenFor(lang).catalogues.map(({ hint }) => hint)).toEqual(tags);
});

test('the direction is that of the words on show', () => {
  const tags = ['he', 'ckb', 'dv', 'pa-PK', 'pa', 'es', 'fa'];
  expect(tags.filter((tag) => chosenFor(tag).rightToLeft)).toEqual(['he', 'ckb', 'dv', 'pa-PK']);
});
