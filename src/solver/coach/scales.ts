// Written by `npm run train:coach`.
import type { Scale } from './trial.js';

export const SCALES: Readonly<Record<string, Scale>> = {
  'runs:6': { medium: 1.149, tough: 1.251 },
  standard: { medium: 1.149, tough: 1.251 },
  hard: { medium: 2.192, tough: 5 },
  'runs:1': { medium: 0.338, tough: 5 },
  'lucas:supermove:1': { medium: 0.149, tough: 0.21 },
  'limited:supermove:1': { medium: 0.249, tough: 1.237 },
  'forty-and-eight:supermove:2': { medium: 3.493, tough: 5 },
  'napoleons-square': { medium: 0.234, tough: 0.368 },
  'busy-aces:supermove:1': { medium: 0.246, tough: 0.348 },
  'streets:supermove:1': { medium: 2.156, tough: 4.072 },
  'maria:supermove:1': { medium: 2.256, tough: 5 },
  'number-ten': { medium: 0.369, tough: 2.231 },
  'rank-and-file': { medium: 1.21, tough: 3.123 },
  'emperor:supermove:1': { medium: 3.123, tough: 5 },
  'indian:supermove:1': { medium: 0.258, tough: 0.329 },
};
