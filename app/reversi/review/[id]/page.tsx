import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';

import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { ReviewScreen } from '@/components/games/reversi/coach/review-screen';
import { DeadEnd } from '@/components/ui/dead-end';
import { bySeat } from '@/lib/games/seat';
import { namerOf } from '@/lib/protocol/user';
import { found } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('coach'))('reviewTitle'), robots: { index: false } };
}

async function ReviewPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const [{ id }, user, t] = await Promise.all([params, pageUser(), getTranslations()]);
  const { coach, matches } = pageRuntime();
  const match = found(await matches.get(id, user?.id ?? null));
  const record = found(await coach.exports.recordOf(id));
  if (match.status === 'playing')
    return <DeadEnd title={t('coach.notOver.title')} text={t('coach.notOver.text')} />;
  const names = bySeat((seat) => namerOf(t)(match.players[seat]));
  return <ReviewScreen key={id} record={record} match={{ id, you: match.you, names }} />;
}

export default withMessages('/reversi/review/[id]', ReviewPage);
