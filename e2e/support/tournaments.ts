import { expect } from 'vitest';
import { MINUTE_MS } from '../../lib/match/durations';
import type { Pairing } from '../../lib/protocol/standings';
import { newTournamentSchema } from '../../lib/protocol/organising';
import type { Runtime } from '../../lib/server/node/wiring/runtime';
import { newId } from '../../lib/server/platform/base/ids';
import { uniqueName } from './api-client';
import { value, type TestSite } from './test-site';

/** Does all that is due, as a node's two jobs would. */
export async function directOn({ tournaments: { director } }: Runtime) {
  await director.sweep();
  await director.attend();
}

/** A tournament with its entrants, and ways to run it by hand. */
export async function holdOn(
  site: TestSite,
  format: string,
  size: number,
  { bot = true, ...terms }: Record<string, unknown> = {},
) {
  const node = await site.node();
  const creator = await site.member(node);
  const request = { name: 'Cup', format, admits: 'both', game: 'rps', options: { rounds: 1 }, ...terms };
  const { id } = value(
    await node.tournaments.organiser.create(creator, newTournamentSchema.parse(request)),
  ).tournament;
  // Entrants share the creator's password, because a hash for each would be most of a test's time.
  const { passwordHash } = await site.db.account.findUniqueOrThrow({ where: { userId: creator } });
  const enter = async () => {
    const [userId, name] = [newId(), uniqueName()];
    const user = { id: userId, name, nameKey: name.toLowerCase(), kind: bot ? 'bot' : 'member' } as const;
    await site.db.user.create({ data: { ...user, account: { create: { passwordHash } } } });
    value(await node.tournaments.entries.join(id, userId));
    return userId;
  };
  const ids: string[] = [];
  while (ids.length < size) ids.push(await enter());
  const direct = async () => {
    await directOn(node);
    return value(await node.tournaments.board(id));
  };
  const act = async ({ matchId }: Pairing, userId: string, hand: string) =>
    value(await node.matches.act(matchId!, userId, { action: { type: 'throw', hand } }));
  /** Whoever joined first wins. */
  const play = async (game: Pairing) => {
    const [winner, loser] = ids.filter((each) => game.players.some((player) => player.id === each));
    await act(game, winner!, 'paper');
    await act(game, loser!, 'rock');
  };
  const playOut = async () => {
    for (let round = 0; round < 10; round++) for (const game of (await direct()).playing) await play(game);
    const { tournament, standings } = await direct();
    expect(tournament.status).toBe('finished');
    return ids.map((each) => standings.find(({ player }) => player.id === each)!.points);
  };
  const runOutClocks = async () => {
    await site.leap(4 * MINUTE_MS, node);
    await node.matches.sweep();
  };
  /** Those who are `there` are heard from as it starts. */
  const start = async (there = ids) => {
    value(await node.tournaments.controls.start(id, creator));
    for (const userId of there) node.presence.touch(userId);
  };
  return { node, id, ids, enter, start, direct, act, play, playOut, runOutClocks };
}
