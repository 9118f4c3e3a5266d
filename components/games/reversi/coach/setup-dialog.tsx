import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { cellIndex } from '@/lib/games/cell';
import { DISCS, EMPTY, type Size } from '@/lib/games/reversi/board';
import { isUsual, setupOf, usualSetup, type Line } from '@/lib/games/reversi/line';
import type { ReversiState } from '@/lib/games/reversi/rules';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { FormDialog } from '../../../ui/form-dialog';
import { Baize } from '../baize';
import { SizeField } from '../size-field';

const NEXT: Partial<Record<string, string>> = { [EMPTY]: DISCS[0], [DISCS[0]]: DISCS[1] };

interface Props {
  from: ReversiState;
  onOpen: (line: Line) => void;
  onClose: () => void;
}

export function SetupDialog({ from, onOpen, onClose }: Props): ReactNode {
  const t = useTranslations('coach');
  const [size, setSize] = useState(from.size);
  const [setup, setSetup] = useState(setupOf(from));
  const { board, toMove } = setup;

  function reset(next: Size): void {
    setSize(next);
    setSetup(usualSetup(next));
  }

  function turnOver(cell: string): void {
    const picked = cellIndex(cell, size);
    const cells = Array.from(board, (disc, index) => (index === picked ? (NEXT[disc] ?? EMPTY) : disc));
    setSetup({ toMove, board: cells.join('') });
  }

  return (
    <FormDialog
      title={t('setup.title')}
      submit={t('setup.submit')}
      onSubmit={() => onOpen({ size, start: isUsual(setup, size) ? undefined : setup, moves: '' })}
      onClose={onClose}
    >
      <div className="mx-auto max-w-[max(16rem,94dvh-22rem)]">
        <Baize key={size} size={size} board={board} open="all" isUndoable onPick={turnOver} />
      </div>
      <div className="flex items-center justify-between gap-3">
        <p className="text-sm text-muted">{t('setup.hint')}</p>
        <Button tone="quiet" className="h-9! text-sm" onClick={() => reset(size)}>
          {t('setup.reset')}
        </Button>
      </div>
      <div className="grid grid-cols-[3fr_2fr] gap-2">
        <SizeField size={size} onChange={reset} />
        <Choice
          label={t('setup.toMove')}
          values={DISCS}
          value={toMove}
          describe={(disc) => t(disc === DISCS[0] ? 'sides.black' : 'sides.white')}
          onChange={(disc) => setSetup({ board, toMove: disc })}
        />
      </div>
    </FormDialog>
  );
}
