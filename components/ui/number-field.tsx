import type { ComponentProps, ReactNode } from 'react';
import { Field } from './field';

interface Props extends Pick<ComponentProps<'input'>, 'min' | 'max' | 'step' | 'required'> {
  label: string;
  /** What it starts with. The field keeps its own text, which may be empty on the way to another number. */
  initial?: number;
  onChange: (value: number) => void;
}

export function NumberField({ initial, onChange, ...field }: Props): ReactNode {
  return (
    <Field
      type="number"
      inputMode={field.step === undefined ? 'numeric' : 'decimal'}
      defaultValue={initial}
      onChange={({ target }) => onChange(target.valueAsNumber)}
      {...field}
    />
  );
}
