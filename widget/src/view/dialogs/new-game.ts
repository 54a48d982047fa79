import { FortyThievesError, type Rules } from 'forty-thieves';
import { readPasted, type NewGameOptions, type Snapshot } from 'forty-thieves/controller';
import { button, html, PRIMARY, setAttribute, setText } from '../../dom/nodes.js';
import { createAnnouncer } from '../../output/announcer.js';
import { checkbox, page, type Page } from './parts.js';
import { troubleWith } from './problems.js';
import { rulesForm, rulesIn, type RulesForm } from './rules-form.js';
import { rulesPicker } from './rules-picker.js';

export interface NewGameActions {
  /** Rejects if the game cannot be opened. */
  deal(options: NewGameOptions): Promise<void>;
  continueGame(slot: string): unknown;
  setWinnableOnly(on: boolean): void;
  showDaily(): void;
  restart(): void;
}

/** What the player has chosen, which outlasts a question and a change of language. */
export interface NewGameForm extends RulesForm {
  typed: string;
}

/** More games than this would crowd out the choice of a new one. Unfinished daily deals are in the calendar too. */
const MOST_WAITING = 4;
/** The code of a key that an input method has used. Safari reports it after the composition has ended. */
const INPUT_METHOD_KEY = 229;

const GRADES = [
  { name: 'gentle', grade: 1 },
  { name: 'medium', grade: 2 },
  { name: 'tough', grade: 3 },
] as const;

export const newGameForm = (rules: Rules, offered: readonly string[]): NewGameForm => ({
  ...rulesForm(rules, offered),
  typed: '',
});

export function newGamePage(
  snapshot: Snapshot,
  form: NewGameForm,
  offered: readonly string[],
  actions: NewGameActions,
): Page {
  const { words, waiting } = snapshot;
  let { winnableOnly } = snapshot.settings;
  const dealAtRandom = (): unknown =>
    actions.deal({ deal: winnableOnly ? 'winnable' : 'random', rules: rulesIn(form) });

  return page(
    words.newGame,
    html(
      'div',
      'row',
      offered.includes('forty-thieves') && button(words.dailyDeal, actions.showDaily),
      button(words.restart, actions.restart),
      ...waiting
        .slice(0, MOST_WAITING)
        .map(({ slot, title }) => button(words.continueOther(title), () => actions.continueGame(slot))),
    ),
    rulesPicker(words, form, offered),
    html(
      'div',
      'row deal',
      button(words.randomDeal, dealAtRandom, PRIMARY),
      checkbox(words.winnableOnly, winnableOnly, (on) => actions.setWinnableOnly((winnableOnly = on))),
    ),
    gradeButtons(snapshot, form, actions),
    numberField(snapshot, form, actions),
  );
}

/** Each deals at once, so that a grade costs no more taps than a random deal. */
function gradeButtons({ words }: Snapshot, form: NewGameForm, { deal }: NewGameActions): HTMLElement {
  const outcome = html('div', { class: 'outcome', 'aria-live': 'polite' });
  const buttons = GRADES.map(({ name, grade }) =>
    button(words.grades[name], () => {
      // The search may take some seconds, and the dialog hides the table's own word of it.
      setText(outcome, words.dealing);
      return deal({ deal: 'winnable', grade, rules: rulesIn(form) });
    }),
  );
  return html(
    'fieldset',
    'grades',
    html('legend', {}, words.gradedDeal),
    html('div', 'row', ...buttons),
    html('small', {}, words.gradesText),
    outcome,
  );
}

/** Takes a deal number, and whatever else a player may have been sent. */
function numberField({ words }: Snapshot, form: NewGameForm, { deal }: NewGameActions): HTMLElement {
  const problem = createAnnouncer('problem');
  const field: HTMLInputElement = html('input', {
    id: 'number',
    value: form.typed,
    inputmode: 'numeric',
    autocomplete: 'off',
    'aria-describedby': 'paste',
    oninput: () => (form.typed = field.value),
    // Not a form, which a sandboxed iframe would refuse to submit.
    onkeydown(event: KeyboardEvent) {
      if (event.key !== 'Enter' || event.isComposing || event.keyCode === INPUT_METHOD_KEY) return;
      event.preventDefault();
      void dealTyped();
    },
  });

  function explain(text: string): void {
    setAttribute(field, 'aria-invalid', true);
    field.focus();
    problem.say(text);
    problem.element.scrollIntoView({ block: 'nearest' });
  }

  async function dealTyped(): Promise<void> {
    const options = readPasted(words, field.value);
    if (!options) return explain(words.badNumber(field.value.trim().slice(0, 30), Number.MAX_SAFE_INTEGER));
    try {
      await deal({ rules: rulesIn(form), ...options });
    } catch (error) {
      if (!(error instanceof FortyThievesError)) throw error;
      explain(words.badShared[troubleWith(error)]);
    }
  }

  return html(
    'div',
    'number',
    html('label', { for: 'number' }, words.dealByNumber),
    html('div', 'row', field, button(words.dealIt, dealTyped)),
    html('small', { id: 'paste' }, words.pasteText),
    problem.element,
  );
}
