import { FAMILY, formatRules, parseRules, RULES } from 'forty-thieves';
import { clockTime, rulesName, type Tally } from 'forty-thieves/controller';
import { useId, useState, type ReactNode } from 'react';
import type { GameProps } from './game.js';

interface DialogProps {
  readonly title: string;
  readonly closeLabel: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

function showModal(dialog: HTMLDialogElement | null): () => void {
  const opener = document.activeElement;
  dialog?.showModal();
  return () => {
    dialog?.close();
    if (opener instanceof HTMLElement) opener.focus();
  };
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, closeLabel, onClose, children }: DialogProps): ReactNode {
  const titleId = useId();
  return (
    <dialog ref={showModal} aria-labelledby={titleId} onCancel={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <button className="plain" onClick={onClose}>
        {closeLabel}
      </button>
    </dialog>
  );
}

/** The controller decides when to ask, for instance before a game in progress is given up. */
export function Question({ snapshot: { question, words }, controller }: GameProps): ReactNode {
  if (!question) return null;
  return (
    <Dialog title={question.title} closeLabel={words.cancel} onClose={() => controller.answer()}>
      {question.text && <p>{question.text}</p>}
      {question.choices.map((label, index) => (
        <button key={label} onClick={() => controller.answer(index)}>
          {label}
        </button>
      ))}
    </Dialog>
  );
}

export function NewGame({ snapshot, controller, onChosen }: GameProps & { onChosen: () => void }): ReactNode {
  const { words, state, waiting } = snapshot;
  const [rules, setRules] = useState(formatRules(state.rules));
  const { easy, standard, hard } = RULES;
  const games = new Set([easy, standard, hard, ...Object.values(FAMILY), state.rules].map(formatRules));
  const choice = (label: string, act: () => unknown, key = label): ReactNode => (
    <button
      key={key}
      onClick={() => {
        onChosen();
        act();
      }}
    >
      {label}
    </button>
  );
  return (
    <>
      <select aria-label={words.rules} value={rules} onChange={({ target }) => setRules(target.value)}>
        {[...games].map((game) => (
          <option key={game} value={game}>
            {rulesName(words, parseRules(game))}
          </option>
        ))}
      </select>
      {choice(words.dealWinnable, () => controller.requestGame({ deal: 'winnable', rules }))}
      {choice(words.dailyDeal, () => controller.requestGame({ deal: 'daily' }))}
      {snapshot.can.undo && choice(words.restart, controller.requestRestart)}
      {waiting.map(({ slot, title }) => choice(words.continueOther(title), () => controller.continueGame(slot), slot))}
    </>
  );
}

export function Records({ snapshot: { records, words, dailyStreak } }: GameProps): ReactNode {
  const [played, won, , , streak, , bestTime] = words.tally;
  const figuresOf = ({ unaided, hinted, ...tally }: Tally): ReactNode[] => [
    tally.played,
    unaided.won + hinted.won,
    tally.streak,
    unaided.timeMs ? clockTime(unaided.timeMs) : hinted.timeMs ? words.withHints(clockTime(hinted.timeMs)) : '–',
  ];
  return (
    <>
      <table>
        <thead>
          <tr>
            {[words.rules, played, won, streak, bestTime].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(records.tallies).map(([rules, tally]) => (
            <tr key={rules}>
              <th scope="row">{rulesName(words, parseRules(rules))}</th>
              {figuresOf(tally).map((figure, index) => (
                <td key={index}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {words.dailyDeal}. {words.dailyStreak(dailyStreak)}
      </p>
    </>
  );
}
