import review from '../review/review.css?inline';
import cards from './cards.css?inline';
import controls from './controls.css?inline';
import dialogs from './dialogs.css?inline';
import frame from './frame.css?inline';
import panels from './panels.css?inline';
import status from './status.css?inline';
import table from './table.css?inline';
import themes from './themes.css?inline';

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Adopted, since a content security policy may block `<style>`. A sheet belongs to one document, so each gets its own. */
export function adoptStyles(root: ShadowRoot): void {
  const page = root.ownerDocument;
  let sheet = sheets.get(page);
  if (!sheet) {
    sheet = new page.defaultView!.CSSStyleSheet();
    sheet.replaceSync(themes + frame + panels + status + controls + table + cards + dialogs + review);
    sheets.set(page, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
