// What the store brings: settings, troubles, and play in other tabs and on other devices.
import { digest, includes, mergeCounts, type Line, type Saved, type Status } from '../../store/index.js';
import { isTouched, isWon, storedGame } from '../game/in-play.js';
import { DEFAULT_SETTINGS, switchesIn, type Settings } from '../game/settings.js';
import { settle } from '../game/values.js';
import type { Offer, State, Step } from '../state/state.js';
import { after, given, givenTable, inOrder, set, setGame, stop } from '../state/step.js';
import { isLoaded } from './dealing.js';
import { cancelAdvice } from './hints.js';
import { announce, SLOW_MS, warn, word } from './messages.js';
import { bringStored, openPage, storedFor } from './opening.js';
import { updateOutlook } from './outlook.js';
import { resultOf } from './past-games.js';
import { closeLine, store } from './saving.js';
import { bring, clearTable, isOnTable } from './table.js';

/** How long a game waits for storage. Whatever arrives later is taken in then. */
const PATIENCE_MS = 4000;
/** The name of the choice that holds which unreadable keys the player knows of. */
const TOLD = 'told';

const FAILURES = { browser: 'cannotSave', site: 'cannotSend', 'kept-locally': 'sendLater' } as const;

const setTold = (change: State['told']): Step => given(({ told }) => set({ told: { ...told, ...change } }));

/** Only what the player chose is stored, so that the rest follows the page. */
export const applySettings: Step = given(({ options: { autoCollect = true }, saved, settings: before }) => {
  const chosen = Object.keys(DEFAULT_SETTINGS).map((name) => [name, saved.choices.get(name)?.value]);
  const settings = settle({ ...DEFAULT_SETTINGS, autoCollect, ...switchesIn(Object.fromEntries(chosen)) }, before);
  const hintsChanged = settings.fairHints !== before.fairHints;
  return inOrder(
    set({ settings }),
    hintsChanged && cancelAdvice,
    (hintsChanged || settings.indicator !== before.indicator) && updateOutlook,
  );
});

export const changeSettings = (change: Partial<Settings>): Step =>
  store(...Object.entries(switchesIn(change)).map(([name, value]) => ({ kind: 'choice' as const, name, value })));

/** Says that storage is slow, and stops waiting for it after a while. */
export const awaitStorage: Step = after(
  'loading',
  SLOW_MS / 3,
  inOrder(
    announce(word('loading')),
    after('loading', PATIENCE_MS, inOrder(setTold({ late: true }), warn(word('cannotLoad')))),
  ),
);

/** Each trouble is told once. Before the first move, the sign "Not saved" needs no warning. */
const tellTroubles: Step = given(({ storage: { unreadable, failing, isShort }, saved, table, told }) => {
  const keys = unreadable.length ? digest(unreadable.join()) : undefined;
  const isNews = keys && keys !== saved.choices.get(TOLD)?.value;
  const reasons = isNews && keys !== told.unreadable ? new Set(unreadable.map(([, reason]) => reason)) : [];
  const isPlaying = table?.game.played && table.attention === 'playing';
  return inOrder(
    ...[...reasons].map((reason) => warn(word(reason))),
    // A player who has moved has seen the message, and need not see it at every visit.
    isNews && isPlaying && store({ kind: 'choice', name: TOLD, value: keys }),
    failing && isPlaying && !told.failing && warn(word(FAILURES[failing])),
    isShort && !told.isShort && warn(word('listsGaveWay')),
    setTold({ unreadable: keys, failing: !!failing && (told.failing || isPlaying), isShort: told.isShort || isShort }),
  );
});

/** Takes in what the store now has. With `follow`, so does the game on the table. */
export const takeIn = (saved: Saved, storage: Status, follow: boolean): Step =>
  given((before) =>
    inOrder(
      set({ saved, storage }),
      saved.choices !== before.saved.choices && applySettings,
      given((state) => {
        const isBlind = !storage.isRead && !saved.lines.length;
        return !isLoaded(before) && isLoaded(state) && inOrder(stop('loading'), isBlind && warn(word('cannotLoad')));
      }),
      tellTroubles,
      follow && inOrder(followGame, followPage),
    ),
  );

/** The game on the table has been won, given up or played on elsewhere. */
const followGame: Step = givenTable(({ game }, { saved, work }) => {
  if (work.deal || isWon(game)) return undefined;
  const lines = saved.lines.filter((line) => line.game === game.id);
  const own = lines.find((line) => includes(line.version, game.version));
  if (own) return inOrder(catchUp(own), offerOther(lines.filter((line) => line !== own)));
  if (!saved.hasEnded(game.id, game.version)) return undefined;
  const result = resultOf(saved, game.id);
  const moveOn = inOrder(closeLine, clearTable, openPage(true));
  return result?.won ? bringStored(result, 'caught-up', moveOn) : isTouched(game) && moveOn;
});

/** The page opened on what it knew then. Until the player takes that game up, a later one takes its place. */
const followPage: Step = givenTable(({ game, attention }, state) => {
  const isGuess = state.dealing.by === 'opening' && (attention === 'offered' || !isTouched(game));
  const latest = isGuess && !state.work.deal && !state.review && !isWon(game) ? storedFor(state, true) : undefined;
  const isLater = latest && latest.game !== game.id && (latest.kind === 'result' || isTouched(latest));
  return isLater && bringStored(latest, 'caught-up', inOrder());
});

const catchUp = (line: Line): Step =>
  givenTable(({ game }) => {
    const isSame = isOnTable(game, line) || line.save === game.engine.save();
    if (isSame) return setGame({ ...mergeCounts(game, line), version: line.version, plan: game.plan ?? line.plan });
    return inOrder(
      closeLine,
      givenTable((ours) => bring(storedGame({ ...line, ...mergeCounts(ours.game, line) }, line.save), 'caught-up')),
    );
  });

const offerOther = (others: readonly Line[]): Step =>
  givenTable(({ game }, { told }) => {
    const forks = `${game.id} ${others.length}`;
    const offer: Offer = { kind: 'continue-other', label: word('continueKept'), game: game.id };
    return (
      others.length > 0 && forks !== told.forks && inOrder(announce(word('keptBoth'), [offer]), setTold({ forks }))
    );
  });
