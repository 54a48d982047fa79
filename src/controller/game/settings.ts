/** What the player can switch on and off. */
export interface Settings {
  /** Safe cards go up by themselves. */
  readonly autoCollect: boolean;
  /** One tap plays a card to its best place. */
  readonly oneTap: boolean;
  readonly stockLeft: boolean;
  /** The foundations lie in pairs, by suit. */
  readonly pairedFoundations: boolean;
  readonly fourColour: boolean;
  readonly largeIndices: boolean;
  readonly highContrast: boolean;
  readonly clock: boolean;
  /** Hints use only the cards that the player has seen. */
  readonly fairHints: boolean;
  /** After each move, the solver says whether the game can still be won. */
  readonly indicator: boolean;
  readonly shortcuts: boolean;
  /** Announcements use fewer words. */
  readonly brief: boolean;
  readonly sound: boolean;
  readonly winnableOnly: boolean;
  /** Whether the player has been told how to get the keys. */
  readonly greeted: boolean;
}

/** The settings of a player who has changed none. */
export const DEFAULT_SETTINGS: Settings = Object.freeze({
  autoCollect: true,
  oneTap: false,
  stockLeft: false,
  pairedFoundations: false,
  fourColour: false,
  largeIndices: false,
  highContrast: false,
  clock: true,
  fairHints: false,
  indicator: false,
  shortcuts: true,
  brief: false,
  sound: false,
  winnableOnly: true,
  greeted: false,
});

/** The switches among some values. Any other name or value is passed over. */
export function switchesIn(values: object): Partial<Settings> {
  return Object.fromEntries(
    Object.entries(values).filter(([name, on]) => Object.hasOwn(DEFAULT_SETTINGS, name) && typeof on === 'boolean'),
  );
}
