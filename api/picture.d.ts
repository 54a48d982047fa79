import { PileId, State } from './index.js';

/** What a picture points out, and how large it is. */
interface PictureOptions {
    /** In pixels, 800 by default. The height follows from the position. Small pictures have larger ranks. */
    readonly width?: number;
    /** The ids of cards to mark. One that does not show gets no mark. */
    readonly marks?: readonly number[];
    /** Each goes from the top card of one pile to that of another. */
    readonly arrows?: readonly {
        readonly from: PileId;
        readonly to: PileId;
    }[];
    /** The picture's name, for a reader who cannot see it. */
    readonly title?: string;
    /** Its text alternative. By default, all that it shows, in English. */
    readonly description?: string;
}
/**
 * The table as the text of an SVG picture. It needs no DOM. Cards in the stock and those that lie face down are neither
 * drawn nor named, so the text gives none away.
 * @throws {FortyThievesError} `bad-position`, `bad-options`
 */
declare function renderSvg(state: State, options?: PictureOptions): string;

export { renderSvg };
export type { PictureOptions };
