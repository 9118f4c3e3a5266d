import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import type { EloChange } from '@/lib/match/elo';

export function RatingChange({ before, after }: EloChange): ReactNode {
  const format = useFormatter();
  return (
    <>
      {after}{' '}
      <b className={after < before ? 'text-danger' : 'text-accent-text'}>
        {format.number(after - before, { signDisplay: 'always' })}
      </b>
    </>
  );
}
