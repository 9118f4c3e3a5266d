import { useTranslations } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import type { Line } from '@/lib/games/reversi/line';
import { openingName } from '@/lib/games/reversi/openings/named';

/** The name of the line's opening, if it has one. */
export function OpeningName({ size, start, moves }: Line): ReactNode {
  const t = useTranslations('openings');
  const name = useMemo(() => openingName({ size, start, moves }), [size, start, moves]);
  return name && t('named', { name: t(`names.${name}`) });
}
