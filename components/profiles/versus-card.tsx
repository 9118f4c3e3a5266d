import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { HeadToHead } from '@/lib/protocol/players';
import { Card } from '../ui/card';

interface Props {
  players: HeadToHead['players'];
  record: HeadToHead['records'][number];
}

export function VersusCard({ players: [first, second], record }: Props): ReactNode {
  const t = useTranslations('versus');
  const format = useFormatter();
  const { wins, ties, losses, elo, margin } = record;
  if (elo === null || margin === null) return null;
  const figures = [
    { label: t('winsOf', { name: first.name }), count: wins, colour: 'bg-accent' },
    { label: t('ties'), count: ties, colour: 'bg-edge' },
    { label: t('winsOf', { name: second.name }), count: losses, colour: 'bg-brass' },
  ];
  return (
    <Card aria-label={t('record')} className="space-y-4 p-4 text-center">
      <dl className="grid grid-cols-3 gap-2">
        {figures.map(({ label, count }, index) => (
          <div key={index} className="flex flex-col justify-between">
            <dt className="text-sm wrap-anywhere text-muted">{label}</dt>
            <dd className="font-display text-3xl font-semibold tabular-nums">{format.number(count)}</dd>
          </div>
        ))}
      </dl>
      <div aria-hidden className="flex h-2 overflow-hidden rounded-full">
        {figures.map(({ count, colour }) => (
          <span key={colour} className={colour} style={{ flexGrow: count }} />
        ))}
      </div>
      <div className="space-y-1">
        <p className="text-xl font-semibold tabular-nums">
          {t('difference', {
            elo: format.number(elo, { signDisplay: 'exceptZero' }),
            margin: format.number(margin),
          })}
        </p>
        <p>
          {Math.abs(elo) > margin ? t('stronger', { name: (elo > 0 ? first : second).name }) : t('undecided')}
        </p>
        <p className="text-sm text-muted">{t('method', { name: first.name })}</p>
      </div>
    </Card>
  );
}
