import { createGame, dailyDeal, loadGame, RULES } from 'forty-thieves';
import { newId } from '../base/ports.js';
import { dateAt } from '../game/dates.js';
import type { Request } from '../game/request.js';
import { newRound, type Round } from '../game/round.js';
import { SLOW_MS } from '../solver/client.js';
import type { Surroundings } from './surroundings.js';

/** Nine digits at most, so that a player can pass the number on. */
const HIGHEST_RANDOM_DEAL = 999_999_999;

/** For each try at a winnable deal. With a budget of time, a slow device might never finish grading one. */
const DEAL_WORK = 5_000_000;

/** A new round for a request. Undefined if the signal aborts the search for a winnable deal. */
export async function shuffle(around: Surroundings, request: Request, signal: AbortSignal): Promise<Round | undefined> {
  const { world, context, solver, timers, publisher, voice } = around;
  const { start, rules = RULES.standard } = request;
  const { autoCollect } = context.settings;
  const id = newId(world);
  const anyDeal = (): number => 1 + Math.floor(world.random() * HIGHEST_RANDOM_DEAL);

  switch (start.kind) {
    case 'save': {
      const game = loadGame(start.save);
      // Its moves may be someone else's, and its time and hints are unknown.
      const practice = game.canUndo || game.canRedo;
      return { ...newRound(game, { id, practice }), played: practice, won: game.state.status === 'won' };
    }
    case 'position':
      return newRound(createGame({ position: start.position, rules, autoCollect }), { id });
    case 'daily': {
      const date = start.date ?? dateAt(world.now());
      return newRound(createGame({ deal: dailyDeal(date), autoCollect }), { id, date });
    }
    case 'number':
      return newRound(createGame({ deal: start.deal, rules, autoCollect }), { id });
    case 'random':
      return newRound(createGame({ deal: anyDeal(), rules, autoCollect }), { id });
    case 'winnable': {
      const cancelWord = timers.later(SLOW_MS, () => publisher.step(() => voice.show(({ words }) => words.dealing)));
      let found;
      while (!found && !signal.aborted) {
        const options = { rules, from: anyDeal(), grade: start.grade, work: DEAL_WORK };
        found = await solver.ask({ kind: 'deal', options }, signal);
      }
      cancelWord();
      return found && newRound(createGame({ deal: found.deal, rules, autoCollect }), { id, plan: found.plan });
    }
  }
}
