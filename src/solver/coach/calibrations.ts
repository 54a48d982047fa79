// Written by `npm run train:coach`.

/** For each game whose chances hold: what to multiply the odds by, and what to add with no stock and with a full one. */
export const CALIBRATIONS: Readonly<Record<string, readonly number[]>> = {
  'runs:6': [1.27, 0.03, 0.01],
  standard: [1.27, 0.03, 0.01],
  hard: [1.05, 0.16, 0.24],
  'runs:1': [1, 1.21, 1.35],
  'lucas:supermove:1': [0.76, 2.85, 2.21],
  'forty-and-eight:supermove:2': [1.34, 2.48, -0.84],
  'napoleons-square': [1.01, 4.99, 2.71],
  'busy-aces:supermove:1': [0.94, 2.74, 1.46],
  'maria:supermove:1': [1.17, -0.32, 0.24],
  'number-ten': [0.7, 0.3, 1.23],
  'rank-and-file': [0.7, -0.02, 0.83],
  'emperor:supermove:1': [0.79, -0.13, -0.38],
};
