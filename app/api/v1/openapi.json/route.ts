import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { perGameSchema } from '@/lib/protocol/resources';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';
import { openApiDocument } from '@/lib/server/openapi/document';

let document: Promise<object> | undefined;

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: publicRoute({ summary: 'This document.', input: emptySchema, reply: perGameSchema }, async () =>
    ok(await (document ??= openApiDocument(import.meta.glob('/app/api/v1/**/route.ts')))),
  ),
});
