import { Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Today } from '@/lib/protocol/games/puzzles';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy-field';
import { useSite } from '../../ui/use-site';

/** The day's scores as text. It names no cell and no move. */
export function ShareButton({ today: { day, streak, puzzle, fleet } }: { today: Today }): ReactNode {
  const t = useTranslations('today.share');
  const { name } = useSite();
  const text = [
    t('title', { site: name, day }),
    puzzle.score !== null && (puzzle.score === 1 ? t('solved') : t('missed')),
    fleet.score !== null && t('fleet', { shots: fleet.score }),
    streak > 1 && t('streak', { days: streak }),
    location.origin,
  ]
    .filter(Boolean)
    .join('\n');

  if (!('share' in navigator)) return <CopyButton text={text} label={t('copy')} />;
  // Closing the sheet is reported as an error.
  // eslint-disable-next-line baseline/use-baseline -- looked for above
  const share = (): void => void navigator.share({ text }).catch(() => undefined);
  return (
    <Button tone="quiet" onClick={share}>
      <Share2 className="size-4" />
      {t('action')}
    </Button>
  );
}
