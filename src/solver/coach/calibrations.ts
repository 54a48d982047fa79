// Written by `npm run train:coach`.

/** For each game whose chances hold: what to multiply the odds by, and what to add with no stock and with a full one. */
export const CALIBRATIONS: Readonly<Record<string, readonly number[]>> = {
  'runs:6': [1, 0, 0],
  standard: [1.27, 0.03, 0.01],
  hard: [1.2, 0.45, 0.38],
};
