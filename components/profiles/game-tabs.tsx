import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameName } from '@/lib/games/registry';
import { withQuery } from '@/lib/protocol/links';
import { LinkTabs } from '../ui/link-tabs';

interface GameRecord {
  game: GameName;
  wins: number;
  losses: number;
  ties: number;
}

const played = ({ wins, losses, ties }: GameRecord): number => wins + losses + ties;

/** The record of the chosen game, or else of the one that was played most. */
export function recordToShow<Shown extends GameRecord>(records: readonly Shown[], chosen?: GameName): Shown {
  return (
    records.find(({ game }) => game === chosen) ??
    records.reduce((most, each) => (played(each) > played(most) ? each : most))
  );
}

export function GameTabs({
  path,
  records,
  current,
}: {
  path: string;
  records: readonly GameRecord[];
  current: GameName;
}): ReactNode {
  const t = useTranslations();
  return (
    <LinkTabs
      label={t('challenge.game')}
      tabs={records.map(({ game }) => ({
        href: withQuery(path, { game }),
        name: t(`games.${game}.name`),
        isCurrent: game === current,
      }))}
    />
  );
}
