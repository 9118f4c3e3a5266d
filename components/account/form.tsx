import { useState, type ReactNode } from 'react';
import type { Reply } from '@/lib/client/api';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '@/lib/protocol/limits';
import { useCommand } from '../session/use-command';
import { Button, type Tone } from '../ui/button';
import { Field } from '../ui/field';

interface Props {
  submit: string;
  tone?: Tone;
  /** What to say once it has worked. */
  done?: string;
  /** For the forms that lead into an account, and so must not make a guest first. */
  isAnonymous?: boolean;
  /** `field` gives what was typed under a name, or nothing for a field that is not there. */
  send: (field: (name: string) => string) => Promise<Reply<unknown>>;
  children: ReactNode;
}

/** The fields are uncontrolled, so password managers work, and text typed before hydration is kept. */
export function Form({ submit, tone, done, isAnonymous, send, children }: Props): ReactNode {
  const { run, isBusy } = useCommand({ isAnonymous });
  const [error, setError] = useState<string | null>(null);
  const [isDone, setIsDone] = useState(false);

  async function onSubmit(form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    setError(null);
    setIsDone(false);
    const reply = await run(() => send((name) => (data.get(name) as string | null) ?? ''), setError);
    setIsDone(reply.ok);
    if (reply.ok && done !== undefined) form.reset();
  }

  return (
    // POST, so that a form submitted before hydration does not put the password in the URL.
    <form
      method="post"
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        void onSubmit(event.currentTarget);
      }}
    >
      {children}
      {error !== null && (
        <p role="alert" className="font-medium text-danger">
          {error}
        </p>
      )}
      <p role="status" className="font-medium text-accent-text empty:hidden">
        {isDone && done}
      </p>
      <Button type="submit" tone={tone} isBusy={isBusy} className="w-full">
        {submit}
      </Button>
    </form>
  );
}

export function PasswordField({ label, isNew = false }: { label: string; isNew?: boolean }): ReactNode {
  return (
    <Field
      label={label}
      type="password"
      name={isNew ? 'newPassword' : 'password'}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      minLength={isNew ? MIN_PASSWORD_LENGTH : undefined}
      maxLength={MAX_PASSWORD_LENGTH}
    />
  );
}
