import { FileUp, Grid2x2Plus, Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { GameRecord } from '@/lib/games/reversi/records/record';
import { Button } from '../../../ui/button';
import { ImportDialog } from './import-dialog';
import { SetupDialog } from './setup-dialog';
import { ShareDialog } from './share-dialog';
import type { Study } from './use-study';

const TOOLS = [
  ['import', FileUp],
  ['setup', Grid2x2Plus],
  ['share', Share2],
] as const;

interface Props {
  study: Study;
  address: string;
  onOpen: (record: GameRecord) => void;
}

export function Tools({ study, address, onOpen }: Props): ReactNode {
  const t = useTranslations('coach');
  const [shown, setShown] = useState<(typeof TOOLS)[number][0] | null>(null);
  const close = (): void => setShown(null);
  return (
    <div className="flex gap-1">
      {TOOLS.map(([tool, Icon]) => (
        <Button key={tool} tone="plain" className="flex-auto text-sm wide:h-9" onClick={() => setShown(tool)}>
          <Icon className="size-4 text-muted" />
          {t(`${tool}.action`)}
        </Button>
      ))}
      {shown === 'import' && <ImportDialog onOpen={onOpen} onClose={close} />}
      {shown === 'setup' && <SetupDialog from={study.node.state} onOpen={onOpen} onClose={close} />}
      {shown === 'share' && (
        <ShareDialog
          game={study.game}
          line={study.line.at(-1)?.path ?? ''}
          address={address}
          onClose={close}
        />
      )}
    </div>
  );
}
