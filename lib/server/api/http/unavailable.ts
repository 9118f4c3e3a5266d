import { randomInt } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { refuse, type Refusal } from '../../../protocol/refusal';
import { UNAVAILABLE } from '../../platform/failures/refusal-for';
import { localeOfMessage } from '../../platform/language/choice';
import { isForApi } from './admit';
import { HTML_TYPE, plainPage, type WaitingTopic } from './plain-page';
import { headersOf, NO_STORE, writeProblem } from './respond';

/** The APIs word this refusal themselves. These routes would answer from memory, or with a redirect or a 500. */
const PLAIN_ROUTES = /^\/api\/(auth|mail|health|ready)\b/;

/** A link inside the site asks for a page's data. Given anything else, the browser loads the page whole. */
function wantsPage({ headers }: IncomingMessage): boolean {
  return 'rsc' in headers || headers.accept?.includes('text/html') === true;
}

/** A browser gets a page that tries again by itself. */
function askToWait(
  refusal: Refusal,
  topic: WaitingTopic,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  if (!wantsPage(request)) return writeProblem(refusal, request, response);
  response.writeHead(503, {
    ...NO_STORE,
    ...headersOf(refusal),
    'content-type': HTML_TYPE,
    refresh: String(refusal.retryAfterSeconds),
  });
  response.end(plainPage(localeOfMessage(request), topic));
}

/** For a request that the renderer was serving when it ended. */
export function answerRestarting(request: IncomingMessage, response: ServerResponse): void {
  askToWait({ ...UNAVAILABLE, code: 'restarting' }, 'restartPage', request, response);
}

/** While the database is down, answers the requests that would not refuse well by themselves. False for any other. */
export function answerOutage(request: IncomingMessage, response: ServerResponse): boolean {
  const isAnswered = PLAIN_ROUTES.test(request.url ?? '') || (!isForApi(request) && wantsPage(request));
  if (isAnswered) askToWait(UNAVAILABLE, 'outage', request, response);
  return isAnswered;
}

/** The wait varies, so that those who were refused together do not come back together. */
export function answerBusy(request: IncomingMessage, response: ServerResponse): void {
  askToWait({ ...refuse('busy'), retryAfterSeconds: randomInt(2, 6) }, 'busyPage', request, response);
}
