import { statSync } from 'node:fs';
import { BaseSequencer } from 'vitest/node';

/** What takes longest, in that order. Among the rest, a file's size is the best guess. */
const SLOW = ['package/git-install', 'stories/', 'browser/axe', 'package/', 'browser/', 'examples/pages/'];

const rank = ({ moduleId }) => [...SLOW, ''].findIndex((path) => moduleId.includes(`/test/${path}`));
const size = ({ moduleId }) => statSync(moduleId).size;

/** Starts the long files first, so that the run does not end with one worker busy and the others idle. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    return files.toSorted((one, other) => rank(one) - rank(other) || size(other) - size(one));
  }
}
