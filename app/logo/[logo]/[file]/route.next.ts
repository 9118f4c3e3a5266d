import { refuse } from '@/lib/protocol/refusal';
import type { Handler } from '@/lib/server/api/http/methods';
import { respondWithProblem } from '@/lib/server/api/http/respond';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

/** Another logo has another address, so these never change. */
const HEADERS = { 'content-type': 'image/png', 'cache-control': 'private, max-age=31536000, immutable' };

export const GET: Handler<{ logo: string; file: string }> = async (request, { params }) => {
  const { logo, file } = await params;
  const png = await pageRuntime().face.picture(logo, file.replace(/\.png$/, ''));
  return png
    ? new Response(png, { headers: HEADERS })
    : respondWithProblem(refuse('route-not-found'), request);
};
