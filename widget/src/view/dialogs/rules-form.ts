import { FAMILY, formatRules, RULES, type FamilyName, type Rules } from 'forty-thieves';

export const LEVELS = ['easy', 'standard', 'hard', 'custom'] as const;

/** A level of Forty Thieves, another game of the family, or a table that the page has made up. */
export type GameChoice = (typeof LEVELS)[number] | FamilyName | 'own';

/** The choices that lead to a set of rules. */
export interface RulesForm {
  /** The rules that the form began with. */
  readonly inPlay: Rules;
  game: GameChoice;
  runsTogether: boolean;
  /** Of Forty Thieves, which is Relaxed unless the player says otherwise. */
  mode: 'supermove' | 'single';
  /** Of the other games, which keep their own rules unless the player says otherwise. */
  familyMode: 'supermove' | 'single';
  passes: Rules['passes'];
}

export const FAMILY_NAMES = Object.keys(FAMILY) as FamilyName[];

export const isFamilyName = (game: string): game is FamilyName => Object.hasOwn(FAMILY, game);

/** A game of single moves is the same game when it is Relaxed. */
function gameOf(rules: Rules): GameChoice {
  const strict = formatRules({ ...rules, moves: rules.moves === 'runs' ? 'runs' : 'single' });
  const level = LEVELS.find((name) => name === (strict === 'classic' ? 'hard' : strict));
  return (
    level ?? FAMILY_NAMES.find((name) => formatRules(FAMILY[name]) === strict) ?? (rules.variant ? 'own' : 'custom')
  );
}

/** It begins on the rules in play, or else on the first of the games that are `offered`. */
export function rulesForm(rules: Rules, offered: readonly string[]): RulesForm {
  const game = gameOf(rules);
  const isOffered = game === 'own' || offered.includes(isFamilyName(game) ? game : 'forty-thieves');
  const [first] = offered;
  return {
    inPlay: rules,
    game: isOffered ? game : isFamilyName(first) ? first : 'standard',
    runsTogether: rules.moves === 'runs',
    mode: !rules.variant && rules.moves === 'single' ? 'single' : 'supermove',
    familyMode: rules.variant && rules.moves === 'supermove' ? 'supermove' : 'single',
    passes: rules.passes,
  };
}

/** Whether the chosen game moves one card at a time, and so can be Relaxed or Classic. */
export function hasMode({ game, runsTogether }: RulesForm): boolean {
  if (game === 'custom') return !runsTogether;
  return isFamilyName(game) ? FAMILY[game].moves !== 'runs' : game === 'hard';
}

export function rulesIn(form: RulesForm): Rules {
  const { game, mode, familyMode, passes } = form;
  if (game === 'own') return form.inPlay;
  const rules: Rules = game === 'custom' ? { moves: 'runs', passes } : isFamilyName(game) ? FAMILY[game] : RULES[game];
  return hasMode(form) ? { ...rules, moves: rules.variant ? familyMode : mode } : rules;
}
