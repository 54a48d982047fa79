// The contest's page. It is plain JavaScript, with its types in comments, so it needs no build.
/** @import { StoragePort } from 'forty-thieves/controller' */
/** @import { Winner } from '../archive.js' */
/** @typedef {{ date: string, reader?: string, winners: Winner[] }} Contest */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Rejects if the server cannot be reached, or refuses.
 * @param {string} method
 * @param {string} path
 * @param {{ query?: Record<string, string>, body?: object }} [request]
 */
async function ask(method, path, { query, body } = {}) {
  const response = await fetch(`api/${path}?${new URLSearchParams(query)}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  }).catch(() => Promise.reject(new Error('The server cannot be reached.')));
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/**
 * Does a job, and shows why if it fails.
 * @param {() => Promise<unknown>} job
 */
function attempt(job) {
  byId('problem').textContent = '';
  job().catch((error) => (byId('problem').textContent = error.message));
}

/**
 * All that the widget needs to keep a reader's games on the server. When a call rejects, it tells the player, goes on
 * with the game and tries again.
 * @param {string} reader
 * @returns {StoragePort}
 */
const storageFor = (reader) => ({
  getItem: async (key) => (await ask('GET', 'item', { query: { reader, key } })).value,
  setItem: (key, value) => ask('PUT', 'item', { query: { reader, key }, body: { value } }),
  removeItem: (key) => ask('DELETE', 'item', { query: { reader, key } }),
});

/**
 * A name is a stranger's text. It goes in as text, and `bdi` keeps its direction to itself.
 * @param {Winner} winner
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
 * Shows a day and its winners. With no date, the server says which day it is.
 * @param {string | null} date
 */
async function showContest(date) {
  /** @type {Contest} */
  const contest = await ask('GET', 'contest', { query: date === null ? {} : { date } });
  const day = new Date(contest.date);
  byId('date').textContent = day.toLocaleDateString('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
  byId('day-before').setAttribute('href', `?date=${new Date(+day - DAY_MS).toISOString().slice(0, 10)}`);
  byId('no-winners').hidden = contest.winners.length > 0;
  byId('winners').replaceChildren(...contest.winners.map(rowFor));
  return contest;
}

/**
 * @param {string} contestDate
 * @param {string} reader
 */
function play(contestDate, reader) {
  const widget = document.createElement('forty-thieves');
  widget.deal = `daily:${contestDate}`;
  widget.assists = 'off';
  widget.games = 'forty-thieves';
  // A link to a game would hand its moves to another reader.
  widget.shareUrl = 'off';
  widget.theme = 'light';
  widget.storage = storageFor(reader);

  /** @param {{ date: string, save: string, timeMs: number }} win */
  function sendWin(win) {
    byId('send-again').onclick = () => sendWin(win);
    attempt(async () => {
      byId('send-again').hidden = true;
      await ask('POST', 'win', { query: { reader }, body: win }).catch((error) => {
        byId('send-again').hidden = false;
        throw new Error(`Your win is not listed yet. ${error.message}`);
      });
      await showContest(contestDate);
    });
  }

  function enterIfWon() {
    const { phase, date, practice, timeMs } = widget.controller.snapshot;
    const save = phase === 'won' && !practice && widget.game?.save();
    if (save && date) sendWin({ date, save, timeMs: Math.round(timeMs) });
  }

  widget.addEventListener('gamewin', enterIfWon);
  // A reader who returns is shown their win, which may never have reached the list.
  widget.addEventListener('gamestart', enterIfWon);

  byId('pause').onclick = () => {
    widget.paused = !widget.paused;
    byId('pause').ariaPressed = `${widget.paused}`;
    if (!widget.paused) widget.focus();
  };
  byId('help').onclick = () => widget.open('help');
  byId('records').onclick = () => widget.open('records');
  byId('sign-out').onclick = () =>
    attempt(async () => {
      const saved = await widget.controller.flush();
      if (!saved && !confirm('Your last moves are not saved. Sign out all the same?')) return;
      await ask('DELETE', 'session');
      location.reload();
    });

  byId('reader').textContent = reader;
  byId('account').hidden = byId('play').hidden = false;
  byId('play').prepend(widget);
}

async function start() {
  const { date, reader } = await showContest(new URLSearchParams(location.search).get('date'));
  byId('sign-in').hidden = !!reader;
  if (reader) play(date, reader);
}

byId('sign-in').onsubmit = (event) => {
  event.preventDefault();
  const { value: name } = /** @type {HTMLInputElement} */ (byId('name'));
  attempt(() => ask('PUT', 'session', { body: { name } }).then(() => location.reload()));
};

attempt(start);
