import type { Controller } from 'forty-thieves/controller';

/** Goes some turns forward in the review, or back. */
export function stepBy({ snapshot: { review }, goToTurn }: Controller, turns: number): void {
  if (review) goToTurn(review.turn + turns);
}

/** The keys that a review adds, or gives another meaning: those that undo and redo step through it. */
export function reviewKey(controller: Controller, key: string): (() => void) | undefined {
  const { review, settings } = controller.snapshot;
  if (!review) return undefined;
  const [back, forward] = [() => stepBy(controller, -1), () => stepBy(controller, 1)];
  const letters = settings.shortcuts ? { z: back, y: forward } : {};
  const keys: Partial<Record<string, () => void>> = {
    ...letters,
    pageup: back,
    pagedown: forward,
    escape: review.held ? controller.putBack : controller.closeReview,
  };
  return keys[key.toLowerCase()];
}
