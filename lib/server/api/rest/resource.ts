import type { z, ZodType } from 'zod';
import type { Result } from '../../../protocol/refusal';
import type { Method, ParamsOf, Routes, Upload } from '../../../protocol/route-spec';
import { ROUTES, type RouteTable } from '../../../protocol/routes/table';
import type { Session } from '../../people/sessions/sessions';
import { onlyMethods, type Handlers } from '../http/methods';
import { route, type Call, type Handle, type RouteNeeds } from './route';

type Parsed<Spec, Part extends string> = Spec extends Record<Part, ZodType> ? z.output<Spec[Part]> : unknown;

/** A handler answers with a `Response` of its own only for a file or a stream. */
type Answer<Spec> = Result<Parsed<Spec, 'reply'> | Response>;

type HandleOf<Site, Path, Spec> = (
  call: Call<
    Site,
    Spec extends { file: true } ? Upload : Parsed<Spec, 'input'>,
    ParamsOf<Path>,
    Spec extends { public: true } ? Session | null : Session
  >,
) => Answer<Spec> | Promise<Answer<Spec>>;

/** Binds a handler to each method that the table lists for a path. */
export type Resource<Site> = <Path extends keyof RouteTable>(
  path: Path,
  handles: NoInfer<{ [Name in keyof RouteTable[Path]]: HandleOf<Site, Path, RouteTable[Path][Name]> }>,
) => Handlers<ParamsOf<Path>>;

/** By the start of a path: who may know of what it names. Every route under it asks that first, so none can forget to. */
type Gates<Site> = Record<
  string,
  (runtime: Site, id: string, userId: string | null) => Promise<Result<unknown>>
>;

function gated<Site>(gates: Gates<Site>, path: string, handle: Handle<Site>): Handle<Site> {
  const gate = Object.entries(gates).find(([start]) => path.startsWith(start))?.[1];
  if (!gate) return handle;
  return async (call) => {
    const admitted = await gate(call.runtime, (call.params as { id: string }).id, call.userId);
    return admitted.ok ? handle(call) : admitted;
  };
}

export function resourceOn<Site extends RouteNeeds>(
  runtimeOf: () => Site,
  gates: Gates<Site> = {},
): Resource<Site> {
  return (path, handles) => {
    const specs: Routes[string] = ROUTES[path];
    // `Resource` has checked each handler against its spec, and `route` holds the request to that spec.
    const byMethod = handles as Record<string, unknown> as Record<Method, Handle<Site>>;
    const bound = Object.entries(specs).map(
      ([method, spec]) =>
        [method, route(runtimeOf, spec, gated(gates, path, byMethod[method as Method]))] as const,
    );
    return onlyMethods(Object.fromEntries(bound));
  };
}
