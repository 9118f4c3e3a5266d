import { z } from 'zod';
import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { openApiDocument } from '@/lib/server/api/openapi/document';

let document: Promise<Record<string, unknown>> | undefined;

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: publicRoute({ summary: 'This document.', input: emptySchema, reply: z.looseObject({}) }, async () =>
    ok(await (document ??= openApiDocument(import.meta.glob('/app/api/v1/**/route.ts')))),
  ),
});
