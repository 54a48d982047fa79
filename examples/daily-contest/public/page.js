// The contest's page: whose games are shown, which deal each day has, and the advert between games.
import { ask, storageFor } from './api.js';
import { byId, sendWins, showWinners } from './league.js';

/** @typedef {{ calendar: { timeZone: string, first: string }, reader?: import('../readers.js').Reader }} Session */

const LAST_SESSION = 'gazette-session';

/** @param {Error} error */
const report = (error) => (byId('problem').textContent = error.message);

/**
 * Who is signed in. If the server cannot say, it is whoever was last time.
 * @returns {Promise<Session>}
 */
async function sessionNow() {
  try {
    const session = await ask('GET', 'session');
    localStorage.setItem(LAST_SESSION, JSON.stringify(session));
    return session;
  } catch (error) {
    return JSON.parse(localStorage.getItem(LAST_SESSION) ?? 'null') ?? Promise.reject(error);
  }
}

/** @param {Session} session */
async function play({ calendar, reader }) {
  const template = /** @type {HTMLTemplateElement} */ (byId('game'));
  const widget = /** @type {import('forty-thieves/widget').FortyThievesElement} */ (
    document.importNode(template.content, true).firstElementChild
  );
  const date = new URLSearchParams(location.search).get('date');
  if (date) widget.deal = `daily:${date}`;
  widget.daily = { ...calendar, game: (date) => ask('GET', 'game', { date }) };
  if (reader) widget.storage = storageFor(reader.id);
  byId('play').append(widget);
  const { controller } = widget;

  let hasFinished = false;
  widget.addEventListener('gameend', () => (hasFinished = true));
  widget.addEventListener('gamestart', ({ detail }) => {
    // The advert comes between games, and never before the first.
    if (hasFinished) widget.paused = true;
    hasFinished = false;
    byId('card').setAttribute('href', `card.svg?date=${detail.date ?? controller.snapshot.today}`);
    showWinners(controller).catch(() => {});
  });
  byId('pause').onclick = () => (widget.paused = !widget.paused);
  byId('resume').onclick = () => (widget.paused = false);

  byId(reader ? 'account' : 'sign-in').hidden = false;
  if (!reader) return;
  byId('reader').textContent = reader.name;
  byId('sign-out').onclick = async () => {
    // What the server lacks waits in this browser until the reader signs in again.
    await controller.flush();
    ask('DELETE', 'session').then(() => location.reload(), report);
  };

  sendWins(controller, reader.id);
  // Whatever was played here before signing in moves to the account.
  await controller.importGames(localStorage);
}

byId('sign-in').onsubmit = (event) => {
  event.preventDefault();
  const { value: name } = /** @type {HTMLInputElement} */ (byId('name'));
  ask('PUT', 'session', {}, { name }).then(() => location.reload(), report);
};

sessionNow().then(play).catch(report);
