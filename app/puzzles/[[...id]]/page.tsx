import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { TrainingScreen } from '@/components/puzzles/training-screen';
import { themeNamed } from '@/lib/games/reversi/puzzles/puzzle';
import { found, titled, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

interface Props {
  params: Promise<{ id?: string[] }>;
  searchParams: SearchParams;
}

export const generateMetadata = titled('puzzles.titles.training');

async function PuzzlePage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ id }, { theme }, user] = await Promise.all([params, searchParams, pageUser()]);
  const { puzzles, now } = pageRuntime();
  const userId = user?.id ?? null;
  const initial = id
    ? found(await puzzles.read(userId, id.join('/')))
    : await puzzles.next(userId, themeNamed(theme));
  const renderedAt = now();
  return <TrainingScreen key={renderedAt} initial={initial} renderedAt={renderedAt} />;
}

export default withMessages('/puzzles/[[...id]]', PuzzlePage);
