// Written by `npm run train:coach`.
import type { Scale } from './trial.js';

export const SCALES: Readonly<Record<string, Scale>> = {
  'runs:6': { medium: 1.177, tough: 1.249 },
  standard: { medium: 1.177, tough: 1.249 },
  hard: { medium: 2.233, tough: 5 },
  'runs:1': { medium: 0.397, tough: 5 },
  'lucas:supermove:1': { medium: 0.152, tough: 0.218 },
  'limited:supermove:1': { medium: 0.266, tough: 1.3 },
  'forty-and-eight:supermove:2': { medium: 2.765, tough: 5 },
  'napoleons-square': { medium: 0.275, tough: 1.351 },
  'busy-aces:supermove:1': { medium: 0.215, tough: 0.281 },
  'streets:supermove:1': { medium: 3.121, tough: 5 },
  'maria:supermove:1': { medium: 2.239, tough: 5 },
  'number-ten': { medium: 1.251, tough: 4.082 },
  'rank-and-file': { medium: 1.246, tough: 4.044 },
  'emperor:supermove:1': { medium: 3.138, tough: 5 },
  'indian:supermove:1': { medium: 0.271, tough: 0.347 },
};
