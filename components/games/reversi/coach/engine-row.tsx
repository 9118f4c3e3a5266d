import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { movesOf } from '@/lib/games/reversi/line';
import { scoreFor, type PositionScore } from '@/lib/games/reversi/review';
import { Toggle } from '../../../ui/toggle';
import { useExplainEngine } from '../engine/use-explain-engine';
import { LineOfPlay } from './line-of-play';
import type { EngineScores } from './use-engine';
import type { Study } from './use-study';

interface Props {
  study: Study;
  engine: EngineScores;
  isOn: boolean;
  onSwitch: (isOn: boolean) => void;
}

/** Who leads and by how much, by the engine or else by the review, and the engine's switch and best line. */
export function EngineRow({
  study,
  engine: { analysis, isThinking, problem },
  isOn,
  onSwitch,
}: Props): ReactNode {
  const t = useTranslations();
  const explain = useExplainEngine();
  const live: PositionScore | undefined = analysis && {
    score: scoreFor(study.node.state.turn ?? 0, analysis.score),
    exact: analysis.exact,
    line: movesOf(analysis.line.join(' ')),
  };
  const verdict = study.isAsking ? undefined : (live ?? study.verdict);
  const lead = Math.round(Math.abs(verdict?.score ?? 0));
  const leader = lead === 0 ? 'none' : (verdict?.score ?? 0) > 0 ? 'black' : 'white';

  return (
    <div className="px-3 py-1.5">
      <div className="flex items-center justify-between gap-3">
        <p className="min-w-0 truncate tabular-nums">
          <b>{verdict && t('coach.lead', { leader, lead })}</b>{' '}
          <span className={clsx('text-sm text-muted', isThinking && 'animate-pulse')}>
            {verdict?.exact
              ? t('coach.exact')
              : analysis
                ? t('coach.depth', { depth: analysis.depth })
                : isThinking
                  ? t('coach.thinking')
                  : verdict && t('coach.estimate')}
          </span>
        </p>
        <Toggle label={t('coach.engine')} checked={isOn} onChange={onSwitch} />
      </div>
      {problem !== undefined && (
        <p role="alert" className="text-sm font-medium text-danger">
          {explain(problem)}
        </p>
      )}
      {isOn && problem === undefined && (
        <div className="-mx-1.5">
          <LineOfPlay
            label={t('coach.bestLine')}
            moves={live?.line ?? []}
            onPick={(moves) => study.play(moves)}
          />
        </div>
      )}
    </div>
  );
}
