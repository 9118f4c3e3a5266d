import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { AI_LEVELS } from '@/lib/games/ai';
import { ladderOf, wholeLevel } from '@/lib/games/ladder';
import type { GameName } from '@/lib/games/registry';
import { Choice } from '../ui/choice';

interface Props {
  game: GameName;
  level: number;
  onChange: (level: number) => void;
}

/** The five whole levels, and under them those between the chosen one and the next, if the game has any. */
export function LevelField({ game, level, onChange }: Props): ReactNode {
  const t = useTranslations('newRoom');
  const whole = wholeLevel(level);
  const finer = ladderOf(game).filter((each) => wholeLevel(each) === whole);
  return (
    <>
      <Choice label={t('level')} values={AI_LEVELS} value={whole} describe={String} onChange={onChange} />
      {finer.length > 1 && (
        <Choice label={t('finer')} values={finer} value={level} describe={String} onChange={onChange} />
      )}
    </>
  );
}
