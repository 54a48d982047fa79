import type { Controller, Snapshot } from 'forty-thieves/controller';
import type { Child } from '../../dom/nodes.js';
import type { SiteChoices } from './names.js';

/**
 * What a dialog holds. An element with the class `lead` is spoken when it opens, and one with `data-focus` gets the
 * focus (`autofocus` would log a warning in an iframe).
 */
export interface Page {
  readonly title: string;
  readonly body: readonly Child[];
  /** What is spoken in place of a `lead`. */
  readonly spoken?: string;
  /** A page that `asks` has Cancel in place of Back. */
  readonly look?: 'broad' | 'result' | 'asks';
  /** What it is about. It closes when that changes. */
  readonly about?: 'position' | 'question' | 'search';
  /** It has nothing left to show, so the page before takes its place. */
  readonly isEmpty?: boolean;
  /** Whether it stays when another game comes to the table, as one may from a file or from another tab. */
  readonly outlastsGame?: boolean;
  /** The parts of a snapshot that it shows. It is built anew when one of them changes. */
  watches?(snapshot: Snapshot): readonly unknown[];
  /** Follows each snapshot in place, so that a control that the player is using stays the same element. */
  update?(snapshot: Snapshot): void;
}

/** What a page is built from, and where it can lead. */
export interface PageContext {
  readonly snapshot: Snapshot;
  readonly controller: Controller;
  readonly site: SiteChoices;
  /** Shows another page, which has a way back to this one. */
  go(next: PageBuilder): void;
  back(): void;
  close(): void;
}

/** It is called again at a change of language and on the way back, so what the player has chosen is kept outside it. */
export type PageBuilder = (context: PageContext) => Page;
