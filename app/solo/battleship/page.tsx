import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { SoloScreen } from '@/components/games/battleship/solo-screen';
import { titled } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('games.battleship.solo.title');

async function SoloPage(): Promise<ReactNode> {
  const user = await pageUser();
  const found = user && (await pageRuntime().solo.read(user.id));
  return <SoloScreen initial={found?.ok ? found.value.solo : null} />;
}

export default withMessages('/solo/battleship', SoloPage);
