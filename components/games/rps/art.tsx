import type { ReactNode } from 'react';
import { Token } from './token';

export function Art(): ReactNode {
  return (
    <div
      aria-hidden
      className="flex size-full items-center justify-center overflow-hidden bg-(image:--velvet)"
    >
      <Token face="rock" className="h-[62%] translate-x-[22%] translate-y-[12%] -rotate-12" />
      <Token face="paper" className="z-1 h-[72%] -translate-y-[6%]" />
      <Token face="scissors" className="h-[62%] -translate-x-[22%] translate-y-[12%] rotate-12" />
    </div>
  );
}
