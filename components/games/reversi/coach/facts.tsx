import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameRecord } from '@/lib/games/reversi/records/record';
import { SIDES } from '../disc';

/** A game's event, round and date, and how it was decided if the board does not show that. */
export function useFacts(): (game: GameRecord) => string[] {
  const t = useTranslations('coach');
  return ({ tags = {}, ending }) =>
    [
      tags.Event,
      tags.Round && t('facts.round', { round: tags.Round }),
      tags.Date?.replaceAll('.??', ''),
      tags.Result?.replaceAll('1/2', '½').replace('-', '–'),
      ending && t(`facts.${ending.reason}`, { side: t(`sides.${SIDES[ending.loser]}`) }),
    ].flatMap((fact) => fact || []);
}

export function Facts({ game }: { game: GameRecord }): ReactNode {
  const facts = useFacts()(game);
  return (
    facts.length > 0 && (
      <p className="px-1 text-center text-sm wrap-anywhere text-muted">{facts.join(' · ')}</p>
    )
  );
}
