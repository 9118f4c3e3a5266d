import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { DailyPuzzleScreen } from '@/components/puzzles/daily-puzzle-screen';
import { titled } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('puzzles.titles.daily');

async function DailyPuzzlePage(): Promise<ReactNode> {
  const user = await pageUser();
  const { puzzles, now } = pageRuntime();
  const initial = await puzzles.daily(user?.id ?? null);
  const renderedAt = now();
  return <DailyPuzzleScreen key={renderedAt} initial={initial} renderedAt={renderedAt} />;
}

export default withMessages('/puzzles/daily', DailyPuzzlePage);
