import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useId, useState, type ReactNode } from 'react';
import { isLoopback } from '@/lib/protocol/links';
import { Button } from '../ui/button';

export function Invitation({ link }: { link: string }): ReactNode {
  const t = useTranslations('room.invitation');
  const fieldId = useId();
  const [isCopied, setIsCopied] = useState(false);

  // Plain HTTP has no `navigator.clipboard`, which the library gets around.
  const copyLink = async (): Promise<void> => setIsCopied(await copy(link));

  return (
    <div className="space-y-1.5">
      <label htmlFor={fieldId} className="block text-sm font-medium text-muted">
        {t('label')}
      </label>
      <div className="flex gap-2">
        <input
          id={fieldId}
          readOnly
          value={link}
          onFocus={(event) => event.target.select()}
          className="h-11 min-w-0 flex-1 rounded-xl border border-line bg-page px-3 text-ellipsis"
        />
        <Button tone="quiet" aria-live="polite" onClick={() => void copyLink()}>
          {isCopied ? <Check className="size-4" /> : <Copy className="size-4" />}
          {t(isCopied ? 'copied' : 'copy')}
        </Button>
      </div>
      {isLoopback(new URL(link)) && (
        <p className="text-sm text-muted">
          {t.rich('localOnly', { code: (text) => <code className="whitespace-nowrap">{text}</code> })}
        </p>
      )}
    </div>
  );
}
