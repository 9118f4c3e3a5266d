/** The ways in to an account. They are apart from `session.ts`, which every page loads. */
import type { Provider, Registration } from '../protocol/accounts';
import type { Reply } from './api';
import { guestSettled, nextAuth } from './session';

async function signInBy(provider: string, fields: Record<string, string>): Promise<Reply<null>> {
  await guestSettled();
  const answer = await nextAuth()
    .then(({ signIn }) => signIn(provider, { ...fields, redirect: false }))
    .catch(() => undefined);
  if (answer?.ok) return { ok: true, value: null };
  return {
    ok: false,
    problem: answer?.error ? { status: 401, code: 'wrong-sign-in', detail: answer.error } : null,
  };
}

export function signInWithPassword(name: string, password: string): Promise<Reply<null>> {
  return signInBy('password', { name, password });
}

export function joinByInvitation(registration: Registration): Promise<Reply<null>> {
  return signInBy('invitation', { registration: JSON.stringify(registration) });
}

export function signInThrough(provider: Provider, callbackUrl: string): Promise<Reply<unknown>> {
  return nextAuth()
    .then(({ signIn }) => signIn(provider, { callbackUrl }))
    .then(
      (value) => ({ ok: true, value }),
      () => ({ ok: false, problem: null }),
    );
}
