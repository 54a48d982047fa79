// Written by `npm run train:coach`.
import type { Scale } from './trial.js';

export const SCALES: Readonly<Record<string, Scale>> = {};
