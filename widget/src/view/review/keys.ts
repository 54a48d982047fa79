import type { Controller } from 'forty-thieves/controller';

/** The keys that a review adds, or gives another meaning: those that undo and redo step through it. */
export function reviewKey(controller: Controller, key: string, target: Element): (() => void) | undefined {
  const { review, settings } = controller.snapshot;
  if (!review) return undefined;
  // The timeline tells a screen reader its own place.
  const stepBy = (turns: number) => () =>
    controller.goToTurn(review.turn + turns, { sayPlace: !target.matches('input') });
  const back = stepBy(-1);
  const hasNext = review.actions.some(({ kind }) => kind === 'next-mistake');
  const forward = review.retry ? () => controller.actInReview(hasNext ? 'next-mistake' : 'end-learning') : stepBy(1);
  const leave = review.retry ? () => controller.actInReview('end-learning') : controller.closeReview;
  const undo = review.retry ? () => controller.send({ type: 'undo' }) : back;
  const letters = settings.shortcuts ? { z: undo, y: forward } : {};
  const keys: Partial<Record<string, () => void>> = {
    ...letters,
    pageup: back,
    pagedown: forward,
    escape: review.held ? controller.putBack : leave,
  };
  return keys[key.toLowerCase()];
}
