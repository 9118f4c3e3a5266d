import { useState, type ReactNode } from 'react';
import type { Reply } from '@/lib/client/api';
import type { Tone } from '../ui/button';
import { FormDialog } from '../ui/form-dialog';
import { useAct } from './use-act';

interface Props<T> {
  title: string;
  /** What the act will do. */
  text: string;
  submit: string;
  tone?: Tone;
  send: () => Promise<Reply<T>>;
  /** Without it, the dialog closes. */
  onDone?: (value: T) => void;
  onClose: () => void;
  children?: ReactNode;
}

export function ActDialog<T>({ text, send, onDone, children, ...dialog }: Props<T>): ReactNode {
  const { act, isBusy } = useAct();
  const [error, setError] = useState<string | null>(null);
  async function submit(): Promise<void> {
    const reply = await act(send, setError);
    if (reply.ok) (onDone ?? dialog.onClose)(reply.value);
  }
  return (
    <FormDialog {...dialog} error={error} isBusy={isBusy} onSubmit={() => void submit()}>
      {children}
      <p className="text-sm text-muted">{text}</p>
    </FormDialog>
  );
}
