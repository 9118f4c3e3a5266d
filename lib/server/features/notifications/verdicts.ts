import { SECOND_MS } from '../../../match/durations';
import { rulesOf } from '../../../protocol/notifications';
import type { NotificationFacts } from '../../../protocol/social';
import { notificationId } from '../../people/inbox/notices';
import { FLUSH_MS, onlineSince } from '../../people/presence/presence';
import type { Notification as Row, User } from '../../platform/db/generated/client';
import { openMatch, seatOf } from '../../play/match-state/live-match';
import type { Needs } from '../feature';

export type Verdict = 'relay' | 'drop' | 'wait';
export type VerdictNeeds = Needs<'db' | 'now' | 'presence' | 'matchStore'>;

/** How long someone with the site open has to read a notification, and how long a start waits for the first move. */
export const PATIENCE_MS = 30 * SECOND_MS;

function isOld({ now }: VerdictNeeds, { createdAt }: Row): boolean {
  return now() - createdAt.getTime() >= PATIENCE_MS;
}

/** Being online shows nothing, as a tab in the background is online too. Only a bot, which marks nothing read, sees all. */
function byAttention(needs: VerdictNeeds, row: Row, user: User): Verdict {
  if (row.read) return 'drop';
  const seenAt = needs.presence.latest(user);
  if (seenAt < onlineSince(needs).getTime()) return 'relay';
  if (user.kind === 'bot') return seenAt > row.createdAt.getTime() + 2 * FLUSH_MS ? 'drop' : 'wait';
  return isOld(needs, row) ? 'relay' : 'wait';
}

/** Drops a call to a match that its player has answered, and lets a start and a first turn make one mail. */
async function byMatch(
  needs: VerdictNeeds,
  row: Row,
  facts: Extract<NotificationFacts, { kind: 'started' | 'turn' }>,
): Promise<Verdict> {
  const { userId } = row;
  const match = await needs.matchStore.read(facts.matchId);
  if (!match.ok) return 'drop';
  const { status, toAct, n } = match.value.state;
  const seat = seatOf(match.value, userId);
  if (seat === null || status !== 'playing') return 'drop';
  const opens = openMatch(match.value).state.toAct.includes(seat);

  if (facts.kind === 'started') {
    if (n[seat] > 0) return 'drop';
    if (opens) return 'relay';
    if (toAct.includes(seat)) return 'drop';
    return isOld(needs, row) ? 'relay' : 'wait';
  }
  if (!toAct.includes(seat) || n[seat] !== facts.n) return 'drop';
  if (!opens || facts.n > 0 || facts.hasCountdown) return 'relay';
  // Both were to act from the start, and the other has. A start that is unread has gone out in its place.
  const where = { userId, id: notificationId('started', facts.matchId), read: false };
  return (await needs.db.notification.count({ where })) > 0 ? 'drop' : 'relay';
}

/** Whether a notification goes out by mail and web push now, later or never. */
export async function verdictOn(needs: VerdictNeeds, row: Row, user: User): Promise<Verdict> {
  const facts = row.facts as NotificationFacts;
  if (user.bannedAt) return 'drop';
  if (rulesOf(facts).isAlwaysRelayed) return 'relay';
  const verdict = byAttention(needs, row, user);
  const isCall = facts.kind === 'started' || facts.kind === 'turn';
  return verdict === 'relay' && isCall ? byMatch(needs, row, facts) : verdict;
}
