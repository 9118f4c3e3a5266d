import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { DailyFleetScreen } from '@/components/puzzles/today/daily-fleet-screen';
import { found, titled } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('today.fleet.title');

async function DailyFleetPage(): Promise<ReactNode> {
  const user = await pageUser();
  const { day, hunt } = found(await pageRuntime().puzzles.fleet.read(user?.id ?? null));
  return <DailyFleetScreen key={day} day={day} hunt={hunt} />;
}

export default withMessages('/solo/battleship/daily', DailyFleetPage);
