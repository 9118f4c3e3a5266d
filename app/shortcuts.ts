import type { Shortcut } from '@/lib/server/api/http/shortcut';
import { POST as classicBattleship } from './%5Fah/api/battleship/v1/[[...path]]/route';
import { PATCH as classicRps } from './api/games/[[...path]]/route';
import { POST as act } from './api/v1/matches/[id]/actions/route';
import { GET as readMatch } from './api/v1/matches/[id]/route';

const byId = (id: string): { params: Promise<{ id: string }> } => ({ params: Promise.resolve({ id }) });
const byPath = (path: string): { params: Promise<{ path: string[] }> } => ({
  params: Promise.resolve({ path: path.split('/') }),
});

/** The routes that carry moves. Next.js spends several times as long on reaching a handler as these do in it. */
export const SHORTCUTS: Shortcut[] = [
  {
    line: /^POST \/api\/v1\/matches\/(\w+)\/actions$/,
    handle: (request, id) => act(request, byId(id)),
  },
  {
    line: /^GET \/api\/v1\/matches\/(\w+)(?:\?|$)/,
    handle: (request, id) => readMatch(request, byId(id)),
  },
  {
    line: /^PATCH \/api\/games\/([\w-]+\/move)$/,
    handle: (request, path) => classicRps(request, byPath(path)),
  },
  {
    line: /^POST \/_ah\/api\/battleship\/v1\/(game\/[\w-]+\/(?:move|position))(?:\?|$)/,
    handle: (request, path) => classicBattleship(request, byPath(path)),
  },
];
