/** A ref that scrolls its element into view, for notices that a small phone would show below the fold. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
