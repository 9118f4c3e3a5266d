import { ok, refuse, type Result } from '../../../protocol/refusal';
import { spanOf } from '../../../protocol/span';
import type { Basics } from '../../platform/db/db';
import { withOwner } from '../bots/owned';

/** Whatever puts a user's words before others asks this first: chat, a new name, a tournament's texts. Their bots are silent with them. */
export async function mayWrite(
  { db, now }: Pick<Basics, 'db' | 'now'>,
  userId: string,
): Promise<Result<null>> {
  const ids = await withOwner(db, userId);
  const at = now();
  const silenced = await db.user.findFirst({
    where: { id: { in: ids }, silencedUntil: { gt: new Date(at) } },
    orderBy: { silencedUntil: 'desc' },
  });
  if (!silenced?.silencedUntil) return ok(null);
  return refuse('silenced', {
    ...spanOf(silenced.silencedUntil.getTime() - at),
    reason: silenced.silenceReason ?? '',
  });
}
