import { clsx } from 'clsx';
import { ChevronRight, Users } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { TournamentBoard } from '@/lib/protocol/tournaments';
import { FORMATS } from '@/lib/tournament/formats';
import { PlayerName } from '../players/player-name';
import { useNameOf } from '../players/use-name-of';
import { EmptyNote } from '../ui/page';
import { RankTable } from '../ui/rank-table';
import { SectionHead } from '../ui/section-head';
import { CardDialog } from './player-card';

export function StandingsTable({ board, userId }: { board: TournamentBoard; userId?: string }): ReactNode {
  const t = useTranslations('tournament');
  const [format, nameOf] = [useFormatter(), useNameOf()];
  const [openId, setOpenId] = useState<string | null>(null);
  const { tournament, standings } = board;
  if (standings.length === 0) return <EmptyNote Icon={Users}>{t('nobody')}</EmptyNote>;

  const hasDiscs = standings.some(({ discs }) => discs !== undefined);
  const tiebreak = FORMATS[tournament.format].tiebreak(hasDiscs);
  const columns = ['rank', 'player', 'record', ...(hasDiscs ? (['discs'] as const) : [])] as const;
  const open = standings.find(({ player }) => player.id === openId);
  return (
    // With discs, a phone has no room for the record, which is on each player's card.
    <section aria-label={t('standings')} className={clsx(hasDiscs && 'max-sm:[&_tr>:nth-child(3)]:hidden')}>
      <SectionHead title={t('standings')} />
      <RankTable
        heads={[
          ...columns.map((column) => t(`columns.${column}`)),
          t(`tiebreaks.${tiebreak}.short`),
          t('columns.points'),
        ]}
        currentId={userId}
        rows={standings.map(({ rank, player, active, wins, ties, losses, discs, points, ...row }) => ({
          id: player.id,
          rank,
          player: (
            <>
              <PlayerName user={player} className="truncate" />
              {row.cheated ? (
                <span className="text-xs text-danger">{t('cheated')}</span>
              ) : (
                !active && <span className="text-xs font-normal">{t('withdrawn')}</span>
              )}
            </>
          ),
          figures: [
            [wins, ties, losses].join('–'),
            ...(hasDiscs ? [discs] : []),
            format.number(row.tiebreak, { maximumFractionDigits: 2, useGrouping: false }),
            <button
              key="points"
              type="button"
              aria-haspopup="dialog"
              aria-label={t('card.open', { name: nameOf(player), points })}
              onClick={() => setOpenId(player.id)}
              className="-my-2 -mr-2 inline-flex h-10 min-w-11 cursor-pointer items-center justify-end gap-0.5 rounded-lg pr-1 font-bold hover:bg-well"
            >
              {points}
              <ChevronRight className="size-4 text-muted" />
            </button>,
          ],
        }))}
      />
      <p className="mt-2 px-1 text-sm text-muted">{t(`tiebreaks.${tiebreak}.note`)}</p>
      {open && <CardDialog board={board} standing={open} onClose={() => setOpenId(null)} />}
    </section>
  );
}
