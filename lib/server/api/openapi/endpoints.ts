import { z, type ZodType } from 'zod';
import { problemSchema } from '../../../protocol/replies';
import type { ClassicApi } from '../classic/common/adapter';
import { PROBLEM_TYPE } from '../http/respond';
import type { Described, Spec } from '../rest/route';

/** One method on one path, whichever API it belongs to. */
export interface Endpoint extends Spec {
  method: string;
  /** With its parameters in braces. */
  path: string;
  tag: string;
  needsCaller: boolean;
  failure: { type: string; schema: ZodType };
}

/** The endpoints of a route's module. The methods that it only refuses carry no spec. */
export function routeEndpoints(file: string, handlers: Record<string, Partial<Described>>): Endpoint[] {
  const path = file.replace(/^\/app|\/route\.ts$/g, '').replace(/\[(\w+)]/g, '{$1}');
  const tag = path.split('/')[3] ?? '';
  const failure = { type: PROBLEM_TYPE, schema: problemSchema };
  return Object.entries(handlers).flatMap(([method, { spec, needsCaller = false }]) =>
    spec ? { ...spec, method, path, tag, needsCaller, failure } : [],
  );
}

export function classicEndpoints({ name, root, operations, failure }: ClassicApi): Endpoint[] {
  return operations.map(({ summary, method, path, input, reply, status }) => ({
    summary,
    method,
    path: [root, ...path.split('/').filter(Boolean)].join('/').replace(/:(\w+)/g, '{$1}'),
    tag: `classic ${name}`,
    input: input instanceof z.ZodUnknown ? z.object({}) : input,
    reply,
    status,
    needsCaller: false,
    failure: { type: 'application/json', schema: failure },
  }));
}
