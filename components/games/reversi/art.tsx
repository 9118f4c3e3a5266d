import type { ReactNode } from 'react';
import { Sketch } from './sketch';

const POSITION = ['--O---', '-XOO-X', 'XXOXO-', '-OXXOO', 'O-XOX-', '---X--'];

export function Art(): ReactNode {
  return (
    <div aria-hidden className="relative size-full overflow-hidden bg-(image:--baize)">
      <Sketch rows={POSITION} className="absolute top-1/2 left-1/2 w-[120%] -translate-1/2 -rotate-8" />
    </div>
  );
}
