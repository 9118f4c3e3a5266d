import type { ReactNode } from 'react';
import type { Shot } from '@/lib/games/battleship/shot';

/** Each result has a shape of its own, so that none is told by colour alone. */
const MARKS: Record<Shot['result'], ReactNode> = {
  miss: (
    <g fill="none" stroke="#e8f6ff">
      <circle cx={50} cy={50} r={13} strokeWidth={7} />
      <circle cx={50} cy={50} r={28} strokeWidth={3} opacity={0.45} />
    </g>
  ),
  hit: (
    <>
      <path
        d="m50 8 9 23 22-12-9 23 21 9-23 8 11 23-22-11-9 22-9-22-22 11 11-23-23-8 21-9-9-23 22 12z"
        fill="#f0442c"
        stroke="#5e1107"
        strokeWidth={3}
        strokeLinejoin="round"
      />
      <circle cx={50} cy={50} r={13} fill="#ffd45e" />
    </>
  ),
  sunk: <path d="m33 33 34 34m0-34L33 67" stroke="#ff8a65" strokeWidth={11} strokeLinecap="round" />,
};

export function ShotMark({
  result,
  className = 'size-full',
}: {
  result: Shot['result'];
  className?: string;
}): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={className}>
      {MARKS[result]}
    </svg>
  );
}
