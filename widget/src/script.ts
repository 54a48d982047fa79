// The entry of the script-tag build, which also serves as the solver's worker.
import * as engine from 'forty-thieves';
import * as solver from 'forty-thieves/solver';
import * as widget from './index.js';
import { serveIfWorker } from './solver/worker.js';

(globalThis as { FortyThieves?: object }).FortyThieves ??= { ...engine, ...solver, ...widget };
serveIfWorker();
