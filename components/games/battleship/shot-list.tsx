import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { BattleshipView } from '@/lib/games/battleship/game';
import { range } from '@/lib/games/range';
import { SEATS } from '@/lib/games/seat';
import { NotesCard, NotesRow } from '../../ui/notes-card';
import type { ViewProps } from '../../game-kit/game-ui';
import { ShotMark } from './shot-mark';

export function ShotList({ view: { shots }, names }: ViewProps<BattleshipView>): ReactNode {
  const t = useTranslations('games.battleship');
  return (
    <NotesCard title={t('shots')} columns={names} empty={t('noShots')}>
      {range(Math.max(shots[0].length, shots[1].length)).map((index) => (
        <NotesRow key={index} number={index + 1}>
          {SEATS.map((seat) => {
            const shot = shots[seat][index];
            return (
              <span key={seat} className="flex items-center gap-1.5 text-sm">
                {shot && (
                  <>
                    <ShotMark result={shot.result} className="size-5 shrink-0 rounded bg-(image:--sea)" />
                    {shot.cell}
                    <span className="sr-only">{t(`result.${shot.result}`)}</span>
                    {shot.ship && (
                      <span className="truncate text-xs text-muted">{t(`ships.${shot.ship}`)}</span>
                    )}
                  </>
                )}
              </span>
            );
          })}
        </NotesRow>
      ))}
    </NotesCard>
  );
}
