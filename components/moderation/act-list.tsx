import { ScrollText } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Act } from '@/lib/protocol/acts';
import { tournamentPath } from '@/lib/protocol/links';
import { PlayerName } from '../players/player-name';
import { Card } from '../ui/card';
import { EmptyNote } from '../ui/page';
import { TextLink } from '../ui/text-link';

function ActRow({ act, now }: { act: Act; now: number }): ReactNode {
  const t = useTranslations('moderation');
  const format = useFormatter();
  const { kind, moderator, player, tournamentId, text, at } = act;
  return (
    <li className="space-y-1 p-3 wrap-anywhere">
      <p>
        {t.rich(`acts.${kind}`, {
          player: () => player && <PlayerName user={player} className="font-semibold" />,
          tournament: (words) =>
            tournamentId === null ? words : <TextLink href={tournamentPath(tournamentId)}>{words}</TextLink>,
        })}
      </p>
      {text && (
        <blockquote dir="auto" className="border-s-2 border-edge ps-2 whitespace-pre-line">
          {text}
        </blockquote>
      )}
      <p className="text-sm text-muted">
        {moderator ? <PlayerName user={moderator} /> : t('operator')}
        {' · '}
        <time dateTime={at}>{format.relativeTime(new Date(at), now)}</time>
      </p>
    </li>
  );
}

export function ActList({ acts, now }: { acts: Act[]; now: number }): ReactNode {
  const t = useTranslations('moderation');
  if (acts.length === 0) return <EmptyNote Icon={ScrollText}>{t('noActs')}</EmptyNote>;
  return (
    <Card aria-label={t('sections.log')}>
      <ul className="divide-y divide-line">
        {acts.map((act) => (
          <ActRow key={act.id} act={act} now={now} />
        ))}
      </ul>
    </Card>
  );
}
