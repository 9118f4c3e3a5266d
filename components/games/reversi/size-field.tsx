import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SIZES, type Size } from '@/lib/games/reversi/board';
import { Choice } from '../../ui/choice';

export function SizeField({ size, onChange }: { size: Size; onChange: (size: Size) => void }): ReactNode {
  const t = useTranslations('games.reversi');
  return (
    <Choice
      label={t('board')}
      values={SIZES}
      value={size}
      describe={(each) => t('size', { size: each })}
      onChange={onChange}
    />
  );
}
