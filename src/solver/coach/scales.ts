// Written by `npm run train:coach`.
import type { Scale } from './trial.js';

export const SCALES: Readonly<Record<string, Scale>> = {
  'runs:6': { medium: 0.695, tough: 1.231 },
  standard: { medium: 0.695, tough: 1.231 },
  hard: { medium: 2.156, tough: 5 },
  'runs:1': { medium: 0.331, tough: 5 },
  'lucas:supermove:1': { medium: 0.152, tough: 0.21 },
  'limited:supermove:1': { medium: 0.251, tough: 1.232 },
  'forty-and-eight:supermove:2': { medium: 3.468, tough: 5 },
  'napoleons-square': { medium: 0.222, tough: 0.389 },
  'busy-aces:supermove:1': { medium: 0.224, tough: 0.29 },
  'streets:supermove:1': { medium: 3.108, tough: 4.085 },
  'maria:supermove:1': { medium: 3.157, tough: 5 },
  'number-ten': { medium: 0.328, tough: 2.21 },
  'rank-and-file': { medium: 0.341, tough: 2.203 },
  'emperor:supermove:1': { medium: 3.162, tough: 5 },
  'indian:supermove:1': { medium: 0.24, tough: 0.293 },
};
