import { serveIfWorker } from './adapters/worker.js';

serveIfWorker();
