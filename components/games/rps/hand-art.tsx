import type { ReactNode } from 'react';
import type { Hand } from '@/lib/games/rps/rules';

const DRAWINGS: Record<Hand, ReactNode> = {
  rock: (
    <>
      <path d="m12 60 11-29 26-15 27 10 13 29-9 23-29 8-27-7z" fill="#8d949c" />
      <path d="m23 31 26-15 27 10-14 20-27 4z" fill="#c2c7cd" strokeWidth={0} />
      <path d="m62 46 14-20 13 29-9 23-29 8 14-18z" fill="#656c76" strokeWidth={0} />
      <path d="m23 31 12 19 27-4 3 22M35 50l-7 14" fill="none" strokeWidth={1.5} opacity={0.5} />
      <path d="m12 60 11-29 26-15 27 10 13 29-9 23-29 8-27-7z" fill="none" />
    </>
  ),
  paper: (
    <g transform="rotate(-7 50 50)">
      <path d="M22 11h40l17 17v61H22z" fill="#fffdf6" />
      <path d="M62 11v17h17z" fill="#e3d7b8" />
      <path d="M33 42h35M33 53h35M33 64h35M33 75h20" stroke="#6d9cc4" />
    </g>
  ),
  scissors: (
    <>
      <path d="M39 66 45 46 75 8q3 16-19 48z" fill="#aab3bd" />
      <path d="M61 66 55 46 25 8q-3 16 19 48z" fill="#e4e9ee" />
      <g fill="#e2492f" fillRule="evenodd">
        <path d="M31 61a15 15 0 1 0 .1 0zm0 8a7 7 0 1 1-.1 0z" />
        <path d="M69 61a15 15 0 1 0 .1 0zm0 8a7 7 0 1 1-.1 0z" />
      </g>
      <circle cx={50} cy={50} r={3} fill="#e5ad3c" strokeWidth={2} />
    </>
  ),
};

export function HandArt({ hand, className }: { hand: Hand; className?: string }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 100 100"
      stroke="#2a2320"
      strokeWidth={3}
      strokeLinejoin="round"
      strokeLinecap="round"
      className={className}
    >
      {DRAWINGS[hand]}
    </svg>
  );
}
