import { FortyThievesError } from 'forty-thieves';
import type { Words, Controller } from 'forty-thieves/controller';
import { button, html } from '../../dom/nodes.js';
import { section } from './parts.js';
import { troubleWith } from './problems.js';

export interface BackupActions extends Pick<Controller, 'exportGames' | 'importGames'> {
  /** Shows how an export or an import went. */
  report(outcome: (words: Words) => string): void;
}

/** Enough of a file for the controller to see that it is too large, without reading a film into memory. */
const MOST_BYTES = 16_000_000;
/** A browser needs the file's address until its download has begun. */
const DOWNLOAD_MS = 10_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Export to a file, and import from one. */
export function backupSection(words: Words, today: string, actions: BackupActions): HTMLElement {
  const { exportGames, importGames, report } = actions;

  const save = (): Promise<void> =>
    exportGames().then(
      (text) => download(`forty-thieves-${today}.json`, text),
      () => report(({ cannotExport }) => cannotExport),
    );

  async function load(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      const games = await importGames(await file.slice(0, MOST_BYTES).text());
      report(({ imported }) => imported(games));
    } catch (error) {
      report(({ badBackup }) => badBackup[error instanceof FortyThievesError ? troubleWith(error) : 'damaged']);
    }
  }

  const picker = html('input', { type: 'file', accept: '.json,application/json', hidden: true, onchange: load });
  return section(
    words.yourData,
    html('small', {}, words.yourDataText),
    html(
      'div',
      'row',
      button(words.exportGames, save),
      button(words.importGames, () => picker.click()),
      picker,
    ),
  );
}
