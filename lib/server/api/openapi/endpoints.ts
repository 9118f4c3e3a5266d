import { z, type ZodType } from 'zod';
import { problemSchema } from '../../../protocol/replies';
import { emptySchema } from '../../../protocol/requests';
import type { Routes, Spec } from '../../../protocol/route-spec';
import type { ClassicApi } from '../classic/common/adapter';
import { PROBLEM_TYPE } from '../http/respond';

/** One method on one path, whichever API it belongs to. */
export interface Endpoint extends Spec {
  method: string;
  /** With its parameters in braces. */
  path: string;
  tag: string;
  input: ZodType;
  failure: { type: string; schema: ZodType };
}

export function nativeEndpoints(routes: Routes): Endpoint[] {
  const failure = { type: PROBLEM_TYPE, schema: problemSchema };
  const byPath = Object.entries(routes).sort(([a], [b]) => (a < b ? -1 : 1));
  return byPath.flatMap(([path, specs]) => {
    const common = { path: `/api/v1${path}`, tag: path.split('/')[1] ?? '', input: emptySchema, failure };
    return Object.entries(specs).map(([method, spec]) => ({ ...common, ...spec, method }));
  });
}

export function classicEndpoints({ name, root, operations, failure }: ClassicApi): Endpoint[] {
  return operations.map(({ summary, method, path, input, reply, status }) => ({
    summary,
    method,
    path: [root, ...path.split('/').filter(Boolean)].join('/').replace(/:(\w+)/g, '{$1}'),
    tag: `classic ${name}`,
    input: input instanceof z.ZodUnknown ? emptySchema : input,
    reply,
    status,
    public: true,
    failure: { type: 'application/json', schema: failure },
  }));
}
