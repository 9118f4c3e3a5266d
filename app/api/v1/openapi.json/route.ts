import { ok } from '@/lib/protocol/refusal';
import { respondWithShared } from '@/lib/server/api/http/shared-reply';
import { openApiDocument } from '@/lib/server/api/openapi/document';
import { resource } from '@/lib/server/node/wiring/routes';

/** Built as the server starts, since that would hold moves up for 70 ms. */
const DOCUMENT = openApiDocument();

export const { DELETE, GET, PATCH, POST, PUT } = resource('/openapi.json', {
  GET: () => ok(respondWithShared(DOCUMENT)),
});
