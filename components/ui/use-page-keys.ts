import { useEffect, useEffectEvent } from 'react';

/** Keys that follow one another faster than this are one burst of typing. */
const BURST_MS = 1000;

/** The same key three times running is not part of a word, so it counts as a shortcut again. */
const INSISTING = /(.)\1\1$/;

let lastTypedAt = -Infinity;
let spilled = '';

/** Props for a field that can vanish in mid-word, as the chat does. The rest of the typing is not taken for shortcuts. */
export const VANISHING_FIELD = {
  onKeyDown: (): void => void (lastTypedAt = performance.now()),
  onBlur: (): void => void (lastTypedAt = -Infinity),
};

function isTyping({ target, key }: KeyboardEvent): boolean {
  // A button keeps the focus while the code of the dialog that it has opened is on its way.
  if (target instanceof Element && target.closest('input, textarea, dialog, header [aria-expanded=true]'))
    return true;
  if (performance.now() - lastTypedAt > BURST_MS) return false;
  spilled = spilled.slice(-2) + key;
  const isInsisting = INSISTING.test(spilled);
  lastTypedAt = isInsisting ? -Infinity : performance.now();
  return !isInsisting;
}

/** Hears the keys that are meant for the page: not typing, not a shortcut, and not taken by a control. */
export function usePageKeys(onKey: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    const { ctrlKey, metaKey, altKey, defaultPrevented } = event;
    if (!(ctrlKey || metaKey || altKey || defaultPrevented || isTyping(event))) onKey(event);
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => hear(event), listening);
    return (): void => listening.abort();
  }, []);
}
