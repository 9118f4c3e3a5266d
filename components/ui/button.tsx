import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** Each has a class in `app/globals.css`. A page has dozens of buttons, and would else repeat their rules for each. */
export type Tone = 'primary' | 'quiet' | 'danger' | 'plain';

/** For a link that looks like a button. */
export function buttonClass(tone: Tone, className?: string): string {
  return clsx('button', `button-${tone}`, className);
}

interface Props extends ComponentProps<'button'> {
  tone?: Tone;
  /** Its request is under way. Unlike a disabled button, it keeps the focus. */
  isBusy?: boolean;
}

export function Button({ tone = 'primary', isBusy, className, onClick, ...props }: Props): ReactNode {
  return (
    <button
      type="button"
      aria-busy={isBusy}
      aria-disabled={isBusy}
      className={buttonClass(tone, className)}
      onClick={isBusy ? (event): void => event.preventDefault() : onClick}
      {...props}
    />
  );
}
