import type { Change, Command, Refusal, State } from 'forty-thieves';
import { isDeadEnd, type Hint } from 'forty-thieves/solver';
import type { Context } from '../context.js';
import { countPage } from '../view/dialogs/cards.js';
import type { Emit } from '../events.js';
import { createSelection, type Selection } from '../input/selection.js';
import type { Solver } from '../solver/client.js';
import type { Sound } from '../output/sound.js';
import {
  describeChanges,
  describeCursor,
  describeGoingBack,
  describeHeld,
  describeHint,
} from '../speech/announcements.js';
import { roundTitle, sentences } from '../speech/names.js';
import type { Round } from '../storage/rounds.js';
import type { Marks } from '../view/table/marks.js';
import type { View } from '../view/view.js';
import { createAdviser, type Outlook } from './adviser.js';
import type { Arrival } from './dealer.js';
import { watchGame } from './watch.js';

export interface SessionNeeds {
  readonly context: Context;
  readonly view: View;
  readonly solver: Solver;
  readonly sound: Sound;
  readonly emit: Emit;
  /** The round has changed, and should be timed, counted and saved. */
  keep(round: Round, changes?: readonly Change[]): void;
  startWinnable(): void;
}

/** The round on the table. Every input becomes a command to its game, and every output follows from the changes. */
export interface Session {
  readonly selection: Selection;
  begin(round: Round, how: Arrival): void;
  send(command: Command): void;
  hint(): Promise<Hint | undefined>;
  showStatus(): void;
  /** Asks anew whether the game can be won, if the player wants to know. */
  updateOutlook(): void;
  /** Ends the searches that are under way. */
  rest(): void;
}

export function createSession({ context, view, solver, sound, emit, keep, startWinnable }: SessionNeeds): Session {
  const { table, voice, dialog } = view;
  const adviser = createAdviser(solver);
  let round: Round | undefined;
  let stopWatching: (() => void) | undefined;
  let marks: Marks = {};
  let hinted: Hint | undefined;
  let outlook: Outlook | undefined;
  let wasLost = false;
  /** While many undos are sent as one, only the last is shown, saved and spoken. */
  let quiet = false;

  const send = (command: Command): void => void round?.game.send(command);
  const showStatus = (): void => view.status.show(round, outlook);

  function paint(changes?: readonly Change[]): void {
    if (round)
      table.show(round.game.state, { ...marks, hint: hinted?.kind === 'move' ? hinted.command : undefined }, changes);
  }

  const selection = createSelection({
    state: () => round?.game.state,
    send,
    changed(next, reason) {
      marks = next;
      if (!reason) return;
      const { state } = round!.game;
      if (view.covered) keep(round!);
      paint();
      if (reason === 'returned') voice.say(context.words.putBack);
      else if (reason === 'picked') voice.say(describeHeld(context, state, next.held!, next.targets!));
      else if (reason === 'walked') voice.tell(describeCursor(context, state, next.cursor!));
    },
    askCount(from, most, answer) {
      dialog.show(
        countPage(context.words, round!.game.state, from, most, (count) => (dialog.close(), answer(count))),
        'position',
      );
    },
  });

  function showPosition(changes: readonly Change[]): void {
    adviser.cancel();
    selection.reset();
    hinted = undefined;
    paint(changes);
    view.controls.show(round!.game);
    updateOutlook();
  }

  function announce(text: string): void {
    const { words } = context;
    if (isDeadEnd(round!.game.state)) voice.tell(words.deadEnd, [words.findWayBack, hint], text);
    else voice.say(text);
  }

  function changed(changes: Change[], state: State, command?: Command): void {
    const played = round!;
    const { deal } = played.game;
    if (!quiet) {
      keep(played, changes);
      showPosition(changes);
      announce(sentences(command?.type === 'redo' && context.words.redid, describeChanges(context, state, changes)));
      sound.changed(changes);
    }
    const won = changes.at(-1)?.type === 'won';
    emit('gamechange', { changes, state });
    if (won)
      emit('gamewin', { deal, rules: state.rules, moves: state.moves, timeMs: played.timeMs, hints: played.hints });
  }

  function refused(command: Command, refusal: Refusal): void {
    selection.reset();
    paint();
    voice.tell(context.words.refusal(refusal));
    sound.refused();
    emit('gamerefusal', { command, refusal });
  }

  function goBack(turns: number): void {
    quiet = true;
    for (let turn = 0; turn < turns; turn++) send({ type: 'undo' });
    quiet = false;
    keep(round!, []);
    showPosition([]);
    announce(describeGoingBack(context, round!.game.state, turns));
  }

  async function hint(): Promise<Hint | undefined> {
    const asked = round;
    if (!asked) return undefined;
    const { state } = asked.game;
    if (state.status === 'won') return void voice.tell(context.words.won(state.moves));
    const found = await adviser.hint(asked, () => voice.tell(context.words.thinking));
    if (!found || asked.game.state !== state) return undefined;

    const { words } = context;
    if (found !== hinted && found.kind !== 'none') asked.hints++;
    hinted = found;
    selection.reset();
    keep(asked);
    paint();
    if (found.kind === 'move') voice.tell(describeHint(context, state, found.command));
    else if (found.kind === 'none') voice.tell(words.hintNone(found.proven), [words.dealWinnable, startWinnable]);
    else voice.tell(words.hintBack(found.count, found.proven), [words.goBack(found.count), () => goBack(found.count)]);
    return found;
  }

  async function updateOutlook(): Promise<void> {
    const wanted = (): boolean => context.settings.indicator && round?.game.state.status === 'playing';
    outlook = wanted() ? 'thinking' : undefined;
    showStatus();
    const found = outlook && (await adviser.outlook(round!));
    if (!found || !wanted()) return;
    outlook = found;
    showStatus();
    // Spoken only when it turns, so that each move still has one announcement.
    if (wasLost !== (found !== 'winnable')) voice.add(context.words.outlook[found]);
    wasLost = found !== 'winnable';
  }

  return {
    selection,
    begin(next, how) {
      const { words } = context;
      // A page that has only just loaded should not start to talk.
      const news = round && (how === 'dealt' ? words.dealt : words.resumed)(roundTitle(words, next));
      stopWatching?.();
      round = next;
      wasLost = false;
      stopWatching = watchGame(next.game, changed, refused);
      showPosition([]);
      voice.begin(news);
      if (isDeadEnd(next.game.state)) announce(news ?? '');
    },
    send,
    hint,
    showStatus,
    updateOutlook,
    rest: adviser.cancel,
  };
}
