import { FortyThievesError } from 'forty-thieves';
import { LONGEST_EXPORT } from 'forty-thieves/controller';
import { ICONS } from '../../dom/icons.js';
import { html } from '../../dom/nodes.js';
import { createCopier } from './copy.js';
import type { Page, PageContext } from './page.js';
import { confirmPage, item, list } from './parts.js';
import { troubleWith } from './problems.js';

/** A browser needs the file's address until its download has begun. */
const DOWNLOAD_MS = 10_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

function resetPage(context: PageContext): Page {
  const { words } = context.snapshot;
  return confirmPage(context, words.reset, words.resetText, words.reset, () => {
    context.controller.resetRecords();
    // Past the page that led here, to the records.
    context.back();
    context.back();
  });
}

/** Export to a file, import from one, and reset. */
export function backupPage({ snapshot: { words, today }, controller, go }: PageContext): Page {
  const copier = createCopier(words);

  async function save(): Promise<void> {
    const text = await controller.exportGames().catch(() => copier.say(words.cannotExport));
    if (!text) return;
    download(`forty-thieves-${today}.json`, text);
    copier.offer(text, words.exported);
  }

  async function load(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    // Or choosing the same file again would be no change.
    picker.value = '';
    if (file.size > LONGEST_EXPORT) return copier.say(words.badBackup.tooLarge);
    try {
      copier.say(words.imported(await controller.importGames(await file.text())));
    } catch (error) {
      copier.say(words.badBackup[error instanceof FortyThievesError ? troubleWith(error) : 'damaged']);
    }
  }

  const picker = html('input', { type: 'file', accept: '.json,application/json', hidden: true, onchange: load });
  const ways = list(
    item(ICONS.share, words.exportGames, false, save),
    item(ICONS.file, words.importGames, false, () => picker.click()),
    item(ICONS.bin, words.reset, false, () => go(resetPage)),
  );
  return {
    title: words.yourData,
    body: [html('small', 'lead', words.yourDataText), ways, copier.element, picker],
    outlastsGame: true,
  };
}
