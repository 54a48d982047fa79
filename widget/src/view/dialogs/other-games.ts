import { RULES, variantOf, type FamilyName, type Rules } from 'forty-thieves';
import { rulesName } from 'forty-thieves/controller';
import { html, setAttribute } from '../../dom/nodes.js';
import { gamePicture } from './game-picture.js';
import { deal, familyNameOf, gamesOffered, sameRules } from './games.js';
import type { Page, PageContext } from './page.js';
import { item } from './parts.js';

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

/** Each game is dealt as soon as it is chosen. */
export function otherGamesPage(context: PageContext): Page {
  const { words } = context.snapshot;

  function line(rules: Rules, index: number): HTMLElement {
    const [name, variant] = [familyNameOf(rules), variantOf(rules)];
    const title =
      sameRules(rules, RULES.standard) && !words.titles?.standard
        ? words.games['forty-thieves']
        : rulesName(words, rules);
    const detail = `${words.gameLine(variant, rules)} ${name ? words.difficulty[DIFFICULTY[name]] : ''}`;
    const game = item(gamePicture(variant), title, detail, () => deal(context, { rules }));
    setAttribute(game, 'data-focus', !index);
    return game;
  }

  return {
    title: words.otherGames,
    body: [html('div', 'list games', ...gamesOffered(context.site).map(line))],
    look: 'broad',
  };
}
