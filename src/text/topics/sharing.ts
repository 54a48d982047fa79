import { count } from './grammar.js';

/** Links and results to share. */
export interface SharingWords {
  share: string;
  shareDeal: string;
  shareDealText: string;
  shareGame: string;
  shareGameText: string;
  /** Goes with a link to a deal. */
  invitation(title: string): string;
  result(title: string, moves: number, time: string, hints: number): string;
  copy: string;
  copyText: string;
  copied: string;
  linkCopied: string;
  /** The system’s share sheet was closed, or had nothing to offer. A button that copies follows. */
  notShared: string;
  copyByHand: string;
  tooLongToShare: string;
  /** Why a link or a pasted save could not be opened. */
  badShared: Readonly<Record<'damaged' | 'tooNew' | 'tooLarge', string>>;
}

export const sharing: SharingWords = {
  share: 'Share',
  shareDeal: 'Share this deal',
  shareDealText: 'The same cards and rules, from the start.',
  shareGame: 'Share the game so far',
  shareGameText: 'Every move that you have made, to look through or play on.',
  invitation: (title) => `Forty Thieves, ${title}`,
  result: (title, moves, time, hints) =>
    `Forty Thieves, ${title}: ${count(moves, 'move')} in ${time}${hints ? `, ${count(hints, 'hint')}` : ''}`,
  copy: 'Copy result',
  copyText: 'Copy',
  copied: 'Copied.',
  linkCopied: 'The link is copied.',
  notShared: 'Nothing was shared. You can copy the link.',
  copyByHand: 'It is selected for you to copy.',
  tooLongToShare: 'This game has too many moves for a link.',
  badShared: {
    damaged: 'The shared game is damaged or cut short, and could not be opened.',
    tooNew: 'The shared game is from a newer version, and could not be opened.',
    tooLarge: 'The shared game is too large, and could not be opened.',
  },
};
