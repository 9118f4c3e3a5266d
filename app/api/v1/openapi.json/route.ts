import { ok } from '@/lib/protocol/refusal';
import { respondWithShared } from '@/lib/server/api/http/shared-reply';
import { openApiDocument } from '@/lib/server/api/openapi/document';
import { resource } from '@/lib/server/node/wiring/routes';

let document: Record<string, unknown> | undefined;

export const { DELETE, GET, PATCH, POST, PUT } = resource('/openapi.json', {
  GET: () => ok(respondWithShared((document ??= openApiDocument()))),
});
