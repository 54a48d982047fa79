import { loadGame, type GameEvent } from 'forty-thieves';
import type { Line, Version } from './entries.js';

/** Whether one version has every command that the other has. */
export const includes = (one: Version, other: Version): boolean =>
  Object.entries(other).every(([writer, count]) => one[writer] >= count);

const COUNTS = ['hints', 'undos', 'timeMs'] as const;
const FLAGS = ['aided', 'played'] as const;

type Counts = Pick<Line, (typeof COUNTS | typeof FLAGS)[number]>;

/** No hint or second is lost between two tabs. */
export const mergeCounts = (one: Counts, other: Counts): Counts => ({
  hints: Math.max(one.hints, other.hints),
  undos: Math.max(one.undos, other.undos),
  timeMs: Math.max(one.timeMs, other.timeMs),
  aided: one.aided || other.aided,
  played: one.played || other.played,
});

const latestFirst = (one: Line, other: Line): number => other.at - one.at || (one.id < other.id ? 1 : -1);

/** Whether one line of a game has all that another has, so that the other may be deleted. */
export function supersedes(one: Line, other: Line): boolean {
  const hasAll = (a: Line, b: Line): boolean =>
    includes(a.version, b.version) &&
    COUNTS.every((name) => a[name] >= b[name]) &&
    FLAGS.every((name) => a[name] || !b[name]);
  return hasAll(one, other) && (!hasAll(other, one) || latestFirst(one, other) < 0);
}

/**
 * The ways in which one game has gone, each with the counts of all. A line that another has come through is left out,
 * but stays stored until the other is played on: that one's writer may not have seen it, and may yet undo.
 */
function waysOf(lines: readonly Line[]): Line[] {
  if (lines.length === 1) return [...lines];
  const counts = lines.reduce<Counts>(mergeCounts, lines[0]);
  const longestFirst = lines
    .filter((line) => !lines.some(({ version }) => includes(version, line.version) && !includes(line.version, version)))
    .sort((one, other) => other.moves - one.moves || latestFirst(one, other));
  const ways = new Map<Line, Version>();
  for (const line of longestFirst) {
    const way = [...ways.keys()].find((way) => includes(way.version, line.version) || comesThrough(way, line)) ?? line;
    ways.set(way, mergeVersions(ways.get(way) ?? {}, line.version));
  }
  return [...ways].map(([way, version]) => ({ ...way, ...counts, version }));
}

function mergeVersions(one: Version, other: Version): Version {
  const later = Object.entries(other).filter(([writer, count]) => !(one[writer] >= count));
  return { ...one, ...Object.fromEntries(later) };
}

/** Each line is replayed once, though it is compared with every other. */
const replayed = new WeakMap<Line, string>();

const eventText = (event: GameEvent): string =>
  event.type === 'moved' ? `${event.from} ${event.to} ${event.cards.length}` : event.type;

const turnText = (events: readonly GameEvent[]): string => `${events.map(eventText).join()};`;

function turnsOf(line: Line): string {
  const text = replayed.get(line) ?? loadGame(line.save).turns.map(turnText).join('');
  replayed.set(line, text);
  return text;
}

const comesThrough = (one: Line, other: Line): boolean => turnsOf(one).startsWith(turnsOf(other));

/** The games in progress, the latest first. Each item of `games` is the lines of one. */
export const inProgress = (games: Iterable<readonly Line[]>): Line[] => [...games].flatMap(waysOf).sort(latestFirst);
