import type { IncomingMessage, ServerResponse } from 'node:http';
import { UNAVAILABLE } from '../../platform/failures/refusal-for';
import { localeOfMessage } from '../../platform/language/choice';
import { isForApi } from './admit';
import { HTML_TYPE, plainPage } from './plain-page';
import { headersOf, NO_STORE, writeProblem } from './respond';

/** The APIs word this refusal themselves. These routes would answer from memory, or with a redirect or a 500. */
const PLAIN_ROUTES = /^\/api\/(auth|mail|health|ready)\b/;

/** While the database is down, answers the requests that would not refuse well by themselves. False for any other. */
export function answerOutage(request: IncomingMessage, response: ServerResponse): boolean {
  const { url = '', headers } = request;
  const isPlain = PLAIN_ROUTES.test(url);
  if (isForApi(request) && !isPlain) return false;
  // A link inside the site asks for a page's data. Given anything else, the browser loads the page whole.
  const wantsPage = 'rsc' in headers || headers.accept?.includes('text/html') === true;
  if (wantsPage) {
    response.writeHead(503, {
      ...NO_STORE,
      ...headersOf(UNAVAILABLE),
      'content-type': HTML_TYPE,
      refresh: String(UNAVAILABLE.retryAfterSeconds),
    });
    response.end(plainPage(localeOfMessage(request), 'outage'));
  } else if (isPlain) writeProblem(UNAVAILABLE, request, response);
  else return false;
  return true;
}
