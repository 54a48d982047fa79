// The entry of the script-tag build, which also serves as the solver's worker.
import * as everything from './everything.js';
import { serveIfWorker } from './adapters/worker.js';

(globalThis as { FortyThieves?: object }).FortyThieves ??= { ...everything };
serveIfWorker();
