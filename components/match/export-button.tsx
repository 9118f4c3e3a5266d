import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { Match } from '@/lib/protocol/resources';
import { useTable } from '../game-kit/table';
import { Button, buttonClass } from '../ui/button';
import { OnDemand } from '../ui/on-demand';

/** A game with no notation of its own is saved as its history. */
export function ExportButton({ match: { id, game, view, result } }: { match: Match }): ReactNode {
  const t = useTranslations('replay');
  const { ExportDialog } = useTable();
  const [isOpen, setIsOpen] = useState(false);
  const label = (
    <>
      <Download className="size-4 text-muted" />
      {t('export')}
    </>
  );
  if (!ExportDialog) {
    return (
      <a
        href={`/api/v1/matches/${id}/history`}
        download={`${game}-${id}.json`}
        className={buttonClass('quiet', 'w-full shrink-0')}
      >
        {label}
      </a>
    );
  }
  return (
    <>
      <Button tone="quiet" className="w-full shrink-0" onClick={() => setIsOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <OnDemand>
          <ExportDialog
            matchId={id}
            view={view}
            hasResult={result !== null}
            onClose={() => setIsOpen(false)}
          />
        </OnDemand>
      )}
    </>
  );
}
