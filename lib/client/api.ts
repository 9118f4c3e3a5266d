import type { z, ZodType } from 'zod';
import { withQuery } from '../protocol/links';
import type { Problem } from '../protocol/refusal';
import type { RouteTable } from '../protocol/routes/table';
import { timeLimit } from './time-limit';

/** A failure has no problem when the server was not reached. */
export type Reply<T> = { ok: true; value: T } | { ok: false; problem: Problem | null };

/** A method and a path of the table of routes, such as `POST /rooms/{id}/join`. */
export type Endpoint = {
  [Path in keyof RouteTable]: `${keyof RouteTable[Path] & string} ${Path}`;
}[keyof RouteTable];

type SpecOf<E> = E extends `${infer Method} ${infer Path extends keyof RouteTable}`
  ? RouteTable[Path][Method & keyof RouteTable[Path]]
  : never;

type PathValues<E> = E extends `${string}{${string}}${infer Rest}` ? [string, ...PathValues<Rest>] : [];

type Fields<T> = object extends T ? [input?: T] : [input: T, signal?: AbortSignal];

type Input<Spec> = Spec extends { input: ZodType } ? Fields<z.input<Spec['input']>> : [];

export type ReplyTo<E> = Reply<SpecOf<E> extends { reply: infer Schema } ? z.output<Schema> : null>;

const TIMEOUT_MS = 10_000;

/** These withdraw an offer, and may be sent as the page closes. */
const OUTLIVING: readonly Endpoint[] = ['DELETE /quick-play', 'POST /rooms/{id}/ready'];

/** Whether a failure is the site's answer to the request itself. After any other, it may yet work, and is worth sending again. */
export function isRefusal(problem: Problem | null): problem is Problem {
  return (
    problem !== null && problem.status < 500 && problem.code !== 'too-slow' && problem.code !== 'rate-limited'
  );
}

const unknownCaller = new EventTarget();

/** Calls back whenever the server knows no session of this browser. Returns the function that stops it. */
export function onUnknownCaller(listener: () => void): () => void {
  unknownCaller.addEventListener('refused', listener);
  return () => unknownCaller.removeEventListener('refused', listener);
}

export function isUnknownCaller({ code }: Problem): boolean {
  return code === 'unauthenticated' || code === 'bad-credentials' || code === 'members-only';
}

export async function failureOf(response: Response): Promise<Reply<never>> {
  const problem = (await response.json()) as Problem;
  if (isUnknownCaller(problem)) unknownCaller.dispatchEvent(new Event('refused'));
  return { ok: false, problem };
}

function contentOf(input: unknown): RequestInit {
  if (input === undefined) return {};
  return { headers: { 'content-type': 'application/json' }, body: JSON.stringify(input) };
}

/** Calls the native API. After the endpoint come the values of its path's parameters, and then its input. */
export async function api<E extends Endpoint>(
  endpoint: E,
  ...given: [...PathValues<E>, ...Input<SpecOf<E>>]
): Promise<ReplyTo<E>> {
  const rest: unknown[] = given;
  const [method, template = ''] = endpoint.split(' ');
  const path = template.replace(/{\w+}/g, () => encodeURIComponent(String(rest.shift())));
  const [input, signal] = rest as [Record<string, string>?, AbortSignal?];
  const target = method === 'GET' && input ? withQuery(path, input) : path;
  try {
    const response = await fetch(`/api/v1${target}`, {
      method,
      ...(method !== 'GET' && contentOf(input)),
      keepalive: OUTLIVING.includes(endpoint),
      signal: timeLimit(TIMEOUT_MS, signal),
    });
    if (!response.ok) return await failureOf(response);
    const value: unknown = response.status === 204 ? null : await response.json();
    return { ok: true, value } as ReplyTo<E>;
  } catch {
    return { ok: false, problem: null };
  }
}
