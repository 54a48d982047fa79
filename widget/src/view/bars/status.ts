import type { Context } from '../../context.js';
import { html, setAttribute, setParts, setText } from '../../dom/nodes.js';
import type { Outlook } from '../../play/adviser.js';
import { clockTime, roundTitle } from '../../speech/names.js';
import type { Round } from '../../storage/rounds.js';

export interface Status {
  readonly element: HTMLElement;
  show(round: Round | undefined, outlook?: Outlook): void;
}

/** The deal, the rules, the counts and the clock. None of it is a live region. */
export function createStatus(context: Context): Status {
  const [title, indicator, moves, clock, pass] = ['title', 'indicator', 'moves', 'clock', 'pass'].map((part) =>
    html('span', { part }),
  );
  return {
    element: html('div', { part: 'status' }, title, indicator, moves, clock, pass),
    show(round, outlook) {
      const { words, settings } = context;
      if (!round) return;
      const { state } = round.game;
      setText(title, roundTitle(words, round));
      setText(moves, words.moveCount(state.moves));
      setText(pass, words.pass(state.pass, state.rules.passes));
      setText(clock, settings.clock ? clockTime(round.timeMs) : '');
      setAttribute(clock, 'title', settings.clock && words.time);
      setText(indicator, outlook ? words.outlook[outlook] : '');
      setParts(indicator, 'indicator', outlook);
    },
  };
}
