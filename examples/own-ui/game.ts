import type { Controller, Snapshot } from 'forty-thieves/controller';

/** What every component is given: the snapshot to draw, and the controller to tell. */
export interface GameProps {
  readonly snapshot: Snapshot;
  readonly controller: Controller;
}
