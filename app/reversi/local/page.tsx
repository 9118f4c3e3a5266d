import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { LocalScreen } from '@/components/games/reversi/local/local-screen';
import { titled } from '@/lib/server/api/pages/pages';

export const generateMetadata = titled('local.title');

/** Devices keep a copy of this page, so it must hold nothing about its reader. */
function LocalPlayPage(): ReactNode {
  return <LocalScreen />;
}

export default withMessages('/reversi/local', LocalPlayPage);
