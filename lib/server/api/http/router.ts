import type { IncomingMessage, ServerResponse } from 'node:http';
import compression from 'compression';
import { addRoute, createRouter, findRoute } from 'rou3';
import { sendNodeResponse } from 'srvx/node';
import { refusalFor } from '../../platform/failures/refusal-for';
import type { Logger } from '../../platform/logging/logger';
import type { Method } from '../../../protocol/route-spec';
import { onlyMethods, type Handler, type Handlers } from './methods';
import { respond, writeProblem } from './respond';
import { routeRequestOf } from './route-request';

/** The exports of each `route.ts`, by its folder under `app`, such as `/api/v1/rooms/[id]`. */
export type RouteFiles = Record<string, Partial<Handlers<never>>>;

type Params = Record<string, string | string[]>;

interface Route {
  handlers: Handlers<never>;
  /** The name of the parameter that takes the rest of the path, as a list. */
  rest: string | undefined;
  /** The answer to OPTIONS. */
  allow: string;
}

const REST = /\[\[\.{3}(\w+)\]\]$/;
const ONE = /\[(\w+)\]/g;

/** A reply that fits one packet is sent as it is. Each compressor takes a quarter of a megabyte. */
const compress = compression({ threshold: 1400 }) as unknown as (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

function paramsOf({ rest }: Route, captured: Record<string, string> = {}): Params {
  return Object.fromEntries(
    Object.entries(captured).map(([name, text]) => [
      name,
      name === rest ? text.split('/').map(decodeURIComponent) : decodeURIComponent(text),
    ]),
  );
}

function handlerFor({ handlers, allow }: Route, method: string): Handler<never> {
  if (method !== 'OPTIONS') return handlers[(method === 'HEAD' ? 'GET' : method) as Method];
  return () => Promise.resolve(respond(null, 204, { allow }));
}

/**
 * Calls the APIs' route handlers, as Next.js would. They need the runtime, which is not in its process, and it spends
 * more on reaching a handler than most cost.
 */
export class Router {
  private readonly routes = createRouter<Route>();

  constructor(
    files: RouteFiles,
    private readonly log: Logger,
  ) {
    for (const [folder, handlers] of Object.entries(files)) {
      const pattern = decodeURIComponent(folder).replace(REST, ':$1*').replace(ONE, ':$1');
      const allow = [...Object.keys(handlers), 'HEAD', 'OPTIONS'].sort().join(', ');
      addRoute(this.routes, '', pattern, {
        handlers: onlyMethods(handlers),
        rest: REST.exec(folder)?.[1],
        allow,
      });
    }
  }

  /** What serves a request that `admit` has let in, if a route does. */
  find(request: IncomingMessage, response: ServerResponse): (() => void) | null {
    const { method = '', url = '' } = request;
    const [path = ''] = url.split('?', 1);
    // Next.js redirects a path with doubled slashes to the one without.
    const found = !path.includes('//') && findRoute(this.routes, '', path);
    if (!found) return null;

    const { data: route, params } = found;
    const serve = async (): Promise<void> => {
      const sent = routeRequestOf(request, response);
      const context = { params: Promise.resolve(paramsOf(route, params) as never) };
      try {
        await sendNodeResponse(response, await handlerFor(route, method)(sent, context));
        // A stream that fails has its connection cut, so that its reader knows.
        if (response.errored) throw response.errored;
      } catch (error) {
        if (response.errored ?? !sent.signal.aborted)
          this.log.error({ err: error, method }, 'a request failed');
        if (!response.headersSent) writeProblem(refusalFor(error), request, response);
      }
    };
    return () => compress(request, response, () => void serve());
  }
}
