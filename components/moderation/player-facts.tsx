import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { PlayerFile } from '@/lib/protocol/moderation';
import { spanOf } from '@/lib/protocol/span';
import { HistoryLink } from './history-link';
import { When } from './when';

/** What kind of player this is, and what stands against them. */
export function PlayerFacts({ player, now }: { player: PlayerFile; now: number }): ReactNode {
  const t = useTranslations('moderation.facts');
  const { kind, isModerator, joinedAt, hasConfirmedAddress, ban, silence, cameAfter } = player;
  return (
    <div className="text-sm wrap-anywhere">
      <p className="text-muted">
        {t.rich('joined', {
          kind: isModerator ? 'moderator' : kind,
          when: () => <When at={joinedAt} now={now} />,
        })}
        {hasConfirmedAddress && <> · {t('confirmed')}</>}
      </p>
      {ban && (
        <p>
          <b className="text-danger">{t(ban.cheating ? 'cheat' : 'banned')}</b> <bdi>{ban.reason}</bdi>
        </p>
      )}
      {silence && (
        <p>
          <b className="text-danger">{t('silenced', spanOf(Date.parse(silence.until) - now))}</b>{' '}
          <bdi>{silence.reason}</bdi>
        </p>
      )}
      {cameAfter.map((user) => (
        <p key={user.id}>{t.rich('cameAfter', { player: () => <HistoryLink user={user} /> })}</p>
      ))}
    </div>
  );
}
