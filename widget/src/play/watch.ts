import type { Change, Command, Game, Refusal, State } from 'forty-thieves';

/**
 * Reports all that is done to a game, by the widget or by the page. The engine tells its listeners only of changes, so
 * refusals are caught on their way through `send`. Returns the function that stops it.
 */
export function watchGame(
  game: Game,
  changed: (changes: Change[], state: State, command?: Command) => void,
  refused: (command: Command, refusal: Refusal) => void,
): () => void {
  const { send } = game;
  /** Accepted commands whose changes are yet to be heard: a listener that sends gets ahead of us. */
  const unheard: { command?: Command; state?: State }[] = [];

  game.send = (command) => {
    const sent: (typeof unheard)[number] = { command };
    unheard.push(sent);
    const result = send(command);
    sent.state = game.state;
    if (!result.ok) {
      unheard.pop();
      if (game.send !== send) refused(command, result.refusal);
    }
    return result;
  };
  const unsubscribe = game.subscribe((changes) => {
    const { command, state = game.state } = unheard.shift() ?? {};
    changed(changes, state, command);
  });

  return () => {
    unsubscribe();
    game.send = send;
  };
}
