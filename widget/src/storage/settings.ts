import { check, type Format, type Store } from './store.js';

export const DEFAULT_SETTINGS = {
  autoCollect: true,
  stockLeft: false,
  fourColour: false,
  largeIndices: false,
  highContrast: false,
  clock: true,
  indicator: false,
  shortcuts: true,
  brief: false,
  sound: false,
  winnableOnly: true,
  /** Whether the player has been told how to get the keys. */
  greeted: false,
};

export type Settings = Readonly<typeof DEFAULT_SETTINGS>;

/** Only what the player chose is stored, so that the rest follows the page's attributes. */
const SETTINGS: Format<Partial<Settings>> = {
  version: 1,
  parse({ chosen }) {
    check(Object(chosen) === chosen && Object.values(chosen as object).every((value) => typeof value === 'boolean'));
    return chosen as Partial<Settings>;
  },
};

export const readSettings = (store: Store): Partial<Settings> => store.read('settings', SETTINGS) ?? {};

export function writeSettings(store: Store, change: Partial<Settings>): void {
  store.write('settings', SETTINGS, { chosen: { ...readSettings(store), ...change } });
}
