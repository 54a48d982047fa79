import { clockTime, type Snapshot } from 'forty-thieves/controller';
import { html, setAttribute, setParts, setText } from '../../dom/nodes.js';

export interface Status {
  readonly element: HTMLElement;
  show(snapshot: Snapshot): void;
}

/** The deal, the rules, the counts and the clock. None of it is a live region. */
export function createStatus(): Status {
  const [title, indicator, moves, clock, pass] = ['title', 'indicator', 'moves', 'clock', 'pass'].map((part) =>
    html('span', { part }),
  );
  return {
    element: html('div', { part: 'status' }, title, indicator, moves, clock, pass),
    show(snapshot) {
      const { words, settings, state, outlook, unsaved } = snapshot;
      if (snapshot.phase === 'dealing') return;
      setText(title, snapshot.title);
      setText(moves, words.moveCount(snapshot.moves));
      setText(pass, words.pass(state.pass, state.rules.passes));
      setText(clock, settings.clock ? clockTime(snapshot.timeMs) : '');
      setAttribute(clock, 'title', settings.clock && words.time);
      setText(indicator, unsaved ? words.notSaved : outlook ? words.outlook[outlook] : '');
      setParts(indicator, 'indicator', unsaved ? 'unsaved' : outlook);
    },
  };
}
