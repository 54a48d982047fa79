import { formatRules, RULES, type Rules } from 'forty-thieves';
import { html } from '../../dom/nodes.js';
import type { Words } from '../../locales/words.js';

type Option<T> = readonly [value: T, label: string, detail?: string];

const LEVELS = ['easy', 'standard', 'hard', 'custom'] as const;

/** Radio buttons for every rule set, and a function that gives the one that is chosen. */
export function rulesPicker(words: Words, rules: Rules): [element: HTMLElement, chosen: () => Rules] {
  const name = formatRules(rules).replace('classic', 'hard');
  let level = LEVELS.find((level) => level === name) ?? 'custom';
  let together = rules.moves === 'runs';
  let mode: Rules['moves'] = together ? 'supermove' : rules.moves;
  let { passes } = rules;

  function radios<T>(
    legend: string,
    chosen: T,
    options: readonly Option<T>[],
    choose: (value: T) => void,
  ): HTMLElement {
    const choices = options.map(([value, label, detail]) => {
      const id = `${legend}-${value}`.replace(/\s/g, '');
      const onchange = (): void => {
        choose(value);
        showWhatApplies();
      };
      const input = html('input', {
        type: 'radio',
        name: legend,
        checked: value === chosen,
        'data-focus': value === level,
        'aria-label': label,
        'aria-describedby': detail && id,
        onchange,
      });
      return html('label', 'choice', input, html('span', {}, label, detail && html('small', { id }, detail)));
    });
    return html('fieldset', options[0][2] ? '' : 'inline', html('legend', {}, legend), ...choices);
  }

  const levelOptions = LEVELS.map((level, index): Option<typeof level> => [
    level,
    words[level],
    words.ruleLines[index],
  ]);
  const runOptions: Option<boolean>[] = [
    [true, words.runsTogether],
    [false, words.oneAtATime],
  ];
  const modeOptions: Option<Rules['moves']>[] = [
    ['supermove', ...words.relaxed],
    ['single', ...words.classic],
  ];
  // A page may have set a number of passes that is not on offer.
  const passOptions = [...new Set([1, 2, 4, passes, 'unlimited' as const])].map((count): Option<Rules['passes']> => [
    count,
    count === 'unlimited' ? words.unlimited : `${count}`,
  ]);
  const levelGroup = radios(words.rules, level, levelOptions, (value) => (level = value));
  const runGroup = radios(words.runs, together, runOptions, (value) => (together = value));
  const modeGroup = radios(words.mode, mode, modeOptions, (value) => (mode = value));
  const passGroup = radios(words.passes, passes, passOptions, (value) => (passes = value));

  function showWhatApplies(): void {
    runGroup.hidden = passGroup.hidden = level !== 'custom';
    modeGroup.hidden = level !== 'hard' && (level !== 'custom' || together);
  }

  function chosen(): Rules {
    if (level === 'custom') return { moves: together ? 'runs' : mode, passes };
    return level === 'hard' ? { ...RULES.hard, moves: mode } : RULES[level];
  }

  showWhatApplies();
  return [html('div', {}, levelGroup, runGroup, modeGroup, passGroup), chosen];
}
