import { serveIfWorker } from './worker.js';

serveIfWorker();
