import type { IncomingMessage, ServerResponse } from 'node:http';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Needs } from '../../features/feature';
import type { Session } from '../../people/sessions/sessions';
import { refusalFor } from '../../platform/failures/refusal-for';
import { bearerOf } from '../auth/bearer';
import { cookieSecret } from '../auth/session-cookie';
import { CLASSIC_ROOT } from '../http/classic-roots';
import { addressOf } from '../http/forwarded';
import { headersIn } from '../http/route-request';
import { isEntrance } from './entrances';
import { turnAway } from './turn-away';

/** For a client of a classic API, which may need `Authorization` for that API's own token. */
const CLASSIC_TOKEN = 'parlor-token';
/** For a reply to end by itself once its session has. */
const GRACE_MS = 1000;

/**
 * On a members' site, stands before every handler: the APIs' routes, and Next.js with its pages and files. Only a
 * member gets past it, except to the entrances. An open site has none.
 */
export class Gate {
  constructor(private readonly needs: Needs<'log' | 'authSecret' | 'limits' | 'sessions'>) {}

  /** What to run in place of `serve`. */
  before(request: IncomingMessage, response: ServerResponse, serve: () => void): () => void {
    if (isEntrance(request.method ?? '', request.url ?? '')) return serve;
    return () =>
      void this.memberOf(request).then((member) => {
        if (!member.ok) return turnAway(member, request, response);
        if (response.destroyed) return;
        if (request.method === 'GET') this.endWith(member.value, response);
        serve();
      });
  }

  /** As for a route, the count comes before any query. A caller who is known already is counted by the route alone. */
  private async memberOf(request: IncomingMessage): Promise<Result<Session>> {
    const { limits, log, sessions } = this.needs;
    try {
      const headers = headersIn(request);
      const isClassic = CLASSIC_ROOT.test(request.url ?? '');
      const token = (isClassic ? headers.get(CLASSIC_TOKEN) : null) ?? bearerOf(headers);
      const secret = token ?? (await cookieSecret(this.needs, headers));
      const known = secret === undefined ? null : sessions.recall(secret);
      if (known) return ok(known);

      const allowed = await limits.request(addressOf(headers), undefined);
      if (!allowed.ok) return allowed;
      const session = secret === undefined ? null : await sessions.identify(secret);
      if (session) return ok(session);
      return refuse(token === null || isClassic ? 'members-only' : 'bad-credentials');
    } catch (error) {
      log.error({ err: error }, 'a caller could not be identified');
      return refusalFor(error);
    }
  }

  /** No stream or download outlasts its reader's membership, whether or not its route sees to that. */
  private endWith({ id }: Session, response: ServerResponse): void {
    let cut: NodeJS.Timeout | undefined;
    const stopWatching = this.needs.sessions.watch(id, () => {
      cut = setTimeout(() => (response.headersSent ? response.destroy() : cut?.refresh()), GRACE_MS);
    });
    response.once('close', () => {
      stopWatching();
      clearTimeout(cut);
    });
  }
}
