import { useId, type ReactNode } from 'react';

interface Props<T> {
  label: string;
  values: readonly T[];
  value: T;
  describe: (value: T) => string;
  onChange: (value: T) => void;
}

/** One of a few values, as a row of segments. They are real radio buttons, so the arrow keys work. */
export function Choice<T extends string | number>({
  label,
  values,
  value,
  describe,
  onChange,
}: Props<T>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium text-muted">{label}</legend>
      <div className="flex flex-wrap rounded-xl bg-well p-1">
        {values.map((each) => (
          <label key={each} className="relative flex-auto">
            <input
              type="radio"
              name={name}
              checked={each === value}
              onChange={() => onChange(each)}
              className="peer absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <span className="flex h-9 items-center justify-center rounded-lg px-2 text-sm font-semibold whitespace-nowrap outline-offset-2 outline-accent-text peer-checked:bg-accent peer-checked:text-on-accent peer-focus-visible:outline-3 forced-colors:peer-checked:border-2">
              {describe(each)}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
