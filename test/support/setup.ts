import fc from 'fast-check';
import { expect } from 'vitest';

fc.configureGlobal({ seed: 40, numRuns: 60 });

expect.extend({
  toBeRefused(result, code, facts = {}) {
    const expected = { ok: false, refusal: expect.objectContaining({ code, ...facts }) };
    return {
      pass: this.equals(result, expected),
      message: () => `expected a ${code} refusal`,
      actual: result,
      expected,
    };
  },
});
