import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { MistakesScreen } from '@/components/puzzles/mistakes-screen';
import { DeadEnd } from '@/components/ui/dead-end';
import { titled } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('puzzles.titles.mistakes');

async function MistakesPage(): Promise<ReactNode> {
  const [user, t] = await Promise.all([pageUser(), getTranslations()]);
  const { puzzles, now } = pageRuntime();
  const due = await puzzles.nextMistake(user?.id ?? null);
  if (!due.ok)
    return <DeadEnd title={t('puzzles.titles.mistakes')} text={t('errors.engine-closed', due.values)} />;
  const renderedAt = now();
  return <MistakesScreen key={renderedAt} initial={due.value} renderedAt={renderedAt} />;
}

export default withMessages('/puzzles/mistakes', MistakesPage);
