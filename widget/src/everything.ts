// All that the script-tag build offers as the global `FortyThieves`.
export * from 'forty-thieves';
export * from 'forty-thieves/solver';
// These come first only because gzip, which looks back no more than 32 kB, finds the most repeats in this order.
import './solver/worker.js';
import './play/order.js';
import './locales/en.js';
import './play/dealer.js';
import './speech/announcements.js';
import './input/listen.js';
export * from './index.js';
