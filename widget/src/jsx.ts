// Lets TSX name the element. Nothing here imports React, so a project without its types compiles too.
/* eslint-disable @typescript-eslint/no-namespace, @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unused-vars */
import type { FortyThievesElement } from './element.js';
import type { FortyThievesEventMap } from './events.js';

type Settable = Omit<FortyThievesElement, keyof HTMLElement | 'game' | 'controller' | 'newGame' | 'hint' | 'open'>;

/** React 19 sets each of these as a property. Text is always taken, as it is by the attribute. */
type Properties = {
  [Name in keyof Settable]?: Settable[Name] | (Name extends 'storage' | 'deck' | 'daily' ? never : string & {});
};

/** React 19 adds `ongamewin` as a listener for `gamewin`. */
type Listeners = { [Type in keyof FortyThievesEventMap as `on${Type}`]?: (event: FortyThievesEventMap[Type]) => void };

type Ref = { current: HTMLElement | null } | ((element: FortyThievesElement | null) => void) | null;

interface JsxElements {
  'forty-thieves': React.Attributes &
    React.HTMLAttributes<FortyThievesElement> &
    Properties &
    Listeners & { ref?: Ref };
}

declare global {
  namespace React {
    // These merge with React's own, and are empty without them.
    interface Attributes {}
    interface HTMLAttributes<T> {}
    namespace JSX {
      // By inheritance, so that a project's own declaration of the tag still stands.
      interface IntrinsicElements extends JsxElements {}
    }
  }
}
