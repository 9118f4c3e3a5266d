import type { IncomingMessage, ServerResponse } from 'node:http';
import { signInPath } from '../../../protocol/links';
import type { Refusal } from '../../../protocol/refusal';
import { problemOf } from '../../platform/language/wording';
import { battleshipApi } from '../classic/battleship/api';
import { rpsApi } from '../classic/rps/api';
import { soloApi } from '../classic/solo/api';
import { isForApi } from '../http/admit';
import { CLASSIC_ROOT } from '../http/classic-roots';
import { headersOf, JSON_TYPE, NO_STORE, writeProblem } from '../http/respond';

/**
 * A script that was redirected would take the sign-in page for what it asked for, and a service worker would store it
 * as that. Refused a page's data, the browser loads the page whole, and is redirected then.
 */
function isFromScript({ headers }: IncomingMessage): boolean {
  return 'rsc' in headers || ('sec-fetch-site' in headers && !headers.accept?.includes('text/html'));
}

/** The answer depends on the request alone, so it cannot tell what exists from what does not. */
export function turnAway(refusal: Refusal, request: IncomingMessage, response: ServerResponse): void {
  const { url = '' } = request;
  const root = CLASSIC_ROOT.exec(url)?.[0];
  const classic = [rpsApi, battleshipApi, soloApi].find((api) => api.root === root);
  if (classic) {
    const { status, body } = classic.fail(problemOf(refusal), refusal, classic.root);
    response
      .writeHead(status, { ...NO_STORE, ...JSON_TYPE, ...headersOf(refusal) })
      .end(JSON.stringify(body));
  } else if (refusal.code !== 'members-only' || isForApi(request) || isFromScript(request)) {
    writeProblem(refusal, request, response);
  } else {
    response.writeHead(307, { ...NO_STORE, location: signInPath(url) }).end();
  }
}
