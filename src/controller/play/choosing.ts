// The ways to ask for another game: the page's, which asks nothing, and the player's, which asks before anything is lost.
import { formatPosition, FortyThievesError, loadGame, type Game } from 'forty-thieves';
import { newId } from '../base/ports.js';
import { addDays } from '../game/dates.js';
import { hasSharedLink } from '../game/links.js';
import { readNewGame, type NewGameOptions, type Request } from '../game/request.js';
import { fromTheStart, isAtStake, nameOf, newRound } from '../game/round.js';
import type { PastGame } from '../records/history.js';
import { gameTitle } from '../speech/names.js';
import type { Table } from './table.js';

function readOptions(table: Table, options: NewGameOptions): Request {
  const request = readNewGame(options, table.dealer.page.request);
  const { start, shared } = request;
  // A link may come from where it is tomorrow already, but wins no day that is further off.
  if (!shared || start.kind !== 'daily' || !start.date || start.date <= addDays(table.today, 1)) return request;
  return { start: { kind: 'number', deal: start.date.replaceAll('-', '') }, shared };
}

function deal(table: Table, request: Request, options: NewGameOptions, byPage: boolean): Promise<void> {
  const resumes = request.start.kind === 'daily' || (!byPage && !!request.shared) || hasSharedLink(options.save ?? '');
  table.publisher.step(() => table.session && table.voice.clear());
  const { wishes, session } = table;
  const dealing = wishes.make((signal) => table.dealer.deal(request, { byPage, resumes }, signal));
  if (byPage || request.start.kind !== 'winnable' || !session) return dealing;
  // The search may take seconds, and a player who plays on meanwhile must not lose that game to it.
  const { latest } = wishes;
  return dealing.finally(session.round.game.subscribe(() => latest.aborted || wishes.drop()));
}

/** Resolves to the last game that is asked for, if several are at once. */
export async function newGame(table: Table, options: NewGameOptions): Promise<Game> {
  let request: Request;
  try {
    request = readOptions(table, options);
  } catch (error) {
    if (error instanceof FortyThievesError) {
      table.publisher.step(() => table.publisher.report({ type: 'error', detail: { error } }));
    }
    throw error;
  }
  await deal(table, request, options, true);
  if (!table.session) throw new Error('No game was dealt.');
  return table.session.round.game;
}

export async function requestGame(table: Table, options: NewGameOptions): Promise<void> {
  const request = readOptions(table, options);
  const { start, shared } = request;
  const { latest } = table.wishes;
  const lost = await table.dealer.atStake(request);
  if (latest.aborted) return table.wishes.granted();
  const round = table.session?.round;
  const isHere = start.kind === 'daily' && (start.date ?? table.today) === round?.date;
  const leaves = round && isAtStake(round) && !isHere && !shared;
  const accept = (): Promise<void> => deal(table, request, options, false);
  if (!lost.length && !leaves) return accept();
  table.publisher.step(() =>
    table.voice.ask({
      kind: 'leave',
      title: ({ words }) => words.leaveTitle,
      text: ({ words }) => words.leaveText(lost.map((left) => gameTitle(words, nameOf(left))).join('; ') || undefined),
      choices: [{ label: ({ words }) => words.leave, accept }],
    }),
  );
}

export function requestRestart(table: Table): void {
  const game = table.session?.round.game;
  // With nothing to take back, the engine says so.
  if (!game?.canUndo) return void game?.send({ type: 'restart' });
  table.voice.ask({
    kind: 'restart',
    title: ({ words }) => words.restartTitle,
    text: ({ words }) => words.restartText,
    choices: [{ label: ({ words }) => words.restart, accept: () => game.send({ type: 'restart' }) }],
  });
}

/** Deals the game on the table again, as practice. */
export function playAgain({ session, dealer, world, context }: Table): void {
  if (!session) return;
  const { game, date, plan } = session.round;
  dealer.practise(newRound(fromTheStart(game, context.settings.autoCollect), { id: newId(world), date, plan }));
}

/** Deals the cards of a past game again, under its rules. */
export async function tryAgain(table: Table, { deal, date, rules, save }: PastGame): Promise<void> {
  if (date || deal) return requestGame(table, { deal: date ? `daily:${date}` : deal, rules });
  return requestGame(table, { position: formatPosition(fromTheStart(loadGame(save), false).state), rules });
}
