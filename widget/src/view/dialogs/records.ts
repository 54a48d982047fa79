import { formatRules, parseRules, type Rules } from 'forty-thieves';
import { button, html } from '../../dom/nodes.js';
import type { Words } from '../../locales/words.js';
import { clockTime, rulesName } from '../../speech/names.js';
import { emptyTally, type Best, type Records, type Tally } from '../../storage/records.js';
import { facts, type Page } from './dialog.js';

/** The rules in play come first, even if they have no records yet. */
export function recordsPage(words: Words, { tallies }: Records, inPlay: Rules, reset: () => void): Page {
  const sections = Object.entries({ [formatRules(inPlay)]: emptyTally(), ...tallies }).map(([rules, tally]) =>
    html('section', {}, html('h3', {}, rulesName(words, parseRules(rules))), tallyFacts(words, tally)),
  );
  return [words.records, ...sections, html('div', 'row', button(words.reset, reset))];
}

function tallyFacts(words: Words, { played, streak, bestStreak, unaided, hinted }: Tally): HTMLElement {
  const won = unaided.won + hinted.won;
  const best = (kind: Best, format: (value: number) => string): (string | HTMLElement)[] => {
    const [plain, helped] = [unaided[kind], hinted[kind]];
    const shown = [plain === undefined ? '–' : format(plain)];
    return helped === undefined ? shown : [...shown, html('small', {}, words.withHints(format(helped)))];
  };
  const counts = [played, won, hinted.won, played ? words.percent(won / played) : '–', streak, bestStreak];
  const values = [...counts.map((count) => [`${count}`]), best('timeMs', clockTime), best('moves', String)];
  return facts(
    'figures',
    words.tally.map((label, index) => [label, ...values[index]]),
  );
}
