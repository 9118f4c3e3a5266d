import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card } from '../../ui/card';
import { ShotReport } from './commentary';
import { FleetList } from './fleet-list';
import { Target } from './target';
import type { Hunting } from './use-hunt';

export function Tally({ label, count }: { label: string; count: number | null }): ReactNode {
  return (
    <div>
      <dt className="text-sm text-muted">{label}</dt>
      <dd className="font-display text-3xl leading-none font-semibold tabular-nums">{count ?? '–'}</dd>
    </div>
  );
}

interface Props {
  title: string;
  pitch: string;
  hunting: Hunting;
  /** What is said once the fleet is sunk. */
  ending: string;
  action?: ReactNode;
  /** A `Tally` beside that of the shots. */
  tally?: ReactNode;
  /** Takes the place of the tallies and the list of ships. */
  summary?: ReactNode;
}

/** A page for firing at a hidden fleet. */
export function HuntLayout({ title, pitch, hunting, ending, action, tally, summary }: Props): ReactNode {
  const t = useTranslations('games.battleship.solo');
  const { hunt, aimedAt, isBusy, fire } = hunting;
  const shot = hunt.shots.at(-1);
  const report = shot ? <ShotReport shot={shot} by={{ who: 'you', name: '' }} /> : t('opening');
  return (
    <div className="grid grid-cols-[minmax(0,max(19rem,100svh-19.5rem))] justify-center gap-2 px-1.5 pb-6 wide:grid-cols-[minmax(0,max(19rem,100svh-6rem))_minmax(16rem,21rem)] wide:grid-rows-[auto_1fr] wide:gap-x-6 wide:px-4">
      <div className="px-2 wide:col-start-2 wide:px-0">
        <h1 className="font-display text-2xl font-semibold wide:text-3xl">{title}</h1>
        <p className="text-sm text-muted wide:text-base">{pitch}</p>
      </div>
      <div className="wide:row-span-2 wide:row-start-1">
        <Target
          fleet={[]}
          wrecks={hunt.wrecks}
          shots={hunt.shots}
          aimedAt={aimedAt}
          canFire={!hunt.isOver && !isBusy}
          onFire={(cell) => void fire(cell)}
        />
      </div>
      <Card className="grid grid-cols-2 items-center gap-x-3 gap-y-2 self-start p-3 wide:gap-y-5 wide:p-4">
        <div className="col-span-2 flex items-center justify-between gap-2 wide:contents">
          <p role="status" className="col-span-2 font-display text-lg leading-tight font-semibold">
            {hunt.isOver ? ending : report}
          </p>
          {action}
        </div>
        {summary ? (
          <div className="col-span-2">{summary}</div>
        ) : (
          <>
            <dl className="flex items-start gap-4 self-start wide:flex-col">
              <Tally label={t('shots')} count={hunt.shots.length} />
              {tally}
            </dl>
            <FleetList title={t('fleet')} wrecks={hunt.wrecks} />
          </>
        )}
      </Card>
    </div>
  );
}
