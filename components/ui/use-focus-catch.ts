import { useEffect, useRef, type RefObject } from 'react';

/**
 * Focus is lost when a pressed button disappears. Whenever `news` changes, this moves a lost focus to the element
 * that gets the ref, so that a screen reader reads it and the next Tab starts there.
 */
export function useFocusCatch(isWanted: boolean, news: unknown): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isWanted && document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, [isWanted, news]);
  return element;
}
