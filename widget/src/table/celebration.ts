import type { Layout } from './layout.js';

/** The cards wheel out of the foundations into a ring, and home again. */
export function celebrate(cards: readonly HTMLElement[], layout: Layout): Animation[] {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return [];
  const x = (layout.width - layout.cardWidth) / 2;
  const y = (layout.height - layout.cardHeight) / 2;
  return cards.map((card, index) => {
    const onRing = (offset: number): Keyframe => {
      const turn = index / cards.length + offset / 3;
      const angle = turn * 2 * Math.PI;
      const place = `${x + x * 0.85 * Math.sin(angle)}px,${y - y * 0.85 * Math.cos(angle)}px`;
      return { offset, transform: `translate(${place})rotate(${turn}turn)`, zIndex: 100 + index };
    };
    return card.animate([0.15, 0.3, 0.45, 0.6, 0.75, 0.88].map(onRing), { duration: 3400, delay: 250 + index * 12 });
  });
}
