import type { ComponentProps, ReactNode } from 'react';

export function RecordText({ label, ...props }: ComponentProps<'textarea'> & { label: string }): ReactNode {
  return (
    <label className="block text-sm font-medium text-muted">
      {label}
      <textarea
        rows={5}
        spellCheck={false}
        autoCapitalize="none"
        // eslint-disable-next-line html/use-baseline -- a browser that corrects words knows it
        autoCorrect="off"
        className="mt-1.5 block w-full resize-none rounded-xl border border-line bg-page p-3 font-mono text-base font-normal break-all text-ink sm:text-sm"
        {...props}
      />
    </label>
  );
}
