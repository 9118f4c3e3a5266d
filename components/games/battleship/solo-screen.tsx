'use client';

import { RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { Solo } from '@/lib/games/battleship/hunt';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { ShotReport } from './commentary';
import { FleetList } from './fleet-list';
import { Target } from './target';
import { useSolo } from './use-solo';

function Report({ solo: { shots, isOver, best } }: { solo: Solo }): ReactNode {
  const t = useTranslations('games.battleship.solo');
  const shot = shots.at(-1);
  if (isOver) return t(shots.length === best ? 'record' : 'won', { shots: shots.length });
  return shot ? <ShotReport shot={shot} by={{ who: 'you', name: '' }} /> : t('opening');
}

function Tally({ label, count }: { label: string; count: number | null }): ReactNode {
  return (
    <div>
      <dt className="text-sm text-muted">{label}</dt>
      <dd className="font-display text-3xl leading-none font-semibold tabular-nums">{count ?? '–'}</dd>
    </div>
  );
}

export function SoloScreen({ initial }: { initial: Solo | null }): ReactNode {
  const t = useTranslations('games.battleship.solo');
  const { solo, aimedAt, isBusy, fire, restart } = useSolo(initial);
  const [isAsking, setIsAsking] = useState(false);

  function newGame(): void {
    if (solo.isOver) void restart();
    else setIsAsking(solo.shots.length > 0);
  }

  return (
    <div className="grid grid-cols-[minmax(0,max(19rem,100svh-19.5rem))] justify-center gap-2 px-1.5 pb-6 wide:grid-cols-[minmax(0,max(19rem,100svh-6rem))_minmax(16rem,21rem)] wide:grid-rows-[auto_1fr] wide:gap-x-6 wide:px-4">
      <div className="px-2 wide:col-start-2 wide:px-0">
        <h1 className="font-display text-2xl font-semibold wide:text-3xl">{t('title')}</h1>
        <p className="text-sm text-muted wide:text-base">{t('pitch')}</p>
      </div>
      <div className="wide:row-span-2 wide:row-start-1">
        <Target
          fleet={[]}
          wrecks={solo.wrecks}
          shots={solo.shots}
          aimedAt={aimedAt}
          canFire={!solo.isOver && !isBusy}
          onFire={(cell) => void fire(cell)}
        />
      </div>
      <Card className="grid grid-cols-2 items-center gap-x-3 gap-y-2 self-start p-3 wide:gap-y-5 wide:p-4">
        <div className="col-span-2 flex items-center justify-between gap-2 wide:contents">
          <p role="status" className="col-span-2 font-display text-lg leading-tight font-semibold">
            <Report solo={solo} />
          </p>
          <Button
            tone={solo.isOver ? 'primary' : 'quiet'}
            className="order-1 col-span-2 shrink-0 aria-disabled:opacity-60"
            aria-disabled={solo.shots.length === 0}
            onClick={newGame}
          >
            <RotateCcw className="size-4" />
            {t('restart')}
          </Button>
        </div>
        <dl className="flex items-start gap-4 self-start wide:flex-col">
          <Tally label={t('shots')} count={solo.shots.length} />
          <Tally label={t('best')} count={solo.best} />
        </dl>
        <FleetList title={t('fleet')} wrecks={solo.wrecks} />
      </Card>
      {isAsking && (
        <ConfirmDialog
          title={t('giveUp.title')}
          text={t('giveUp.text')}
          action={t('restart')}
          onConfirm={() => void restart()}
          onClose={() => setIsAsking(false)}
        />
      )}
    </div>
  );
}
