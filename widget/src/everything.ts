// All that the script-tag build offers as the global `FortyThieves`.
export * from 'forty-thieves';
export * from 'forty-thieves/solver';
export * from 'forty-thieves/controller';
export * from './index.js';
