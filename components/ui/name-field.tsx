import type { ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { Field } from './field';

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
    <Field
      label={label}
      value={value}
      maxLength={MAX_NAME_LENGTH}
      autoComplete="off"
      onFocus={(event) => event.target.select()}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
