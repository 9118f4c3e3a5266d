import type { ReactNode } from 'react';
import type { FigureProps } from '../../game-kit/game-ui';
import { Sketch } from './sketch';

const SKETCHES = {
  start: [['------', '--OX--', '--XO--', '------']],
  turn: [['-XOOx-'], ['-XXXx-']],
  end: [['XXXXXO', 'XXOXOO', 'XOXXXO', 'XXXOOO']],
};

export function Figure({ part }: FigureProps): ReactNode {
  return (
    <div className="flex size-full flex-col justify-center overflow-hidden bg-(image:--baize) px-[8%]">
      {SKETCHES[part].map((rows, index) => (
        <div key={index}>
          {index > 0 && <p className="text-center text-3xl text-white">↓</p>}
          <Sketch rows={rows} className="shadow-[-1px_-1px_0_rgb(0_0_0/28%)]" />
        </div>
      ))}
    </div>
  );
}
