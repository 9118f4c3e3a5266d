import type { ReactNode } from 'react';
import { MAX_CHAT_LENGTH } from '@/lib/protocol/limits';
import { Field } from '../ui/field';

interface Props {
  label: string;
  value: string;
  required?: boolean;
  onChange: (text: string) => void;
}

export function ReasonField({ onChange, required = false, ...props }: Props): ReactNode {
  return (
    <Field
      {...props}
      required={required}
      maxLength={MAX_CHAT_LENGTH}
      autoComplete="off"
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
