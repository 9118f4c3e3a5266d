import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SEA } from '@/lib/games/battleship/ships';
import { cellName } from '@/lib/games/cell';
import { CellGrid, type GridCell } from '../../ui/cell-grid';
import { markOf, Waters, type WatersProps } from './waters';
import styles from './waters.module.css';

interface Props extends WatersProps {
  canFire: boolean;
  hinted?: string;
  onFire: (cell: string) => void;
}

/** The sea to fire at. */
export function Target({ canFire, hinted, onFire, ...waters }: Props): ReactNode {
  const t = useTranslations('games.battleship');

  function cell(index: number): GridCell {
    const shot = waters.shots.find((each) => each.cell === cellName(index, SEA));
    return {
      label: shot ? t(`result.${markOf(shot, waters.wrecks)}`) : t('unknown'),
      isOpen: canFire && !shot,
    };
  }

  return (
    <CellGrid
      label={t('target')}
      size={SEA}
      className={styles.sea}
      cell={cell}
      hinted={hinted}
      onPick={(index) => onFire(cellName(index, SEA))}
    >
      <Waters {...waters} />
    </CellGrid>
  );
}
