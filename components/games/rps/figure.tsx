import { Fragment, type ReactNode } from 'react';
import type { FigureProps } from '../../game-kit/game-ui';
import { Token, type Face } from './token';

const SKETCHES: Record<FigureProps['part'], { faces: Face[]; between: string }> = {
  start: { faces: ['paper', 'hidden'], between: '?' },
  turn: { faces: ['rock', 'scissors', 'paper', 'rock'], between: '›' },
  end: { faces: ['scissors', 'paper'], between: '2–1' },
};

export function Figure({ part }: FigureProps): ReactNode {
  const { faces, between } = SKETCHES[part];
  return (
    <div className="flex size-full items-center justify-center gap-[2%] bg-(image:--velvet) px-[4%] font-display text-3xl text-(--inlay)">
      {faces.map((face, index) => (
        <Fragment key={index}>
          {index > 0 && between}
          <Token face={face} className="max-w-[32%] flex-1" />
        </Fragment>
      ))}
    </div>
  );
}
