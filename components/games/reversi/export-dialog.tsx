import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ReversiView } from '@/lib/games/reversi/game';
import { FORMATS } from '@/lib/games/reversi/records/write';
import { fitsWthor } from '@/lib/games/reversi/records/wthor';
import { withQuery } from '@/lib/protocol/links';
import type { ExportProps } from '../../game-kit/table';
import { FormDialog } from '../../ui/form-dialog';

export function ExportDialog({ matchId, view, hasResult, onClose }: ExportProps<ReversiView>): ReactNode {
  const t = useTranslations('coach.share');
  return (
    <FormDialog title={t('matchTitle')} onClose={onClose}>
      <ul className="divide-y divide-line overflow-hidden rounded-xl border border-line">
        {FORMATS.filter((format) => format !== 'wthor' || (hasResult && fitsWthor(view))).map((format) => (
          <li key={format}>
            <a
              download
              href={withQuery(`/api/v1/reversi/export/${matchId}`, { format })}
              className="flex items-center gap-3 p-3 -outline-offset-3 hover:bg-well"
            >
              <Download className="size-4 shrink-0 text-muted" />
              <span>
                <b className="block font-semibold">{t(`formats.${format}`)}</b>{' '}
                <span className="text-sm text-muted">{t(`holds.${format}`)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}
