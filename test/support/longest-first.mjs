import { statSync } from 'node:fs';
import { BaseSequencer } from 'vitest/node';

/** The projects whose files take longest, in that order. */
const SLOW = ['package', 'stories', 'browser', 'example-pages'];

const rank = ({ project }) => (SLOW.includes(project.name) ? SLOW.indexOf(project.name) : SLOW.length);
const size = ({ moduleId }) => statSync(moduleId).size;

/** Starts the long files first, so that the run does not end with one worker busy and the others idle. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    return files.toSorted((one, other) => rank(one) - rank(other) || size(other) - size(one));
  }
}
