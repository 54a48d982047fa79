// For a server: is a submitted save a real win of that day's deal, and in how many moves?
// Run it with: npx tsx examples/check-daily.ts 2026-12-25 save.json
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { dailyDeal, FortyThievesError, verifyWin } from 'forty-thieves';

export type Verdict = { ok: true; moves: number } | { ok: false; reason: string };

/** The save needs no trust, since loading plays every turn through the rules. It cannot show who found the moves. */
export function checkDaily(date: string, save: string): Verdict {
  try {
    return { ok: true, ...verifyWin(save, { deal: dailyDeal(date), rules: 'standard' }) };
  } catch (error) {
    if (error instanceof FortyThievesError) return { ok: false, reason: error.message };
    throw error;
  }
}

function checkFile(date: string, file: string | undefined): Verdict {
  if (!file) return { ok: false, reason: 'Give a date and a file, such as: 2026-12-25 save.json' };
  let save: string;
  try {
    save = readFileSync(file, 'utf8');
  } catch (error) {
    return { ok: false, reason: `The file ${file} could not be read. ${(error as Error).message}` };
  }
  return checkDaily(date, save);
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [date, file] = process.argv.slice(2);
  const verdict = checkFile(date, file);
  console.log(verdict.ok ? `Won in ${verdict.moves} moves.` : verdict.reason);
  process.exitCode = verdict.ok ? 0 : 1;
}
