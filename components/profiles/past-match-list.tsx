import { Download, History } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameName } from '@/lib/games/registry';
import { playerPath, withQuery } from '@/lib/protocol/links';
import type { ScoredMatch } from '@/lib/protocol/players';
import type { User } from '@/lib/protocol/resources';
import { DownloadLink } from '../session/download-link';
import { buttonClass } from '../ui/button';
import { Card } from '../ui/card';
import { EmptyNote } from '../ui/page';
import { PastMatchRow } from './past-match-row';

interface Props {
  matches: readonly ScoredMatch[];
  player: User;
  /** What the matches are narrowed to. */
  filter: { game: GameName; opponent?: string };
  now: number;
}

/** A page of a player's finished matches, and a link to download all of them. */
export function PastMatchList({ matches, player, filter, now }: Props): ReactNode {
  const t = useTranslations();
  if (matches.length === 0) return <EmptyNote Icon={History}>{t('player.noGames')}</EmptyNote>;
  return (
    <>
      <Card aria-label={t('player.games')} className="overflow-hidden">
        <ul className="divide-y divide-line">
          {matches.map((match) => (
            <PastMatchRow key={match.id} match={match} playerId={player.id} now={now} />
          ))}
        </ul>
      </Card>
      <DownloadLink
        href={withQuery(`/api/v1${playerPath(player.name)}/games`, filter)}
        className={buttonClass('quiet', 'w-full')}
      >
        <Download className="size-4 text-muted" />
        {t('player.download', { game: t(`games.${filter.game}.name`) })}
      </DownloadLink>
    </>
  );
}
