import { formatRules, parseRules } from 'forty-thieves';
import { clockTime, rulesName, type Words, type Best, type Snapshot, type Tally } from 'forty-thieves/controller';
import { button, html } from '../../dom/nodes.js';
import { backupSection, type BackupActions } from './backup.js';
import { facts, page, section, type Page } from './parts.js';
import { pastGamesSection, type PastGameActions } from './past-games.js';

/** What outlasts a redrawing of the records. */
export interface RecordsForm {
  /** How the last export or import went. */
  outcome: ((words: Words) => string) | undefined;
}

export interface RecordsActions extends Omit<BackupActions, 'report'> {
  readonly past: PastGameActions;
  askToReset(): void;
  redraw(): void;
}

const NO_GAMES: Tally = { played: 0, streak: 0, bestStreak: 0, unaided: { won: 0 }, hinted: { won: 0 } };

/** The rules in play come first, even if they have no records yet. */
export function recordsPage(
  { words, records, state, today }: Snapshot,
  form: RecordsForm,
  actions: RecordsActions,
): Page {
  const sections = Object.entries({ [formatRules(state.rules)]: NO_GAMES, ...records.tallies }).map(([rules, tally]) =>
    section(rulesName(words, parseRules(rules)), tallyFacts(words, tally)),
  );
  const report: BackupActions['report'] = (outcome) => {
    form.outcome = outcome;
    actions.redraw();
  };
  return page(
    words.records,
    form.outcome && html('p', 'lead problem', form.outcome(words)),
    ...sections,
    records.recent.length > 0 && pastGamesSection(words, records.recent, actions.past),
    backupSection(words, today, { ...actions, report }),
    html('div', 'row', button(words.reset, actions.askToReset)),
  );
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
