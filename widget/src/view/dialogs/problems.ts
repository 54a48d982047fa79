import type { FortyThievesError } from 'forty-thieves';

/** Which message explains an error in a shared game or an imported file. */
export const troubleWith = ({ code }: FortyThievesError): 'damaged' | 'tooNew' | 'tooLarge' =>
  code === 'too-large' ? 'tooLarge' : code === 'save-too-new' ? 'tooNew' : 'damaged';
