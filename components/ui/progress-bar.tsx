import type { ComponentProps, ReactNode } from 'react';

/** With no value, it pulses. */
export function ProgressBar(props: ComponentProps<'progress'>): ReactNode {
  return (
    <progress
      className="mt-2 block h-2 w-full appearance-none overflow-hidden rounded-full bg-well indeterminate:bg-accent indeterminate:motion-safe:animate-pulse [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-transparent [&::-webkit-progress-value]:bg-accent [&::-webkit-progress-value]:transition-all"
      {...props}
    />
  );
}
