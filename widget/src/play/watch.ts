import type { Change, Command, Game, Refusal } from 'forty-thieves';

/**
 * Reports all that is done to a game, by the widget or by the page. The engine tells its listeners only of changes, so
 * refusals are caught on their way through `send`. Returns the function that stops it.
 */
export function watchGame(
  game: Game,
  changed: (changes: Change[], command?: Command) => void,
  refused: (command: Command, refusal: Refusal) => void,
): () => void {
  const { send } = game;
  /** Accepted commands whose changes are yet to be heard: a listener that sends gets ahead of us. */
  const unheard: Command[] = [];
  let watching = true;

  game.send = (command) => {
    unheard.push(command);
    const result = send(command);
    if (!result.ok) {
      unheard.pop();
      if (watching) refused(command, result.refusal);
    }
    return result;
  };

  const unsubscribe = game.subscribe((changes) => changed(changes, unheard.shift()));

  return () => {
    watching = false;
    unsubscribe();
    game.send = send;
  };
}
