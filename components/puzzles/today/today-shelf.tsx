'use client';

import { Check, Target } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { range } from '@/lib/games/range';
import { DAILY_FLEET_PATH, DAILY_PUZZLE_PATH, MISTAKES_PATH } from '@/lib/protocol/games/puzzle-paths';
import type { Today } from '@/lib/protocol/games/puzzles';
import { PUZZLES_PATH } from '@/lib/protocol/links';
import { Thumbnail } from '../../game-kit/thumbnail';
import { Sketch } from '../../games/reversi/sketch';
import { Link } from '../../ui/link';
import { SectionHead } from '../../ui/section-head';
import { ShareButton } from './share-button';
import { countIn } from './spread';
import { hasScore, Streak } from './streak';
import styles from './today.module.css';
import { useToday } from './use-today';

interface TileProps {
  href: string;
  title: string;
  picture: ReactNode;
  /** Where the reader stands, and a lesser line below it. */
  lines: readonly string[];
  isDone?: boolean;
}

function Tile({ href, title, picture, lines: [own, lesser], isDone }: TileProps): ReactNode {
  return (
    <Link href={href} className={styles.tile}>
      <div aria-hidden>{picture}</div>
      <div>
        <h3>
          {title} {isDone && <Check />}
        </h3>
        <p>{own}</p>
        <p>{lesser}</p>
      </div>
    </Link>
  );
}

function PuzzleTile({ puzzle }: { puzzle?: Today['puzzle'] }): ReactNode {
  const t = useTranslations('today.puzzle');
  const { board = '', toMove = '', score = null, spread = [] } = puzzle ?? {};
  const rows = range(8).map((row) => board.slice(row * 8, (row + 1) * 8));
  const own = score === null ? t('ask', { toMove }) : score === 1 ? t('solved') : t('missed');
  const tries = countIn(spread);
  return (
    <Tile
      href={DAILY_PUZZLE_PATH}
      title={t('title')}
      picture={puzzle && <Sketch rows={rows} />}
      lines={[own, tries > 0 ? t('others', { solved: countIn(spread, 1), tries }) : '']}
      isDone={score !== null}
    />
  );
}

function FleetTile({ fleet }: { fleet?: Today['fleet'] }): ReactNode {
  const t = useTranslations('today.fleet');
  const { shots = 0, score = null, spread = [] } = fleet ?? {};
  const [fewest] = spread;
  return (
    <Tile
      href={DAILY_FLEET_PATH}
      title={t('title')}
      picture={<Thumbnail game="battleship" className="size-full" />}
      lines={[
        score === null ? t('going', { shots }) : t('sunk', { shots }),
        fewest ? t('others', { count: countIn(spread), fewest: fewest.score }) : '',
      ]}
      isDone={score !== null}
    />
  );
}

function TrainingTile({ solver }: { solver?: Today['solver'] }): ReactNode {
  const t = useTranslations('today.training');
  const { rating = 0, tries = 0, mistakesDue: due = 0 } = solver ?? {};
  return (
    <Tile
      href={due > 0 ? MISTAKES_PATH : PUZZLES_PATH}
      title={t('title')}
      picture={<Target className="size-full p-3 text-brass" />}
      lines={[due > 0 ? t('due', { due }) : t('ask'), tries > 0 ? t('rating', { rating }) : '']}
    />
  );
}

/** The server renders only the links, which are the same for everyone. The rest comes as JSON, and moves nothing. */
export function TodayShelf(): ReactNode {
  const t = useTranslations('today');
  const today = useToday();
  return (
    <section aria-label={t('title')} className="sm:col-span-2">
      <SectionHead title={t('title')}>
        {today && (
          <div className="flex items-center gap-3">
            <Streak today={today} />
            {hasScore(today) && <ShareButton today={today} />}
          </div>
        )}
      </SectionHead>
      <div className="grid gap-3 md:grid-cols-3 lg:gap-4">
        <PuzzleTile puzzle={today?.puzzle} />
        <FleetTile fleet={today?.fleet} />
        <TrainingTile solver={today?.solver} />
      </div>
    </section>
  );
}
