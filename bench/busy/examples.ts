import { CLASSIC_ROOTS } from '../../lib/server/api/http/classic-roots';
import type { Room } from '../../lib/protocol/resources';
import { solutionOf } from '../../lib/games/reversi/puzzles/judge';
import { HEADINGS, listedPuzzle } from '../../lib/server/features/puzzles/list';
import { post, send } from '../http';
import type { Member, Site } from './site';

/** Values by name. A parameter's name may follow the part of the path before it, and a field's the whole path. */
export type Examples = Record<string, unknown>;

const OPENING = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`;
const PASSWORD = 'a long benchmark password';

const PUZZLE = listedPuzzle(HEADINGS[0]?.id ?? '');

const CONSTANTS: Examples = {
  ...{ 'puzzles id': PUZZLE.id, '/api/v1/puzzles/{id}/moves moves': solutionOf(PUZZLE).solution.slice(0, 1) },
  ...{ game: 'reversi', format: 'arena', locale: 'en', label: 'Benchmark', text: 'Good game', byMail: false },
  ...{ password: PASSWORD, newPassword: PASSWORD, email: 'player@example.org', socket_id: '1.1' },
  ...{ board: OPENING, toMove: 'X', moves: 'f5d6c3', cell: 'a1', action: { type: 'place', cell: 'f5' } },
  ...{
    x: 1,
    y: 1,
    row: 1,
    column: 1,
    ship: 'Destroyer',
    alignment: 'horizontal',
    playerId: 1,
    opponentId: 2,
  },
  ...{ lesson: 'corners', exercise: 'takeCorner' },
  ...{ page: 'api', topic: 'confirm', token: 'unknown', 'providers name': 'github', 'tokens id': 'unknown' },
  ...{ 'invitations id': '1', announcementId: 'none' },
  ...{ 'lines messageId': '1', 'reports id': 'unknown' },
};

/** Something of every kind for a member's requests to name. */
export async function furnish({ url, api }: Site, member: Member, other: Member): Promise<Examples> {
  const make = <T>(address: string, body?: object, { token } = member): Promise<T> =>
    post<T>(address, token, body);
  const game = { game: 'reversi' };
  const { room } = await make<{ room: Room }>(`${api}/rooms`, { ...game, visibility: 'unlisted' });
  const { challenge } = await make<{ challenge: { id: string } }>(
    `${api}/challenges`,
    { ...game, name: member.name },
    other,
  );
  const { tournament } = await make<{ tournament: { id: string } }>(`${api}/tournaments`, {
    ...game,
    name: 'Cup',
    format: 'arena',
    startsInMinutes: 60,
  });
  await make(`${api}/solo/battleship`);
  const { gameId } = await post<{ gameId: string }>(url + CLASSIC_ROOTS.rps, null, { name: 'First' });
  await send('PATCH', `${url}${CLASSIC_ROOTS.rps}/${gameId}/join`, null, JSON.stringify({ name: 'Second' }));
  const classic = url + CLASSIC_ROOTS.battleship;
  const [first, second] = [member, other].map(({ id }) => `Sailor ${id}`);
  for (const name of [first, second]) await post(`${classic}/user`, null, { user_name: name });
  const sailors = { player_1: first, player_2: second };
  return {
    ...CONSTANTS,
    ...sailors,
    ...(await post<object>(`${classic}/game`, null, sailors)),
    ...{ name: other.name, userId: other.id, user_name: first, player: 'First' },
    ...{
      'rooms id': room.id,
      'challenges id': challenge.id,
      'tournaments id': tournament.id,
      resultId: '1',
      'games id': gameId,
    },
    ...{
      'blocks id': other.id,
      opponent: other.name,
      'bots id': 'unknown',
      'examples name': 'search.py',
      'players name': member.name,
      channel_name: `private-user-${member.id}`,
    },
  };
}

/** Fills in a path of the OpenAPI document or of `app/`. A parameter with no example ends the run. */
export function fillPath(path: string, examples: Examples): string {
  return path.replace(/(?<![\w-])([\w-]*)\/[{[.]+(\w+)[}\]]+/g, (_, before: string, name: string) => {
    const value = examples[`${before} ${name}`] ?? examples[name];
    if (typeof value !== 'string') throw new Error(`bench/busy/examples.ts has no "${name}" for ${path}`);
    return `${before}/${encodeURIComponent(value)}`;
  });
}
