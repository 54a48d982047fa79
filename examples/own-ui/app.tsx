import { clockTime, type Controller } from 'forty-thieves/controller';
import { useEffect, useLayoutEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Dialog, NewGame, Question, Records } from './dialogs.js';
import type { GameProps } from './game.js';
import { Table } from './table.js';

export function App({ controller }: { controller: Controller }): ReactNode {
  const snapshot = useSyncExternalStore(controller.subscribe, () => controller.snapshot);
  const [dialog, setDialog] = useState<'newGame' | 'records'>();
  const { words, state, can } = snapshot;
  const game = { snapshot, controller };
  const close = (): void => setDialog(undefined);
  useFocusKept();

  return (
    <>
      <header>
        <h1>{snapshot.title || words.dealing}</h1>
        {snapshot.unsaved && <strong>{words.notSaved}</strong>}
        <span>{words.pass(state.pass, state.rules.passes)}</span>
        <span>{words.moveCount(snapshot.moves)}</span>
        <span role="timer">{clockTime(snapshot.timeMs)}</span>
      </header>
      <Table {...game} />
      <Notice {...game} />
      <footer>
        <button disabled={!can.undo} onClick={() => controller.send({ type: 'undo' })}>
          {words.undo}
        </button>
        <button disabled={!can.redo} onClick={() => controller.send({ type: 'redo' })}>
          {words.redo}
        </button>
        <button disabled={!can.hint} onClick={controller.hint}>
          {words.hint}
        </button>
        <button onClick={() => setDialog('newGame')}>{words.newGame}</button>
        <button onClick={() => setDialog('records')}>{words.records}</button>
      </footer>
      {dialog && (
        <Dialog title={words[dialog]} closeLabel={words.close} onClose={close}>
          {dialog === 'records' ? <Records {...game} /> : <NewGame {...game} onChosen={close} />}
        </Dialog>
      )}
      <Question {...game} />
      <Announcer controller={controller} />
    </>
  );
}

/** A button that goes away or is disabled would drop the focus, so the table takes it. */
function useFocusKept(): void {
  const focused = document.activeElement;
  useLayoutEffect(() => {
    const lost = focused && (!focused.isConnected || focused.matches(':disabled'));
    if (lost && !document.querySelector(':focus:enabled')) document.querySelector<HTMLElement>('.table')?.focus();
  });
}

/** The line under the table: a welcome back, a win, a hint or a refusal, each with its buttons. */
function Notice({ snapshot, controller }: GameProps): ReactNode {
  const { phase, message, bests, words } = snapshot;
  // These two lead to screens that this UI does not have.
  const offers = message?.offers.filter(({ kind }) => kind !== 'result' && kind !== 'review');
  return (
    <div className="notice">
      {phase === 'resumable' && (
        <>
          <strong>{words.welcomeBack}</strong>
          <button onClick={controller.resume}>{words.continue}</button>
        </>
      )}
      {message && <span>{message.text}</span>}
      {bests.length > 0 && <strong>{bests.map((best) => words.newBest[best]).join(' ')}</strong>}
      {offers?.map(({ kind, label }) => (
        <button key={kind} onClick={() => controller.accept(kind)}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** Hands the controller's words to a screen reader. Each gets a new node, so that the same words are spoken again. */
function Announcer({ controller }: { controller: Controller }): ReactNode {
  const [said, setSaid] = useState({ count: 0, text: '' });
  useEffect(
    () =>
      controller.subscribe(({ speech }) => {
        if (speech) setSaid(({ count }) => ({ count: count + 1, text: speech }));
      }),
    [controller],
  );
  return (
    <div role="status" className="spoken">
      <span key={said.count}>{said.text}</span>
    </div>
  );
}
