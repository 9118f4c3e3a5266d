import type { ComponentProps, ReactNode } from 'react';

export function Field({ label, ...input }: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <label className="block space-y-1.5">
      <span className="block text-sm font-medium text-muted">{label}</span>
      <input required className="h-12 w-full rounded-xl border border-edge bg-page px-3 text-lg" {...input} />
    </label>
  );
}

export function TextField({ label, ...area }: ComponentProps<'textarea'> & { label: string }): ReactNode {
  return (
    <label className="block space-y-1.5">
      <span className="block text-sm font-medium text-muted">{label}</span>
      <textarea
        required
        rows={4}
        dir="auto"
        className="block w-full rounded-xl border border-edge bg-page p-3"
        {...area}
      />
    </label>
  );
}
