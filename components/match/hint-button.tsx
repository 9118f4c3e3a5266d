import { Lightbulb } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { Hint } from '@/lib/protocol/ladder';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';

interface Props {
  matchId: string;
  /** Whether it is the user's turn, and they have had no hint for it. */
  isOpen: boolean;
  onHint: (hint: Hint) => void;
}

export function HintButton({ matchId, isOpen, onHint }: Props): ReactNode {
  const t = useTranslations('ladder');
  const { run, isBusy } = useCommand();

  async function ask(): Promise<void> {
    const reply = await run(() => api('POST /matches/{id}/hint', matchId));
    if (reply.ok) onHint(reply.value);
  }

  return (
    <Button
      tone="plain"
      title={t('hint')}
      aria-label={t('hint')}
      isBusy={isBusy}
      aria-disabled={!isOpen || isBusy}
      className="w-11 shrink-0 px-0! aria-disabled:cursor-default aria-disabled:opacity-45"
      onClick={() => isOpen && void ask()}
    >
      <Lightbulb className="size-5 text-muted" />
    </Button>
  );
}
