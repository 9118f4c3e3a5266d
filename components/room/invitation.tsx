import { QrCode as QrIcon, Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import { useSupported } from '@/lib/client/use-supported';
import type { GameName } from '@/lib/games/registry';
import { isLoopback } from '@/lib/protocol/links';
import { Button } from '../ui/button';
import { CopyField } from '../ui/copy-field';
import { FormDialog } from '../ui/form-dialog';
import { OnDemand } from '../ui/on-demand';

const QrCode = dynamic(() => import('../ui/qr-code').then((module) => module.QrCode));

export function Invitation({ link, game }: { link: string; game: GameName }): ReactNode {
  const t = useTranslations('room.invitation');
  const text = t('message', { game: useTranslations('games')(`${game}.name`) });
  const canShare = useSupported(() => 'share' in navigator, false);
  const [isShowingCode, setIsShowingCode] = useState(false);
  // Closing the sheet is reported as an error.
  // eslint-disable-next-line baseline/use-baseline -- offered only if `canShare`
  const share = (): void => void navigator.share({ text, url: link }).catch(() => undefined);

  const warning = isLoopback(new URL(link)) && (
    <p className="text-sm text-muted">
      {t.rich('localOnly', { code: (words) => <code className="whitespace-nowrap">{words}</code> })}
    </p>
  );
  return (
    <div className="space-y-2">
      <CopyField label={t('label')} text={link} />
      <div className="flex gap-2 *:flex-1">
        {canShare && (
          <Button onClick={share}>
            <Share2 className="size-4" />
            {t('share')}
          </Button>
        )}
        <Button tone="quiet" onClick={() => setIsShowingCode(true)}>
          <QrIcon className="size-4" />
          {t('qr')}
        </Button>
      </div>
      {warning}
      {isShowingCode && (
        <FormDialog title={t('qr')} onClose={() => setIsShowingCode(false)}>
          <div className="mx-auto size-[min(17rem,94dvh-10rem)]">
            <OnDemand>
              <QrCode text={link} label={link} />
            </OnDemand>
          </div>
          {warning || <p className="text-center text-sm text-muted">{t('scan')}</p>}
        </FormDialog>
      )}
    </div>
  );
}
