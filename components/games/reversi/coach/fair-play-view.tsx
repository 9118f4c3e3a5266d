'use client';

import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { compare, FEWEST_CHOICES, MEASURES, type Figures, type Measure } from '@/lib/games/reversi/fair-play';
import { opponent } from '@/lib/games/seat';
import { SECOND_MS } from '@/lib/match/durations';
import type { FairPlaySample, Sampled } from '@/lib/protocol/games/reversi-fair-play';
import { PlayerName } from '../../../players/player-name';
import { useExplain } from '../../../session/use-explain';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { FigureTable } from '../../../ui/figure-table';
import { ProgressBar } from '../../../ui/progress-bar';
import { TextLink } from '../../../ui/text-link';
import { reviewPath } from '../paths';
import { useFigures } from './use-figures';

function Figure({ of, measure }: { of: Figures | null | undefined; measure: Measure }): ReactNode {
  const format = useFormatter();
  if (!of) return '–';
  return measure === 'medianMs'
    ? format.number(of.medianMs / SECOND_MS, {
        style: 'unit',
        unit: 'second',
        unitDisplay: 'narrow',
        maximumSignificantDigits: 2,
      })
    : format.number(of[measure] / 100, { style: 'percent' });
}

function GameName({
  game: { match, seat, isDaily },
  isShort,
}: {
  game: Sampled;
  isShort: boolean;
}): ReactNode {
  const t = useTranslations();
  const { winner } = match.result;
  return (
    <>
      <TextLink href={reviewPath(match.id)}>
        <PlayerName user={match.players[opponent(seat)]} isLinked={false} />
      </TextLink>
      <span className="block text-xs text-muted">
        {t(`player.outcomes.${winner === null ? 'tie' : winner === seat ? 'won' : 'lost'}`)}
        {isShort ? ` · ${t('fairPlay.short')}` : isDaily && ` · ${t('fairPlay.daily')}`}
      </span>
    </>
  );
}

/** A player's recent games beside those of their peers. The figures come in as the games are reviewed. */
export function FairPlayView({ games, peerGames, peerRatings }: FairPlaySample): ReactNode {
  const t = useTranslations('fairPlay');
  const explain = useExplain();
  const ids = [...new Set([...games, ...peerGames].map(({ match }) => match.id))];
  const { known, problem, resume } = useFigures(ids);
  const reviewed = ids.filter((id) => known[id]).length;
  const isDone = reviewed === ids.length;
  const figuresIn = ({ match, seat }: Sampled): Figures | null | undefined => known[match.id]?.[seat];
  const counted = (sampled: Sampled[]): Figures[] =>
    sampled.flatMap((game) => (game.isDaily ? [] : (figuresIn(game) ?? [])));
  const { own, peers, outstanding } = compare(counted(games), counted(peerGames));

  return (
    <>
      <Card className="space-y-3 p-4">
        <h3 className="text-lg font-semibold">{t('title')}</h3>
        <FigureTable
          heads={[t('mean'), t('own', { games: own?.games ?? 0 }), t('peers', { games: peers?.games ?? 0 })]}
          rows={MEASURES.map((measure) => ({
            id: measure,
            name: t(`measures.${measure}`),
            figures: [own, peers].map((side, column) => (
              <Figure key={column} of={side?.means} measure={measure} />
            )),
          }))}
        />
        <div role="status" className="space-y-1 text-sm">
          {isDone && own && outstanding !== null && (
            <p className="font-semibold">{t('outstanding', { outstanding, games: own.games })}</p>
          )}
          {isDone && outstanding === null && <p>{t('fewPeers')}</p>}
          {!isDone && <p>{problem === undefined ? t('reviewing') : explain(problem)}</p>}
        </div>
        {!isDone && <ProgressBar aria-label={t('reviewing')} value={reviewed} max={ids.length} />}
        {problem !== undefined && (
          <Button tone="quiet" onClick={resume}>
            {t('resume')}
          </Button>
        )}
        <p className="text-sm text-muted">
          {peerRatings.length > 0 &&
            t('whoPeers', {
              count: peerRatings.length,
              least: String(Math.min(...peerRatings)),
              most: String(Math.max(...peerRatings)),
            })}{' '}
          {t('caution')}
        </p>
      </Card>
      <Card className="space-y-2 p-4">
        <h3 className="text-lg font-semibold">{t('games')}</h3>
        <FigureTable
          heads={[t('opponent'), ...MEASURES.map((measure) => t(`heads.${measure}`))]}
          rows={games.map((game) => ({
            id: game.match.id,
            name: <GameName game={game} isShort={figuresIn(game) === null} />,
            figures: MEASURES.map((measure) => (
              <Figure key={measure} of={figuresIn(game)} measure={measure} />
            )),
          }))}
        />
        <p className="text-sm text-muted">{t('method', { fewest: FEWEST_CHOICES })}</p>
      </Card>
    </>
  );
}
