// The games that the dialogs offer, and dealing one.
import { FAMILY, formatRules, RULES, type FamilyName, type Rules } from 'forty-thieves';
import { rulesName, type NewGameOptions } from 'forty-thieves/controller';
import { button, PRIMARY } from '../../dom/nodes.js';
import type { SiteChoices } from './names.js';
import type { PageContext } from './page.js';
import { FOCUSED, withDetail } from './parts.js';

/** What a new deal is dealt by. */
export interface GameChoice {
  rules: Rules;
  grade?: NewGameOptions['grade'];
}

export const GRADES = ['gentle', 'medium', 'tough'] as const;

export const sameRules = (one: Rules, other: Rules): boolean => formatRules(one) === formatRules(other);

/** A game of single moves is the same game when it is Relaxed. */
export const sameGame = (one: Rules, other: Rules): boolean => sameRules(strict(one), strict(other));

const strict = (rules: Rules): Rules => (rules.moves === 'supermove' ? { ...rules, moves: 'single' } : rules);

export const familyNameOf = (rules: Rules): FamilyName | undefined =>
  (Object.keys(FAMILY) as FamilyName[]).find((name) => sameGame(FAMILY[name], rules));

/** One set of rules for each game on offer, the page's own first. */
export function gamesOffered({ games, ownGames, pageRules }: SiteChoices): Rules[] {
  const withFortyThieves = games.includes('forty-thieves');
  const listed = [
    ...(withFortyThieves ? [RULES.standard] : []),
    ...games.flatMap((name) => FAMILY[name as FamilyName] ?? []),
  ];
  const known = [...listed, ...(withFortyThieves ? [RULES.easy, RULES.hard] : [])];
  const unlisted = pageRules && !known.some((rules) => sameGame(rules, pageRules)) ? [pageRules] : [];
  return distinct([...unlisted, ...ownGames, ...listed]);
}

export const distinct = (games: readonly Rules[]): Rules[] => [
  ...new Map(games.map((rules) => [formatRules(rules), rules])).values(),
];

/** The game on the table, unless it came by a link and the page does not offer it. */
export function lastChoice({ snapshot, site }: PageContext): GameChoice {
  const {
    grade,
    state: { rules },
  } = snapshot;
  const offered = gamesOffered(site);
  const name = familyNameOf(rules) ?? (rules.variant ? undefined : 'forty-thieves');
  const isOffered = !name || site.games.includes(name) || offered.some((game) => sameGame(game, rules));
  return isOffered ? { rules, grade } : { rules: offered[0] };
}

/** The dialog stays until the game is there, so that Cancel on a question can lead back to it. */
export function deal({ controller }: PageContext, { rules, grade }: GameChoice): Promise<void> {
  const { winnableOnly } = controller.snapshot.settings;
  return controller.requestGame(winnableOnly ? { deal: 'winnable', rules, grade } : { deal: 'random', rules });
}

/** The button that deals another game like the last. */
export function dealAgainButton(context: PageContext): HTMLElement {
  const { words, settings } = context.snapshot;
  const choice = lastChoice(context);
  const name = rulesName(words, choice.rules);
  const detail =
    choice.grade && settings.winnableOnly ? words.title(name, words.grades[GRADES[choice.grade - 1]]) : name;
  return button(withDetail(words.randomDeal, detail), () => deal(context, choice), {
    ...PRIMARY,
    ...FOCUSED,
  });
}
