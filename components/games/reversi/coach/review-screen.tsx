'use client';

import { useRouter, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { cursorIn, recordQuery } from '@/lib/games/reversi/link';
import type { GameRecord } from '@/lib/games/reversi/records/record';
import { withQuery } from '@/lib/protocol/links';
import { Desk, type ReviewedMatch } from './desk';
import { keepLines } from './kept-lines';
import { ANALYSIS_PATH } from '../paths';

interface Props {
  record: GameRecord;
  match: ReviewedMatch;
}

export function ReviewScreen({ record, match }: Props): ReactNode {
  const router = useRouter();
  const query = useSearchParams();
  return (
    <Desk
      record={record}
      match={match}
      opening={() => cursorIn(query, record)}
      onOpen={(other) => {
        keepLines(other);
        router.push(withQuery(ANALYSIS_PATH, recordQuery(other)));
      }}
    />
  );
}
