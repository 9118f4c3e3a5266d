import { ArrowUpToLine, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { branchAt, unprune } from '@/lib/games/reversi/deletion';
import { promote, prune, ROOT, type Cursor } from '@/lib/games/reversi/tree';
import type { Seat } from '@/lib/games/seat';
import { bringIntoView } from '../../../ui/bring-into-view';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { TabButton } from '../../../ui/tab-button';
import { useFocusCatch } from '../../../ui/use-focus-catch';
import { MistakeList } from './mistake-list';
import { MoveTree } from './move-tree';
import { OpeningRow } from './opening-row';
import type { Study } from './use-study';

const NONE: readonly Cursor[] = [];

interface Props {
  study: Study;
  isFixed: boolean;
  you: Seat | null;
}

/** The moves, or the mistakes among them. A match's own moves cannot be changed. */
export function Lists({ study, isFixed, you }: Props): ReactNode {
  const t = useTranslations('coach');
  const [wantsMistakes, setWantsMistakes] = useState(isFixed);
  const showsMistakes = wantsMistakes && study.reviewed !== null;
  const isAside = study.fork !== study.node;
  const mistakesTab = t('mistakes', { count: study.review?.mistakes.length ?? 0 });

  // Each is the board just before a deletion, the latest last.
  const [deletions, setDeletions] = useState<readonly Cursor[]>(NONE);
  const deleted = deletions.at(-1);
  const listRef = useFocusCatch(deletions !== NONE, deletions);

  function remove(): void {
    setDeletions([...deletions, study.cursor]);
    study.edit(prune);
  }

  function restore(pruned: Cursor): void {
    setDeletions(deletions.slice(0, -1));
    study.edit(({ tree }) => unprune(tree, pruned));
  }

  const edit = (label: string, icon: ReactNode, onClick: () => void): ReactNode => (
    <Button tone="plain" aria-label={label} title={label} className="h-9! text-muted" onClick={onClick}>
      {icon}
    </Button>
  );

  return (
    <Card className="flex h-72 flex-col overflow-hidden wide:h-auto wide:min-h-32 wide:flex-1">
      <div className="flex gap-1 border-b border-line p-1">
        {study.reviewed && (
          <TabButton isOpen={showsMistakes} onClick={() => setWantsMistakes(true)}>
            {mistakesTab}
          </TabButton>
        )}
        <TabButton isOpen={!showsMistakes} onClick={() => setWantsMistakes(false)}>
          {t('moves')}
        </TabButton>
        <span className="flex-1" />
        {!showsMistakes &&
          isAside &&
          !isFixed &&
          edit(t('promote'), <ArrowUpToLine className="size-4" />, () => study.edit(promote))}
        {!showsMistakes &&
          (isFixed ? isAside : study.node.path !== ROOT) &&
          edit(t('prune'), <Trash2 className="size-4" />, remove)}
      </div>
      <div
        aria-live="polite"
        className="flex items-center justify-between border-b border-line py-1 pr-1 pl-3 text-sm empty:hidden"
      >
        {deleted && (
          <>
            {t('pruned', { count: branchAt(deleted).length })}
            <Button
              ref={bringIntoView}
              tone="quiet"
              className="h-9! text-sm"
              onClick={() => restore(deleted)}
            >
              {t('undo')}
            </Button>
          </>
        )}
      </div>
      <OpeningRow study={study} />
      <div
        ref={listRef}
        tabIndex={-1}
        role="group"
        aria-label={showsMistakes ? mistakesTab : t('moves')}
        className="relative flex-1 basis-0 overflow-y-auto"
      >
        {study.isAsking ? (
          <p className="p-3 text-center text-sm text-muted">{t('practice.hidden')}</p>
        ) : showsMistakes ? (
          <MistakeList study={study} you={you} />
        ) : (
          <MoveTree study={study} />
        )}
      </div>
    </Card>
  );
}
