import type { ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';

export function NameField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (name: string) => void;
}): ReactNode {
  return (
    <label className="block space-y-1.5">
      <span className="block text-sm font-medium text-muted">{label}</span>
      <input
        required
        value={value}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="off"
        onFocus={(event) => event.target.select()}
        onChange={(event) => onChange(event.target.value)}
        className="h-12 w-full rounded-xl border border-line bg-page px-3 text-lg"
      />
    </label>
  );
}
