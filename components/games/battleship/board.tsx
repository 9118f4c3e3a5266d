import { Maximize2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import type { BattleshipAction, BattleshipView } from '@/lib/games/battleship/game';
import type { BattleshipOptions } from '@/lib/games/battleship/rules';
import { SEA, SHIPS } from '@/lib/games/battleship/ships';
import { opponent, SEATS, type Seat } from '@/lib/games/seat';
import { BoardFrame } from '../../ui/board-frame';
import type { BoardProps } from '../../game-kit/game-ui';
import styles from './board.module.css';
import { FleetList } from './fleet-list';
import { Sea } from './sea';
import { Target } from './target';
import type { WatersProps } from './waters';
import waterStyles from './waters.module.css';

type Props = BoardProps<BattleshipView, BattleshipAction, BattleshipOptions>;

/** Not rendered on the server, because it starts from a random fleet and hydration would not match. */
const Dockyard = dynamic(() => import('./dockyard').then((module) => module.Dockyard), {
  ssr: false,
  loading: () => <BoardFrame size={SEA} className={waterStyles.sea} />,
});

/** What the viewer knows of the sea that holds this seat's ships. */
function watersOf(seat: Seat, { view, you }: Props): WatersProps {
  const fleet = view.fleets?.[seat] ?? (seat === you ? view.fleet : null) ?? [];
  return { fleet, wrecks: view.wrecks[seat], shots: view.shots[opponent(seat)] };
}

function Battle({ seat, ...props }: Props & { seat: Seat }): ReactNode {
  const t = useTranslations('games.battleship');
  const { names, canAct, pending, hint, onAction } = props;
  const [own, enemy] = [watersOf(seat, props), watersOf(opponent(seat), props)];

  const [isOwnLarge, setIsOwnLarge] = useState(false);
  const ownSea = <Sea label={t('yourFleet')} waters={own} />;

  return (
    <div className={styles.battle} data-wide-board>
      {isOwnLarge ? (
        ownSea
      ) : (
        <Target
          {...enemy}
          aimedAt={pending?.type === 'fire' ? pending.cell : undefined}
          canFire={canAct}
          hinted={hint?.type === 'fire' ? hint.cell : undefined}
          onFire={(cell) => onAction({ type: 'fire', cell })}
        />
      )}
      <div className={styles.fleets}>
        <div className="relative">
          {isOwnLarge ? <Sea label={t('target')} waters={enemy} /> : ownSea}
          <button
            type="button"
            aria-label={t(isOwnLarge ? 'enlargeTarget' : 'enlargeOwn')}
            className="absolute inset-0 cursor-pointer rounded"
            onClick={() => setIsOwnLarge(!isOwnLarge)}
          >
            <Maximize2
              className="absolute -right-1.5 -bottom-1 size-5 rounded-full bg-brass p-1 text-on-brass"
              strokeWidth={3}
            />
          </button>
        </div>
        <FleetList title={t('yourFleet')} wrecks={own.wrecks} />
        <FleetList title={t('theirFleet', { name: names[opponent(seat)] })} wrecks={enemy.wrecks} />
      </div>
    </div>
  );
}

export function BattleshipBoard(props: Props): ReactNode {
  const t = useTranslations('games.battleship');
  const { matchId, view, you, names, options, pending, onAction } = props;

  if (you === null) {
    return (
      <div className="grid grid-cols-2 gap-2 @lg:gap-4" data-wide-board>
        {SEATS.map((seat) => (
          <div key={seat} className="space-y-2">
            <Sea label={t('theirFleet', { name: names[seat] })} waters={watersOf(seat, props)} />
            <FleetList title={t('theirFleet', { name: names[seat] })} wrecks={view.wrecks[seat]} />
          </div>
        ))}
      </div>
    );
  }
  if (view.phase !== 'placing') return <Battle {...props} seat={you} />;

  const placed = view.fleet ?? [];
  const sent = [...placed, ...(pending?.type === 'place' ? pending.ships : [])];
  return (
    <div className={styles.dock} data-dock>
      {sent.length === SHIPS.length ? (
        <Sea label={t('yourFleet')} waters={{ ...watersOf(you, props), fleet: sent }} />
      ) : (
        <Dockyard
          key={placed.length}
          matchId={matchId}
          placed={placed}
          mayTouch={options.touching}
          onPlace={(ships) => onAction({ type: 'place', ships })}
        />
      )}
    </div>
  );
}
