import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Hand } from '@/lib/games/rps/rules';
import { HandArt } from './hand-art';
import styles from './token.module.css';

/** A throw as a coin: face up, face down while it is secret, or the empty place for one. */
export type Face = Hand | 'hidden' | 'empty';

export function Token({ face, className }: { face: Face; className?: string }): ReactNode {
  return (
    <span className={clsx(styles.token, className)} data-face={face}>
      {face !== 'hidden' && face !== 'empty' && <HandArt hand={face} className="w-[72%]" />}
    </span>
  );
}
