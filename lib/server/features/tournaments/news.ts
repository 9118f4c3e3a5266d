import type { NotificationFacts } from '../../../protocol/social';
import type { Notice } from '../../people/inbox/notices';
import { notify } from '../../people/inbox/notify';
import type { OpenTransaction } from '../../platform/db/db';
import type { Needs } from '../feature';
import type { TournamentRecord } from './record';

export type News = Extract<NotificationFacts, { kind: 'tournament' }>['news'];

/** Notifies users once the transaction has committed. A tournament's latest news replaces its earlier. */
export async function tell(
  { now, push }: Needs<'now' | 'push'>,
  tx: OpenTransaction,
  { id: tournamentId, name, settings }: TournamentRecord,
  news: News,
  userIds: readonly string[],
): Promise<void> {
  if (userIds.length === 0) return;
  const at = now();
  const facts = { game: settings.game, tournamentId, name, news, since: new Date(at).toISOString() };
  const living = await tx.user.findMany({
    where: { id: { in: [...userIds] }, kind: { not: 'deleted' } },
    select: { id: true },
  });
  const notices = living.map(({ id }): Notice => ({
    userId: id,
    at,
    facts: { kind: 'tournament', ...facts },
  }));
  await notify(tx, push, notices);
}
