import { clsx } from 'clsx';
import { Sailboat, Shuffle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { completeFleet, objectionTo, type Objection } from '@/lib/games/battleship/fleet';
import { SEA, type Fleet, type Placement } from '@/lib/games/battleship/ships';
import { BoardFrame } from '../../ui/board-frame';
import { Button } from '../../ui/button';
import { MovableShip } from './movable-ship';
import { useDraft } from './use-draft';
import { Waters } from './waters';
import styles from './waters.module.css';

interface Props {
  /** Ships that a program has already placed for this seat. They stay where they are. */
  placed: Fleet;
  mayTouch: boolean;
  canAct: boolean;
  onPlace: (ships: Placement[]) => void;
}

/** Arranges a fleet. A ship may rest on a bad spot, in red and with the reason, but the fleet cannot sail so. */
export function Dockyard({ placed, mayTouch, canAct, onPlace }: Props): ReactNode {
  const t = useTranslations('games.battleship');
  const shuffled = (): Placement[] => completeFleet(placed, mayTouch, Math.random);
  const [draft, setDraft, forgetDraft] = useDraft(placed, shuffled);
  const [moved, setMoved] = useState<Placement | null>(null);

  const objection = (placement: Placement): Objection | null =>
    objectionTo(placement, [...placed, ...draft.filter(({ ship }) => ship !== placement.ship)], mayTouch);
  const misplaced = draft.filter(objection);
  const blamed = misplaced.find(({ ship }) => ship === moved?.ship) ?? misplaced[0];
  const reason = blamed && objection(blamed);

  function sail(): void {
    forgetDraft();
    onPlace(draft);
  }

  function move(placement: Placement): void {
    setDraft((ships) => ships.map((each) => (each.ship === placement.ship ? placement : each)));
    setMoved(placement);
  }

  return (
    <div className="space-y-1.5 wide:not-tall:-mx-8 wide:not-tall:*:first:mx-8">
      <BoardFrame size={SEA} className={styles.sea}>
        <Waters fleet={placed} wrecks={[]} shots={[]} />
        {draft.map((placement) => (
          <MovableShip
            key={placement.ship}
            placement={placement}
            isMisplaced={misplaced.includes(placement)}
            onMove={move}
          />
        ))}
      </BoardFrame>
      <p
        aria-live="polite"
        className={clsx('text-center text-sm', reason ? 'font-semibold text-danger' : 'text-muted')}
      >
        {reason ? (
          t(`rules.${reason}`, { ship: blamed.ship })
        ) : (
          <>
            {t('placing.hint')} <span className="pointer-coarse:hidden">{t('placing.keys')}</span>
          </>
        )}
      </p>
      <div className="flex gap-2">
        <Button tone="quiet" onClick={() => setDraft(shuffled())}>
          <Shuffle className="size-4" />
          {t('placing.shuffle')}
        </Button>
        <Button className="flex-1" disabled={!canAct || misplaced.length > 0} onClick={sail}>
          <Sailboat className="size-4" />
          {t('placing.confirm')}
        </Button>
      </div>
    </div>
  );
}
