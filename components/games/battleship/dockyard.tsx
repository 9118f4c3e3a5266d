import { clsx } from 'clsx';
import { Sailboat, Shuffle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { completeFleet, objectionTo, type Misplacement } from '@/lib/games/battleship/fleet';
import { SEA, type Fleet, type Placement } from '@/lib/games/battleship/ships';
import { BoardFrame } from '../../ui/board-frame';
import { Button } from '../../ui/button';
import styles from './board.module.css';
import { MovableShip, shifted } from './movable-ship';
import { useBerthText } from './sea';
import { useDraft } from './use-draft';
import { Waters } from './waters';
import waterStyles from './waters.module.css';

interface Props {
  matchId: string;
  /** Ships that a program has already placed for this seat. They stay where they are. */
  placed: Fleet;
  mayTouch: boolean;
  onPlace: (ships: Placement[]) => void;
}

/** Arranges a fleet. A misplaced ship is shown in red with the reason, and the fleet cannot be sent until it moves. */
export function Dockyard({ matchId, placed, mayTouch, onPlace }: Props): ReactNode {
  const t = useTranslations('games.battleship');
  const shuffled = (): Placement[] => completeFleet(placed, mayTouch, Math.random);
  const [draft, setDraft] = useDraft(matchId, placed, shuffled);
  const [held, setHeld] = useState(draft[0]?.ship);
  const moved = draft.find(({ ship }) => ship === held);
  const berthText = useBerthText();

  const objection = (placement: Placement): Misplacement | null =>
    objectionTo(placement, [...placed, ...draft.filter(({ ship }) => ship !== placement.ship)], mayTouch);
  const misplaced = draft.filter(objection);
  const blamed = misplaced.find(({ ship }) => ship === held) ?? misplaced[0];
  const reason = blamed && objection(blamed);

  function move(placement: Placement): void {
    setDraft((ships) => ships.map((each) => (each.ship === placement.ship ? placement : each)));
    setHeld(placement.ship);
  }

  /** For those who cannot drag: the marked ship, which is the one touched last, goes to the cell that is tapped. */
  function moveHere({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { x, y, width } = currentTarget.getBoundingClientRect();
    const cells = (pixels: number): number => Math.floor((pixels * SEA) / width);
    if (moved) move(shifted({ ...moved, cell: 'a1' }, cells(clientX - x), cells(clientY - y)));
  }

  return (
    <>
      <BoardFrame size={SEA} className={waterStyles.sea}>
        <Waters fleet={placed} wrecks={[]} shots={[]} />
        <div className="absolute inset-0" onClick={moveHere} />
        {draft.map((placement) => (
          <MovableShip
            key={placement.ship}
            placement={placement}
            isMisplaced={misplaced.includes(placement)}
            isHeld={placement === moved}
            onMove={move}
          />
        ))}
      </BoardFrame>
      <div className={styles.helm}>
        <p
          aria-live="polite"
          className={clsx(
            'text-center text-xs max-sm:min-h-8 sm:tall:text-sm',
            reason ? 'font-semibold text-danger' : 'text-muted',
          )}
        >
          {reason ? (
            t(`rules.${reason}`, { ship: blamed.ship })
          ) : (
            <>
              {t('placing.hint')}{' '}
              <span className="not-tall:hidden max-sm:hidden pointer-coarse:hidden">{t('placing.keys')}</span>
            </>
          )}
        </p>
        <p aria-live="polite" className="sr-only">
          {moved && berthText(moved)}
        </p>
        <Button tone="quiet" onClick={() => setDraft(shuffled())}>
          <Shuffle className="size-4" />
          {t('placing.shuffle')}
        </Button>
        <Button className="px-0!" disabled={misplaced.length > 0} onClick={() => onPlace(draft)}>
          <Sailboat className="size-4" />
          {t('placing.confirm')}
        </Button>
      </div>
    </>
  );
}
