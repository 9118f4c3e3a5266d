import { Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { OpeningName } from '../opening-name';
import { PlayDialog } from './play-dialog';
import type { Study } from './use-study';

/** What the line on the board is called, and the way to play on from it. */
export function OpeningRow({ study: { game, node } }: { study: Study }): ReactNode {
  const t = useTranslations('coach.play');
  const [isAsking, setIsAsking] = useState(false);
  return (
    <div className="flex items-center border-b border-line pl-3">
      <p className="flex-1 text-sm leading-tight font-medium">
        <OpeningName size={game.size} start={game.start} moves={node.path} />
      </p>
      <Button
        tone="plain"
        className="h-9! shrink-0 text-sm text-accent-text -outline-offset-3"
        onClick={() => setIsAsking(true)}
      >
        <Play className="size-4" />
        {t('title')}
      </Button>
      {isAsking && <PlayDialog game={game} node={node} onClose={() => setIsAsking(false)} />}
    </div>
  );
}
