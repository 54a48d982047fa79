// Written by `npm run train:coach`.

/** For each named game: what to multiply the odds by, and what to add with no stock and with a full one. */
export const CALIBRATIONS: Readonly<Record<string, readonly number[]>> = {
  'runs:6': [1.27, 0.03, 0.01],
  standard: [1.27, 0.03, 0.01],
  hard: [1.06, 0.24, 0],
  'runs:1': [1.04, 1.28, 1.18],
  'lucas:supermove:1': [0.56, 2.8, 2.19],
  'limited:supermove:1': [1.05, 3.47, 2.05],
  'forty-and-eight:supermove:2': [1.41, 2.39, -1.11],
  'napoleons-square': [1.05, 4.83, 2.73],
  'busy-aces:supermove:1': [0.92, 4.18, 1.07],
  'streets:supermove:1': [0.81, -0.28, 0.47],
  'maria:supermove:1': [1.17, -0.32, 0.24],
  'number-ten': [0.7, 0.3, 1.23],
  'rank-and-file': [0.7, -0.02, 0.83],
  'emperor:supermove:1': [0.79, -0.13, -0.38],
  'indian:supermove:1': [0.56, -2.07, -1.45],
};
