/** Copies the text of an element that is on show. If that cannot be done, it is left selected. */
export async function copyTextOf(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent ?? '');
    return true;
  } catch {
    // There is no clipboard on plain HTTP, or in an iframe without leave.
    const page = element.ownerDocument;
    page.getSelection()?.selectAllChildren(element);
    return page.execCommand('copy');
  }
}
