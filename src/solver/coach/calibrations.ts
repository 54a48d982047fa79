// Written by `npm run train:coach`.

/** For each named game: what to multiply the odds by, and what to add with no stock and with a full one. */
export const CALIBRATIONS: Readonly<Record<string, readonly number[]>> = {
  'runs:6': [1.26, 0.03, 0.01],
  standard: [1.26, 0.03, 0.01],
  hard: [1.08, 0.03, 0.07],
  'runs:1': [0.97, 1.01, 1.23],
  'lucas:supermove:1': [0.85, 2.72, 2.06],
  'limited:supermove:1': [1.1, 3.04, 2.37],
  'forty-and-eight:supermove:2': [1.5, 3.19, -0.94],
  'napoleons-square': [1.07, 4.84, 3.12],
  'busy-aces:supermove:1': [0.97, 3.82, 1.06],
  'streets:supermove:1': [1.04, 0.59, 1.14],
  'maria:supermove:1': [1.16, 0.56, 0.57],
  'number-ten': [1, 0.37, 0.47],
  'rank-and-file': [1.09, 0.26, 0.78],
  'emperor:supermove:1': [1.04, 0.32, 0.14],
  'indian:supermove:1': [1.21, 1.14, 2.03],
};
