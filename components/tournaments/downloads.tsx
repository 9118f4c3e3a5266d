import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { tournamentPath, withQuery } from '@/lib/protocol/links';
import type { Tournament } from '@/lib/protocol/tournaments';
import { DownloadLink } from '../session/download-link';
import { buttonClass } from '../ui/button';
import { SectionHead } from '../ui/section-head';

/** Only Reversi has notations of its own, and WTHOR holds only the standard board. */
function formatsOf({ game, options }: Tournament['settings']): string[] {
  if (game !== 'reversi') return ['ndjson'];
  return ['pgn', 'ggf', ...('size' in options && options.size === 8 ? ['wthor'] : []), 'ndjson'];
}

export function Downloads({ tournament: { id, settings } }: { tournament: Tournament }): ReactNode {
  const t = useTranslations('tournament.downloads');
  const path = `/api/v1${tournamentPath(id)}`;
  const files = [
    { href: `${path}/standings.csv`, label: t('standings') },
    ...formatsOf(settings).map((format) => ({
      href: withQuery(`${path}/games`, { format }),
      label: t('games', { format: format.toUpperCase() }),
    })),
  ];
  return (
    <section aria-label={t('title')}>
      <SectionHead title={t('title')} />
      <div className="flex flex-wrap gap-2">
        {files.map(({ href, label }) => (
          <DownloadLink key={href} href={href} className={buttonClass('quiet', 'flex-auto')}>
            <Download className="size-4 text-muted" />
            {label}
          </DownloadLink>
        ))}
      </div>
    </section>
  );
}
