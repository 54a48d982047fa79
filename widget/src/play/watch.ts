import type { Change, Command, Game, Refusal } from 'forty-thieves';

/**
 * Reports all that is done to a game, by the widget or by the page. The engine tells its listeners only of changes, so
 * refusals and the setting are caught on their way through the game's own methods. Returns the function that stops it.
 */
export function watchGame(
  game: Game,
  changed: (changes: Change[], command?: Command) => void,
  refused: (command: Command, refusal: Refusal) => void,
  settingChanged: () => void,
): () => void {
  const { send, setAutoCollect } = game;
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
  game.setAutoCollect = (on) => {
    setAutoCollect(on);
    if (watching) settingChanged();
  };
  const unsubscribe = game.subscribe((changes) => changed(changes, unheard.shift()));

  return () => {
    watching = false;
    unsubscribe();
    Object.assign(game, { send, setAutoCollect });
  };
}
