import { FortyThievesError, RULES, type Rules } from 'forty-thieves';
import { readPasted, rulesName } from 'forty-thieves/controller';
import { button, html, PRIMARY, setAttribute } from '../../dom/nodes.js';
import { createAnnouncer } from '../../output/announcer.js';
import { distinct, gamesOffered, sameRules } from './games.js';
import type { PageBuilder } from './page.js';
import { FOCUSED, select } from './parts.js';
import { troubleWith } from './problems.js';

/** The code of a key that an input method has used. Safari reports it after the composition has ended. */
const INPUT_METHOD_KEY = 229;

/** Takes a deal number, and whatever else a player may have been sent. */
export function dealNumberPage(inPlay: Rules): PageBuilder {
  let [rules, typed] = [inPlay, ''];

  return ({ snapshot: { words }, controller, site }) => {
    const levels = site.games.includes('forty-thieves') ? [RULES.easy, RULES.standard, RULES.hard, RULES.classic] : [];
    const games = distinct([...levels, ...gamesOffered(site), inPlay]);
    const problem = createAnnouncer('outcome problem');
    const field: HTMLInputElement = html('input', {
      ...FOCUSED,
      class: 'field',
      value: typed,
      inputmode: 'numeric',
      autocomplete: 'off',
      'aria-label': words.dealByNumber,
      'aria-describedby': 'paste',
      oninput: () => (typed = field.value),
      // Not a form, which a sandboxed iframe would refuse to submit.
      onkeydown(event: KeyboardEvent) {
        if (event.key !== 'Enter' || event.isComposing || event.keyCode === INPUT_METHOD_KEY) return;
        event.preventDefault();
        void dealTyped();
      },
    });

    function explain(text: string): void {
      setAttribute(field, 'aria-invalid', true);
      field.focus();
      problem.say(text);
    }

    async function dealTyped(): Promise<void> {
      const options = readPasted(words, field.value);
      if (!options) return explain(words.badNumber(field.value.trim().slice(0, 30), Number.MAX_SAFE_INTEGER));
      try {
        await controller.requestGame({ rules, ...options });
      } catch (error) {
        if (!(error instanceof FortyThievesError)) throw error;
        explain(words.badShared[troubleWith(error)]);
      }
    }

    const names = games.map((game) => rulesName(words, game));
    const chosen = games.findIndex((game) => sameRules(game, rules));
    return {
      title: words.dealByNumber,
      body: [
        html('div', {}, field, html('small', { id: 'paste' }, words.pasteText)),
        problem.element,
        games.length > 1 && select(words.game, names, chosen, (index) => (rules = games[index])),
        button(words.dealIt, dealTyped, PRIMARY),
      ],
    };
  };
}
