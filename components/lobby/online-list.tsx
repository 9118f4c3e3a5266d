import { Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import type { Lobby } from '@/lib/protocol/social';
import { BotMark } from '../players/player-name';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { SectionHead } from '../ui/section-head';
import { ChallengeDialog } from '../inbox/challenge-dialog';

export function OnlineList({
  online,
  catalog,
}: {
  online: Lobby['online'];
  catalog: CatalogEntry[];
}): ReactNode {
  const t = useTranslations('online');
  const { user } = useSession();
  const [challenged, setChallenged] = useState<string | null>(null);
  const others = online.users.filter(({ id }) => id !== user?.id);
  // The server's count takes a few seconds to include a new visitor, so it is never shown as less than the list.
  const title = t('title', { count: Math.max(online.count, others.length + 1) });

  return (
    <section aria-label={title} className="sm:col-span-2">
      <SectionHead title={title}>
        <Button tone="quiet" onClick={() => setChallenged('')}>
          {t('byName')}
        </Button>
      </SectionHead>

      <div className="flex flex-wrap gap-2">
        {others.map((other) => (
          <Button
            key={other.id}
            tone="quiet"
            className="max-w-full"
            aria-label={t('challenge', { name: other.name })}
            onClick={() => setChallenged(other.name)}
          >
            <bdi className="truncate">{other.name}</bdi>
            <BotMark user={other} />
            <Swords className="size-4 shrink-0 text-muted" />
          </Button>
        ))}
      </div>
      {challenged !== null && (
        <ChallengeDialog to={challenged} catalog={catalog} onClose={() => setChallenged(null)} />
      )}
    </section>
  );
}
