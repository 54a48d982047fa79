import { Face, RulesInput, Game } from './index.js';
import { StoragePort, Daily, Controller, NewGameOptions, Happenings, SomeWords } from './controller.js';
export { Daily, DailyGame, NewGameOptions, SomeWords, Words } from './controller.js';
import { Hint } from './solver.js';

declare const DIALOG_NAMES: readonly ["new-game", "daily", "records", "settings", "help", "see-waste", "table-as-text", "share", "review", "result"];
/** The dialogs that a page can open. */
type DialogName = (typeof DIALOG_NAMES)[number];
/** What a player has passed to the share sheet, or copied. */
interface Share {
    /** The game's id. */
    readonly id: string;
    /** A link to the deal, a link to the game with its moves, or the result line alone. */
    readonly what: 'deal' | 'game' | 'result';
    readonly text: string;
    readonly url?: string;
}

/** Gives the address of a face's picture, or nothing to keep the game's own face. */
type Deck = (card: Face) => string | URL | null | undefined;

declare const Base: {
    new (): HTMLElement;
    prototype: HTMLElement;
};
/**
 * A game of Forty Thieves. A property with an attribute reflects it: it reads as the attribute's text, and `null`
 * removes it.
 *
 * @tagname forty-thieves
 * @slot paused - Shown in place of the cards while the game is paused, such as an advert.
 * @slot result - Shown in the result of a win.
 * @slot controls - Shown in the bar of buttons.
 * @slot help - Shown in Help.
 * @fires {CustomEvent} gamestart - A game is on the table, newly dealt or resumed: `{ game, id, date, resumed }`.
 * @fires {CustomEvent} gamefirstmove - The first move of a game was made: `{ id, date }`.
 * @fires {CustomEvent} gamechange - A command was accepted: `{ changes, state }`.
 * @fires {CustomEvent} gamerefusal - A command was refused: `{ command, refusal }`.
 * @fires {CustomEvent} gamewin - The last card went up: `{ id, deal, date, rules, moves, timeMs, hints, undos }`.
 * @fires {CustomEvent} gameend - A game was won for the first time, or was given up: `{ id, won }`.
 * @fires {CustomEvent} gamehint - The player was given a hint: `{ hint }`.
 * @fires {CustomEvent} gameshare - The player shared or copied a link or a result: `{ id, what, text, url }`.
 * @fires {CustomEvent} gameerror - An attribute or an option was wrong: `{ error }`.
 */
declare class FortyThievesElement extends Base {
    #private;
    /** A name such as `hard` or `streets`, or a mix such as `runs:2`. `standard` by default. */
    rules: RulesInput | null;
    /** A number, `random`, `winnable` (the default), `daily`, or a date's deal such as `daily:2026-12-24`. */
    deal: number | string | null;
    /** A position as text. It wins over `deal`. */
    position: string | null;
    /** The games that New game offers, such as `forty-thieves lucas`. All of them by default. */
    games: string | readonly string[] | null;
    /** Whether a new player starts with safe cards going up by themselves. `on` by default. */
    autoCollect: 'on' | 'off' | boolean | null;
    /** `off` allows no hint, indicator or way back, and no review until the game is over. */
    assists: 'on' | 'off' | boolean | null;
    /** `off` allows no undo, redo, restart or way back. */
    undo: 'on' | 'off' | boolean | null;
    /** Keeps this widget's saves, settings and records apart from others'. `off` stores nothing. */
    storageKey: string | null;
    /** The address that shared links begin with. The page's own by default; `off` offers no link. */
    shareUrl: string | null;
    /** `auto` (the default) follows the system. */
    theme: 'auto' | 'light' | 'dark' | 'high-contrast' | null;
    /** `off` hides the buttons, for a page that has its own. */
    controls: 'on' | 'off' | boolean | null;
    /** The address of a copy of the script on the page's own origin, for the solver to run in; or `off` for no worker. */
    worker: string | null;
    /** While true, the clock and the player's input are stopped, and the cards are covered. */
    get paused(): boolean;
    set paused(paused: boolean);
    /** Where games, records and settings are kept: `localStorage` by default. Setting it opens the game stored there. */
    get storage(): StoragePort | null;
    set storage(storage: StoragePort | null);
    /** The site's own daily deal: whose midnight counts, the calendar's first day, and each date's deal and rules. */
    get daily(): Daily | null;
    set daily(daily: Daily | null);
    /** Gives the address of a picture for each face, as `({ rank, suit }) => address`. */
    get deck(): Deck | null;
    set deck(deck: Deck | null);
    /** The live game: null until the first `gamestart`, and a new one at each. What is sent to it is shown and spoken. */
    get game(): Game | null;
    /** The controller that this element shows. Its options follow the element's attributes. */
    get controller(): Controller;
    /**
     * Deals a new game at once, without asking the player. `rules` are the attribute's unless given.
     * Rejects with a `FortyThievesError` if an option is wrong, and the game in play goes on.
     */
    newGame(options?: NewGameOptions): Promise<Game>;
    /** Shows a hint, as the Hint button does. Gives `undefined` if the game is won, or changes before the answer comes. */
    hint(): Promise<Hint | undefined>;
    /**
     * Opens a dialog, as its button does, once there is a game.
     * @throws {FortyThievesError} `bad-options`, for a name that is no dialog's
     */
    open(name: DialogName): void;
    /** Focuses the table. */
    focus(options?: FocusOptions): void;
}

/** The element's events, by name. All of them bubble and are composed. */
interface FortyThievesEventMap {
    /** A game is on the table, newly dealt or resumed. */
    gamestart: CustomEvent<Happenings['start']>;
    /** The first move of a game was made. */
    gamefirstmove: CustomEvent<Happenings['firstmove']>;
    /** A command was accepted. */
    gamechange: CustomEvent<Happenings['change']>;
    /** A command was refused. */
    gamerefusal: CustomEvent<Happenings['refusal']>;
    /** The last card went up. `deal` is undefined for a game that began from a position. */
    gamewin: CustomEvent<Happenings['win']>;
    /** A game was won for the first time, or was given up. */
    gameend: CustomEvent<Happenings['end']>;
    /** The player was given a hint. */
    gamehint: CustomEvent<Happenings['hint']>;
    /** The player has passed a link or a result to the share sheet, or copied it. */
    gameshare: CustomEvent<Share>;
    /** An attribute or an option was wrong, or the site's daily deal could not be had. */
    gameerror: CustomEvent<Happenings['error']>;
}

type Settable = Omit<FortyThievesElement, keyof HTMLElement | 'game' | 'controller' | 'newGame' | 'hint' | 'open'>;
/** React 19 sets each of these as a property. Text is always taken, as it is by the attribute. */
type Properties = {
    [Name in keyof Settable]?: Settable[Name] | (Name extends 'storage' | 'deck' | 'daily' ? never : string & {});
};
/** React 19 adds `ongamewin` as a listener for `gamewin`. */
type Listeners = {
    [Type in keyof FortyThievesEventMap as `on${Type}`]?: (event: FortyThievesEventMap[Type]) => void;
};
type Ref = {
    current: HTMLElement | null;
} | ((element: FortyThievesElement | null) => void) | null;
interface JsxElements {
    'forty-thieves': React.Attributes & React.HTMLAttributes<FortyThievesElement> & Properties & Listeners & {
        ref?: Ref;
    };
}
declare global {
    namespace React {
        interface Attributes {
        }
        interface HTMLAttributes<T> {
        }
        namespace JSX {
            interface IntrinsicElements extends JsxElements {
            }
        }
    }
}

/**
 * Adds a language, or overrides some of its words. `language` is a tag such as `fr` or `es-MX`. What is left out comes
 * from the more general tag, and in the end from English. Widgets on the page change at once.
 */
declare function registerLocale(language: string, words: SomeWords): void;

/**
 * Gives a table of your own a name, which then works wherever the element takes rules, and a title for the player.
 * Widgets on the page change at once. Games and records are stored by their rules, so both may be changed later.
 * @throws {FortyThievesError} `bad-options`, `bad-rules`
 */
declare function registerGame(name: string, game: {
    readonly rules: RulesInput;
    readonly title: string;
}): void;

declare global {
    interface HTMLElementTagNameMap {
        'forty-thieves': FortyThievesElement;
    }
    interface GlobalEventHandlersEventMap extends FortyThievesEventMap {
    }
}

export { FortyThievesElement, registerGame, registerLocale };
export type { Deck, DialogName, FortyThievesEventMap, Share };
