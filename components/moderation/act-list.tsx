import { ScrollText } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Act } from '@/lib/protocol/acts';
import { tournamentPath } from '@/lib/protocol/links';
import { spanOf } from '@/lib/protocol/span';
import { PlayerName } from '../players/player-name';
import { Card } from '../ui/card';
import { EmptyNote } from '../ui/page';
import { TextLink } from '../ui/text-link';
import { HistoryLink } from './history-link';
import { Quote } from './quote';
import { When } from './when';

function ActRow({ act, now }: { act: Act; now: number }): ReactNode {
  const t = useTranslations('moderation');

  const { kind, moderator, player, tournamentId, text, until, at } = act;
  return (
    <li className="space-y-1 p-3 wrap-anywhere">
      <p>
        {t.rich(`acts.${kind}`, {
          ...(until !== null && spanOf(Date.parse(until) - Date.parse(at))),
          player: () => player && <HistoryLink user={player} />,
          tournament: (words) =>
            tournamentId === null ? words : <TextLink href={tournamentPath(tournamentId)}>{words}</TextLink>,
        })}
      </p>
      <Quote text={text} />
      <p className="text-sm text-muted">
        {moderator ? <PlayerName user={moderator} /> : t('operator')}
        {' · '}
        <When at={at} now={now} />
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
