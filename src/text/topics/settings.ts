type Switch =
  | 'autoCollect'
  | 'oneTap'
  | 'stockLeft'
  | 'pairedFoundations'
  | 'fourColour'
  | 'largeIndices'
  | 'highContrast'
  | 'clock'
  | 'fairHints'
  | 'indicator'
  | 'shortcuts'
  | 'brief';

/** The labels in Settings. */
export interface SettingsWords {
  switches: Readonly<Record<Switch, string>>;
  switchGroups: Readonly<Record<'layout' | 'hints' | 'access', string>>;
}

export const settings: SettingsWords = {
  switches: {
    autoCollect: 'Send safe cards to the foundations automatically',
    oneTap: 'One tap plays a card',
    stockLeft: 'Stock on the left',
    pairedFoundations: 'Foundations in pairs, by suit',
    fourColour: 'Four-colour deck',
    largeIndices: 'Large indices',
    highContrast: 'High contrast',
    clock: 'Show the clock',
    fairHints: 'Hints do not peek at hidden cards (they may then lose)',
    indicator: 'Show whether the game can still be won',
    shortcuts: 'Single-key shortcuts',
    brief: 'Brief speech for screen readers',
  },
  switchGroups: { layout: 'Layout', hints: 'Hints', access: 'Accessibility' },
};
