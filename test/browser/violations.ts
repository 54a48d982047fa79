import axe from 'axe-core';

/** What axe finds on a player's page. */
export async function violations({ page }) {
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // Behind a modal dialog all is inert. axe passes over that too, but only after it has measured every card.
    const modal = document.querySelector('forty-thieves').shadowRoot.querySelector('dialog:modal');
    const results = await window.axe.run(modal ?? document, {
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      rules: { 'target-size': { enabled: true } },
      resultTypes: ['violations'],
      selectors: false,
    });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  });
}
