import { clockTime, type Snapshot } from 'forty-thieves/controller';
import { html, setAttribute, setParts, setText } from '../../dom/nodes.js';

export interface Status {
  readonly element: HTMLElement;
  show(snapshot: Snapshot): void;
}

/** The deal, the rules, the counts and the clock. None of it is a live region. */
export function createStatus(): Status {
  const names = ['title', 'unsaved', 'indicator', 'moves', 'clock', 'pass'];
  const [title, unsaved, indicator, moves, clock, pass] = names.map((part) => html('span', { part, hidden: true }));
  return {
    element: html('div', { part: 'status' }, title, unsaved, indicator, html('div', 'counts', moves, clock, pass)),
    show(snapshot) {
      const { words, settings, state, outlook } = snapshot;
      write(unsaved, snapshot.unsaved ? words.notSaved : '');
      if (snapshot.phase === 'dealing') return;
      write(title, snapshot.title);
      write(moves, words.moveCount(snapshot.moves));
      write(pass, words.pass(state.pass, state.rules.passes));
      write(clock, settings.clock ? clockTime(snapshot.timeMs) : '');
      setAttribute(clock, 'title', settings.clock && words.time);
      write(indicator, outlook ? words.outlook[outlook] : '');
      setParts(indicator, 'indicator', outlook);
    },
  };
}

/** A text that is empty takes no room. */
function write(cell: HTMLElement, text: string): void {
  setText(cell, text);
  setAttribute(cell, 'hidden', !text);
}
