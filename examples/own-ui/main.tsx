// A React UI on the controller. It knows no rule and keeps no game: it draws each snapshot, and passes on each tap.
// Run it with: npx vite examples/own-ui. An address such as /?deal=24&rules=emperor chooses the game.
import { createController } from 'forty-thieves/controller';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.js';

const query = new URLSearchParams(location.search);

const controller = createController({
  deal: query.get('deal') ?? undefined,
  rules: query.get('rules') ?? undefined,
  storage: localStorage,
  storageKey: 'own-ui',
  worker: () => new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' }),
  // Any message can be reworded. This one speaks of the element's attributes by default.
  words: { badAttribute: (name, error) => `The ${name} in the address was ignored. ${error.message}` },
});

// The clock stops while the page is hidden, and a player who comes back gets what they played in another tab.
document.addEventListener('visibilitychange', () => {
  controller.configure({ attended: !document.hidden });
  void (document.hidden ? controller.flush() : controller.refresh());
});

createRoot(document.querySelector('#app') ?? document.body).render(
  <StrictMode>
    <App controller={controller} />
  </StrictMode>,
);
