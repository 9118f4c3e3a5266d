'use client';

import { CalendarCheck, SearchCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import type { MistakesReply } from '@/lib/protocol/games/puzzles';
import { PUZZLES_PATH } from '@/lib/protocol/links';
import { buttonClass } from '../ui/button';
import { Link } from '../ui/link';
import { LocalTime } from '../ui/local-time';
import { EmptyNote, Page } from '../ui/page';
import { useFocusCatch } from '../ui/use-focus-catch';
import { PuzzleDesk } from './solving/puzzle-desk';
import { PuzzleTabs } from './solving/puzzle-tabs';
import { useShown, type Rendered } from './use-shown';

function firstDue(): Promise<Reply<MistakesReply>> {
  return api('GET /puzzles/mistakes');
}

function NoneDue({ nextAt, isLater }: { nextAt: string | null; isLater: boolean }): ReactNode {
  const t = useTranslations('puzzles');

  const noteRef = useFocusCatch(isLater, nextAt);
  return (
    <Page title={t('titles.mistakes')} isNarrow>
      <PuzzleTabs current="mistakes" due={0} />
      <div ref={noteRef} tabIndex={-1} className="rounded-2xl">
        <EmptyNote Icon={nextAt === null ? SearchCheck : CalendarCheck}>
          <span>
            {nextAt === null
              ? t('noMistakes')
              : t.rich('noneDue', { date: () => <LocalTime at={nextAt} style="brief" /> })}
          </span>
        </EmptyNote>
      </div>
      <Link href={PUZZLES_PATH} className={buttonClass('primary', 'w-full')}>
        {t('more')}
      </Link>
    </Page>
  );
}

/** The reader's own mistakes that are due, one after another. */
export function MistakesScreen(rendered: Rendered<MistakesReply>): ReactNode {
  const t = useTranslations('puzzles');
  const { shown, number, isBusy, show } = useShown(rendered, firstDue);
  const { puzzle, solver, nextAt } = shown;
  if (!puzzle) return <NoneDue nextAt={nextAt} isLater={number > 0} />;
  return (
    <PuzzleDesk
      key={number}
      puzzle={puzzle}
      solver={solver}
      tab="mistakes"
      isLater={number > 0}
      onward={{ label: t('next'), isBusy, go: () => show(firstDue) }}
    />
  );
}
