import { FAMILY, variantOf, type FamilyName, type Rules } from 'forty-thieves';
import { rulesName, type Words } from 'forty-thieves/controller';
import { html, type Child } from '../../dom/nodes.js';
import { gamePicture } from './game-picture.js';
import { FAMILY_NAMES, hasMode, isFamilyName, LEVELS, type GameChoice, type RulesForm } from './rules-form.js';

interface Option<T> {
  readonly value: T;
  readonly label: string;
  readonly detail?: string;
  readonly picture?: Child;
}

/** How hard each game is for a person. It is our judgement, since the solver's shares in docs/family.md see every card. */
const DIFFICULTY: Readonly<Record<FamilyName, 0 | 1 | 2>> = {
  josephine: 1,
  lucas: 0,
  limited: 0,
  'forty-and-eight': 0,
  'napoleons-square': 0,
  'busy-aces': 0,
  streets: 1,
  maria: 2,
  'number-ten': 1,
  'rank-and-file': 1,
  emperor: 2,
  indian: 0,
};

/** Radio buttons for every game and rule set that is `offered`. They write what is chosen into the form. */
export function rulesPicker(words: Words, form: RulesForm, offered: readonly string[]): HTMLElement {
  function radios<Name extends Exclude<keyof RulesForm, 'inPlay'>>(
    name: Name,
    legend: Child,
    options: readonly Option<RulesForm[Name]>[],
  ): HTMLElement {
    const choices = options.map(({ value, label, detail, picture }) => {
      const id = `${name}-${value}`;
      const checked = value === form[name];
      const onchange = (): void => {
        form[name] = value;
        showWhatApplies();
      };
      const input = html('input', {
        ...{ type: 'radio', name, checked, onchange },
        'data-focus': checked && name === 'game',
        'aria-label': label,
        'aria-describedby': detail && id,
      });
      return html('label', 'choice', input, picture, html('span', {}, label, detail && html('small', { id }, detail)));
    });
    return html('fieldset', options[0].detail ? '' : 'inline', legend, ...choices);
  }

  const legend = (text: string, look = ''): HTMLElement => html('legend', look, text);
  const gameOption = (value: GameChoice, rules: Rules, label: string, difficulty = ''): Option<GameChoice> => ({
    value,
    label,
    detail: `${words.gameLine(variantOf(rules), rules)} ${difficulty}`.trim(),
    picture: gamePicture(variantOf(rules)),
  });

  const levels = LEVELS.map((value, index) => ({ value, label: words[value], detail: words.ruleLines[index] }));
  const games = [
    ...(form.game === 'own' ? [gameOption('own', form.inPlay, rulesName(words, form.inPlay))] : []),
    ...FAMILY_NAMES.filter((name) => offered.includes(name)).map((name) =>
      gameOption(name, FAMILY[name], words.games[name], words.difficulty[DIFFICULTY[name]]),
    ),
  ];
  const withLevels = offered.includes('forty-thieves');
  const levelGroup =
    withLevels && radios('game', legend(games.length ? words.games['forty-thieves'] : words.rules), levels);
  const gameGroup = games.length > 0 && radios('game', legend(words.game, withLevels ? 'unseen' : ''), games);
  // Folded away, so that Forty Thieves' own choices stay as near as they were.
  const open = form.game === 'own' || isFamilyName(form.game);
  const others =
    withLevels && gameGroup ? html('details', { open }, html('summary', {}, words.otherGames), gameGroup) : gameGroup;

  const runGroup = radios('runsTogether', legend(words.runs), [
    { value: true, label: words.runsTogether },
    { value: false, label: words.oneAtATime },
  ]);
  const modes: Option<RulesForm['mode']>[] = [
    { value: 'supermove', label: words.relaxed[0], detail: words.relaxed[1] },
    { value: 'single', label: words.classic[0], detail: words.classic[1] },
  ];
  const modeGroup = radios('mode', legend(words.mode), modes);
  const familyModeGroup = radios('familyMode', legend(words.mode), modes);
  // A page may have set a number of passes that is not on offer.
  const passCounts = [...new Set([1, 2, 4, form.inPlay.passes, 'unlimited' as const])];
  const passGroup = radios(
    'passes',
    legend(words.passes),
    passCounts.map((value) => ({ value, label: value === 'unlimited' ? words.unlimited : `${value}` })),
  );

  function showWhatApplies(): void {
    runGroup.hidden = passGroup.hidden = form.game !== 'custom';
    modeGroup.hidden = !hasMode(form) || isFamilyName(form.game);
    familyModeGroup.hidden = !hasMode(form) || !isFamilyName(form.game);
  }

  showWhatApplies();
  return html('div', 'picker', levelGroup, runGroup, modeGroup, passGroup, others, familyModeGroup);
}
