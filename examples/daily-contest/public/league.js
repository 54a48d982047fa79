// The league table. A win is never held in this page alone: the widget keeps every finished game, so whatever the
// server has not listed is sent from there, on this visit or a later one.
import { ask, Refused } from './api.js';

const RETRY_MS = 30_000;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A name is a stranger's text. It goes in as text, and `bdi` keeps its direction to itself.
 * @param {import('../archive.js').Winner} winner
 */
function rowFor({ name, moves, timeMs }) {
  const seconds = Math.floor(timeMs / 1000);
  const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  const row = document.createElement('li');
  row.appendChild(document.createElement('bdi')).textContent = name;
  row.appendChild(document.createElement('span')).textContent = `${moves} moves · ${time}`;
  return row;
}

/**
 * Shows the winners of the day that is on the table, or else today's.
 * @param {import('forty-thieves/controller').Controller} controller
 */
export async function showWinners(controller) {
  const shown = () => controller.snapshot.date ?? controller.snapshot.today;
  const { date, winners } = await ask('GET', 'contest', { date: shown() });
  if (date !== shown()) return;
  byId('date').textContent = new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  byId('no-winners').hidden = winners.length > 0;
  byId('winners').replaceChildren(...winners.map(rowFor));
}

/**
 * Sends a reader's unlisted wins whenever the records change, and goes on trying until the server has them.
 * @param {import('forty-thieves/controller').Controller} controller
 * @param {string} reader
 */
export function sendWins(controller, reader) {
  /** The days that the server has listed, or has refused. */
  const settled = new Set();
  const unsettled = () => controller.pastGames().filter(({ won, date }) => won && date && !settled.has(date));
  let timer = 0;

  async function send() {
    clearTimeout(timer);
    if (!unsettled().length) return;
    try {
      for (const date of await ask('GET', 'wins', { reader })) settled.add(date);
      byId('problem').textContent = '';
      for (const past of unsettled()) {
        const { date, save, timeMs } = await controller.loadPastGame(past);
        if (!save) continue;
        await ask('POST', 'win', { reader }, { date, save, timeMs: Math.round(timeMs) }).catch((error) => {
          if (!(error instanceof Refused)) throw error;
          byId('problem').textContent = `Your win of ${date} cannot be listed. ${error.message}`;
        });
        settled.add(date);
      }
      await showWinners(controller);
    } catch (error) {
      if (!unsettled().length) return;
      byId('problem').textContent =
        `Your wins are safe, and will be sent later. ${/** @type {Error} */ (error).message}`;
      timer = window.setTimeout(send, RETRY_MS);
    }
  }

  let { records } = controller.snapshot;
  controller.subscribe(() => {
    if (records !== controller.snapshot.records) void send();
    records = controller.snapshot.records;
  });
  addEventListener('online', send);
  void send();
}
