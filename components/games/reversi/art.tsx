import type { ReactNode } from 'react';
import { DISCS } from '@/lib/games/reversi/board';
import { SEATS } from '@/lib/games/seat';
import { Disc } from './disc';

const POSITION = [
  '--------',
  '---O----',
  '--XOO-X-',
  '-XXOXO--',
  '--OXXOO-',
  '-O-XOX--',
  '----X---',
  '--------',
].join('');

export function Art(): ReactNode {
  return (
    <div aria-hidden className="relative size-full overflow-hidden bg-(image:--baize)">
      <div className="absolute top-1/2 left-1/2 grid aspect-square min-h-[125%] min-w-[125%] -translate-1/2 -rotate-8 grid-cols-8">
        {Array.from(POSITION, (disc, index) => {
          const seat = SEATS.find((each) => DISCS[each] === disc);
          return (
            <span key={index} className="relative shadow-[inset_-1px_-1px_0_rgb(0_0_0/28%)]">
              {seat !== undefined && <Disc seat={seat} />}
            </span>
          );
        })}
      </div>
    </div>
  );
}
