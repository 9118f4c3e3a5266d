import type { ReactNode } from 'react';
import { SoloScreen } from '@/components/games/battleship/solo-screen';
import { pageUser } from '@/lib/server/node/wiring/page-user';
import { titled } from '@/lib/server/api/pages/pages';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';
import { readSolo } from '@/lib/server/features/solo/site-solo';

export const generateMetadata = titled('games.battleship.solo.title');

export default async function SoloPage(): Promise<ReactNode> {
  const user = await pageUser();
  const found = user && (await readSolo(sharedRuntime(), user.id));
  return <SoloScreen initial={found?.ok ? found.value.solo : null} />;
}
