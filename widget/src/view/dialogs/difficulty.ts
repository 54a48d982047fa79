import { RULES, type Rules } from 'forty-thieves';
import { rulesName } from 'forty-thieves/controller';
import { button, fill, html, PRIMARY, setAttribute } from '../../dom/nodes.js';
import { deal, familyNameOf, GRADES, sameGame, type GameChoice } from './games.js';
import type { PageBuilder } from './page.js';
import { pane, segments, toggle, type Option } from './parts.js';

const LEVELS = ['easy', 'standard', 'hard', 'custom'] as const;

/** The rules and the grade of a deal. Only Forty Thieves has levels, and rules that the player mixes. */
export function difficultyPage(choice: GameChoice): PageBuilder {
  const { passes } = choice.rules;
  const isFortyThieves = !choice.rules.variant && !familyNameOf(choice.rules);
  let level = LEVELS.find((name) => name === 'custom' || sameGame(RULES[name], choice.rules));

  return (context) => {
    const { snapshot, controller, site } = context;
    const { words, settings } = snapshot;
    const hasLevels = isFortyThieves && site.games.includes('forty-thieves');
    const change = (rules: Partial<Rules>): unknown => (choice.rules = { ...choice.rules, ...rules });
    const finePoints = html('div', 'stack');

    function showFinePoints(): void {
      const { rules } = choice;
      const mixed = hasLevels && level === 'custom';
      const ways: Option<Rules['moves']>[] = [
        ['runs', words.runsTogether],
        ['supermove', ...words.relaxed],
        ['single', ...words.classic],
      ];
      // A page may have set a number of passes that is not on offer.
      const counts = [...new Set([1, 2, 4, passes, 'unlimited' as const])].map((count): Option<Rules['passes']> => [
        count,
        count === 'unlimited' ? words.unlimited : `${count}`,
      ]);
      fill(
        finePoints,
        (mixed || rules.moves !== 'runs') &&
          segments(words.runs, ways.slice(mixed ? 0 : 1), rules.moves, (moves) => change({ moves })),
        mixed && segments(words.passes, counts, rules.passes, (passes) => change({ passes })),
      );
    }

    const levels =
      hasLevels &&
      segments(
        words.rules,
        LEVELS.map((name, index) => [name, words[name], words.ruleLines[index]]),
        level,
        (chosen) => {
          level = chosen;
          if (chosen && chosen !== 'custom') choice.rules = RULES[chosen];
          showFinePoints();
        },
      );
    const grades = segments<GameChoice['grade']>(
      words.gradedDeal,
      [
        [undefined, words.anyGrade],
        ...GRADES.map((name, index) => [(index + 1) as 1 | 2 | 3, words.grades[name], words.gradesText] as const),
      ],
      choice.grade,
      (grade) => (choice.grade = grade),
    );
    grades.hidden = !settings.winnableOnly;
    const winnable = toggle(words.winnableOnly, settings.winnableOnly, (winnableOnly) => {
      grades.hidden = !winnableOnly;
      controller.changeSettings({ winnableOnly });
    });
    showFinePoints();

    const body = [
      pane(levels || html('h3', 'lead', rulesName(words, choice.rules)), finePoints),
      pane(
        winnable,
        grades,
        button(words.dealIt, () => deal(context, choice), PRIMARY),
      ),
    ];
    const controls = body.flatMap((part) => [...part.querySelectorAll('input:checked, button')]);
    setAttribute(controls[0], 'data-focus', true);
    return { title: words.chooseDifficulty, body };
  };
}
