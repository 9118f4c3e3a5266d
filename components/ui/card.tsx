import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

export function Card({ className, ...props }: ComponentProps<'section'>): ReactNode {
  return (
    <section className={clsx('rounded-2xl border border-line bg-card shadow-card', className)} {...props} />
  );
}
