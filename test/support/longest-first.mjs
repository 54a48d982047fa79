import { statSync } from 'node:fs';
import { BaseSequencer } from 'vitest/node';

/** What takes longest, in that order, with each project's files together. Among equals, size is the best guess. */
const SLOW = [
  'package/git-install',
  'stories/',
  'browser/axe',
  'package/',
  'browser/',
  'examples/pages/',
  'widget/',
  'solver/coach/',
];

const rank = ({ moduleId }) => [...SLOW, ''].findIndex((path) => moduleId.includes(`/test/${path}`));
const size = ({ moduleId }) => statSync(moduleId).size;

/** Starts the long files first, so that the run does not end with one worker busy and the others idle. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    return files.toSorted((one, other) => rank(one) - rank(other) || size(other) - size(one));
  }
}
