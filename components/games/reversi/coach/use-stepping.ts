import { useEffect, useEffectEvent, useRef, type ComponentProps } from 'react';

/** A notch of a mouse's wheel is more than this, and a touchpad adds up to it. */
const WHEEL_PIXELS = 40;
const SWIPE_PIXELS = 40;

/** Steps by wheel or swipe on the element that gets these props. */
export function useStepping(step: (by: 1 | -1) => void): ComponentProps<'div'> {
  const element = useRef<HTMLDivElement>(null);
  const rolled = useRef(0);
  const touchedAt = useRef<number | null>(null);

  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    rolled.current += event.deltaY;
    if (Math.abs(rolled.current) < WHEEL_PIXELS) return;
    step(rolled.current > 0 ? 1 : -1);
    rolled.current = 0;
  });

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    // React's own wheel listener is passive, and so cannot keep the page still.
    element.current?.addEventListener('wheel', (event) => onWheel(event), { signal, passive: false });
    return (): void => leaving.abort();
  }, []);

  return {
    ref: element,
    // A click must not put the focus in the grid, whose own cursor would then take the arrow keys.
    onMouseDown: (event) => event.preventDefault(),
    onPointerDown({ pointerType, isPrimary, clientX }): void {
      touchedAt.current = pointerType === 'touch' && isPrimary ? clientX : null;
    },
    onPointerUp({ clientX }): void {
      const moved = clientX - (touchedAt.current ?? clientX);
      if (Math.abs(moved) >= SWIPE_PIXELS) step(moved < 0 ? 1 : -1);
    },
  };
}
