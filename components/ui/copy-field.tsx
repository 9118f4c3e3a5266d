import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useId, useState, type ReactNode } from 'react';
import { Button } from './button';

interface CopyProps {
  text: string;
  label?: string;
  className?: string;
}

export function CopyButton({ text, label, className }: CopyProps): ReactNode {
  const t = useTranslations('room.invitation');
  const [copied, setCopied] = useState<string | null>(null);
  const isCopied = copied === text;

  // Plain HTTP has no `navigator.clipboard`, which the library gets around.
  const copyText = async (): Promise<void> => setCopied((await copy(text)) ? text : null);

  return (
    <Button tone="quiet" aria-live="polite" className={className} onClick={() => void copyText()}>
      {isCopied ? <Check className="size-4" /> : <Copy className="size-4" />}
      {isCopied ? t('copied') : (label ?? t('copy'))}
    </Button>
  );
}

export function CopyField({ label, text }: { label: string; text: string }): ReactNode {
  const fieldId = useId();
  return (
    <div className="space-y-1.5">
      <label htmlFor={fieldId} className="block text-sm font-medium text-muted">
        {label}
      </label>
      <div className="flex gap-2">
        <input
          id={fieldId}
          readOnly
          value={text}
          onFocus={(event) => event.target.select()}
          className="h-11 min-w-0 flex-1 rounded-xl border border-edge bg-page px-3 text-ellipsis"
        />
        <CopyButton text={text} />
      </div>
    </div>
  );
}
