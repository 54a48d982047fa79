import { formatRules, parseRules } from 'forty-thieves';
import { clockTime, rulesName, type Best, type Tally, type Words } from 'forty-thieves/controller';
import { ICONS } from '../../dom/icons.js';
import { fill, html, type Child } from '../../dom/nodes.js';
import { costPlot } from '../review/plot.js';
import { backupPage } from './backup.js';
import type { PageBuilder } from './page.js';
import { facts, item, list, pane, select } from './parts.js';
import { pastGamesPage } from './past-games.js';

const NO_GAMES: Tally = { played: 0, streak: 0, bestStreak: 0, unaided: { won: 0 }, hinted: { won: 0 } };

/** One set of rules at a time. Those in play come first, even if they have no records yet. */
export function recordsPage(): PageBuilder {
  let chosen: string | undefined;

  return ({ snapshot: { words, records, state }, controller, go }) => {
    // Another tab may have won a game since.
    if (!chosen) void controller.refresh({ game: false });
    const tallies = { [formatRules(state.rules)]: NO_GAMES, ...records.tallies };
    const all = Object.keys(tallies);
    const names = all.map((rules) => rulesName(words, parseRules(rules)));
    const index = Math.max(0, all.indexOf(chosen ?? ''));
    const [totals, plot, bests] = [html('div'), html('div', 'stack'), html('div')];

    function show(index: number): void {
      const lines = linesOf(words, tallies[(chosen = all[index])]);
      fill(totals, facts('figures', lines.slice(0, 3)));
      fill(plot, costPlot(words, controller.pastGames(), chosen));
      fill(bests, facts('lines', lines.slice(3)));
    }

    show(index);
    const more = list(
      records.recent.length > 0 && item(ICONS.review, words.pastGames, false, () => go(pastGamesPage())),
      item(ICONS.file, words.yourData, false, () => go(backupPage)),
    );
    return {
      title: words.records,
      body: [
        pane(all.length > 1 ? select(words.rules, names, index, show) : html('h3', {}, names[0]), totals, plot),
        pane(bests),
        more,
      ],
      outlastsGame: true,
      watches: ({ records }) => [records],
    };
  };
}

function linesOf(words: Words, tally: Tally): [label: string, ...value: Child[]][] {
  const { played, streak, bestStreak, unaided, hinted } = tally;
  const won = unaided.won + hinted.won;
  const best = (kind: Best, format: (value: number) => string): Child[] => {
    const [plain, helped] = [unaided[kind], hinted[kind]];
    return [
      plain === undefined ? '–' : format(plain),
      helped !== undefined && html('small', {}, words.withHints(format(helped))),
    ];
  };
  const [playedLabel, wonLabel, hintedLabel, rate, streakLabel, bestStreakLabel, time, moves] = words.tally;
  const lines: [string, ...Child[]][] = [
    [playedLabel, `${played}`],
    [wonLabel, `${won}`],
    [rate, played ? words.percent(won / played) : '–'],
    [streakLabel, `${streak}`],
    [bestStreakLabel, `${bestStreak}`],
    [time, ...best('timeMs', clockTime)],
    [moves, ...best('moves', String)],
  ];
  return hinted.won ? [...lines, [hintedLabel, `${hinted.won}`]] : lines;
}
