/** Messages about shared games. */
export interface SharingWords {
  share: string;
  shareDeal: string;
  shareDealText: string;
  shareGame: string;
  shareGameText: string;
  /** Goes with a link to a deal. */
  invitation(title: string): string;
  linkCopied: string;
  tooLongToShare: string;
  pasteText: string;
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
  linkCopied: 'The link is copied.',
  tooLongToShare: 'This game has too many moves for a link.',
  pasteText: 'Or paste a link, a result or a save.',
  badShared: {
    damaged: 'The shared game is damaged or cut short, and could not be opened.',
    tooNew: 'The shared game is from a newer version, and could not be opened.',
    tooLarge: 'The shared game is too large, and could not be opened.',
  },
};
