import { describe, expect, it } from 'vitest';
import { PASSWORD } from '../../../../e2e/support/api-client';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { MINUTE_MS } from '../../../match/durations';
import { newTournamentSchema, type Pairing } from '../../../protocol/tournaments';
import { ban, deleteAccount } from '../accounts/closing';
import { setBlock } from '../../people/blocks/blocks';
import { listOwnRooms } from '../../play/rooms/lobby';
import { readBoard } from './board';
import { clearPlayedRooms, directTournaments } from './director';
import { joinTournament, readEntry, withdrawFrom } from './entries';
import { Field, REST_MS } from './field';
import { createTournament, startTournament } from './organise';
import { findTournament } from './record';

const site = new TestSite();

async function hold(format: string, size: number, { bot = true, ...terms }: Record<string, unknown> = {}) {
  const node = await site.node();
  const creator = await site.member(node);
  const request = { name: 'Cup', format, admits: 'both', game: 'rps', options: { rounds: 1 }, ...terms };
  const { id } = value(await createTournament(node, creator, newTournamentSchema.parse(request))).tournament;
  const enter = async () => {
    const userId = await site.member(node, { bot: bot === true });
    value(await joinTournament(node, id, userId));
    return userId;
  };
  const ids: string[] = [];
  while (ids.length < size) ids.push(await enter());
  const direct = async () => {
    await directTournaments(node);
    return value(await readBoard(site.db, id));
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
    await node.sweep();
  };
  const start = async () => value(await startTournament(node, id, creator));
  return { node, id, ids, enter, start, direct, act, play, playOut, runOutClocks };
}

describe('a round robin', () => {
  it('turns away a 33rd player', async () => {
    const { node, id } = await hold('round-robin', 32, { startsInMinutes: 1440 });
    expect(await joinTournament(node, id, await site.member(node))).toMatchObject({
      code: 'tournament-full',
    });
    await site.db.tournament.delete({ where: { id } });
  });

  it('gives up a write that was rolled back, once another node has made its own', async () => {
    const { id, start } = await hold('round-robin', 2);
    await start();
    const read = async () => Field.read(site.db, value(await findTournament(site.db, id)));
    const [field, rival] = [await read(), await read()];
    const isWritten = await field.change(async (claim) => {
      const lost = site.db.$transaction((tx) => claim(tx).then(() => Promise.reject(new Error('Key taken'))));
      await expect(lost).rejects.toThrow('Key taken');
      expect(await rival.change((own) => own(site.db))).toBe(true);
      return claim(site.db);
    });
    expect(isWritten).toBe(false);
    await site.db.tournament.delete({ where: { id } });
  });

  it('starts, pairs and scores once, with two nodes directing it', async () => {
    const { node, id, ids, direct, play, playOut } = await hold('round-robin', 5);
    await site.leap(5 * MINUTE_MS, node);
    const other = await site.node();
    for (let run = 0; run < 4; run++) {
      await Promise.all([node, other].map(directTournaments));
      for (const game of value(await readBoard(site.db, id)).playing) await play(game);
    }
    expect(await playOut()).toEqual([8, 6, 4, 2, 0]);
    expect(await site.db.match.count({ where: { player0Id: { in: ids } } })).toBe(10);
    expect((await direct()).crosstable[1]!.map((cell) => cell?.points)).toEqual([0, undefined, 2, 2, 2]);
  });

  it('is called off with one player', async () => {
    const { node, direct } = await hold('round-robin', 1);
    await site.leap(5 * MINUTE_MS, node);
    expect((await direct()).tournament.status).toBe('cancelled');
  });

  it('goes on past a withdrawal, a ban and a deleted account', async () => {
    const { node, id, ids, start, playOut } = await hold('round-robin', 5);
    await start();
    value(await withdrawFrom(node, id, ids[0]!));
    await ban(node, ids[1]!);
    value(await deleteAccount(node, ids[2]!, PASSWORD));
    expect(await playOut()).toEqual([0, 0, 0, 8, 6]);
  });

  it('scores a ban before the first move, and a block, against whom they are due to', async () => {
    for (const isBan of [true, false]) {
      const { node, ids, start, direct, playOut } = await hold('round-robin', 2);
      await start();
      if (isBan) await direct().then(() => ban(node, ids[0]!));
      else await setBlock(site.db, ids[0]!, ids[1]!, 'block');
      expect(await playOut()).toEqual([0, 2]);
    }
  });

  it('withdraws after two no-shows, which lose but do not count towards a pause of quick play', async () => {
    const { ids, start, direct, act, runOutClocks } = await hold('round-robin', 4);
    await start();
    for (let round = 0; round < 2; round++) {
      const game = (await direct()).playing.find(({ players }) => players.some(({ id }) => id === ids[0]));
      await act(game!, ids[0]!, 'rock');
      await runOutClocks();
    }
    const { tournament, standings } = await direct();
    expect(tournament.status).toBe('finished');
    expect(standings.map(({ points, losses, active }) => [points, losses, active].join())).toEqual([
      '6,0,true',
      '0,3,false',
      '0,3,false',
      '0,3,false',
    ]);
    expect(await site.db.match.count({ where: { abortedById: { in: ids } } })).toBe(0);
  });
});

describe('an arena', () => {
  it('rests people, takes latecomers, and counts the game that outlasts it', async () => {
    const { node, id, ids, enter, start, direct, play, playOut } = await hold('arena', 2, {
      bot: false,
      minutes: 1,
    });
    await start();
    await play((await direct()).playing[0]!);
    ids.push(await enter());
    expect((await direct()).playing).toEqual([]);
    await site.pass(REST_MS, node);
    const { playing } = await direct();
    expect(playing[0]!.players.map((player) => player.id).sort()).toEqual([ids[1], ids[2]].sort());
    await site.leap(MINUTE_MS, node);
    expect(await joinTournament(node, id, ids[0]!)).toMatchObject({ code: 'tournament-over' });
    expect(await playOut()).toEqual([2, 2, 0]);
  });

  it('sits a no-show out until they join again, and keeps a blocked pair apart', async () => {
    const { node, id, ids, start, direct, act, runOutClocks } = await hold('arena', 2);
    await start();
    await act((await direct()).playing[0]!, ids[0]!, 'rock');
    await runOutClocks();
    expect(await direct()).toMatchObject({ playing: [], standings: [{ points: 2 }, { active: false }] });
    value(await joinTournament(node, id, ids[1]!));
    await setBlock(site.db, ids[1]!, ids[0]!, 'block');
    expect((await direct()).playing).toEqual([]);
    await setBlock(site.db, ids[1]!, ids[0]!, 'mute');
    const [game] = (await direct()).playing;
    expect(value(await readEntry(node, id, ids[1]!)).entry).toEqual({ active: true, roomId: game!.roomId });
  });
});

it('keeps its rooms to one match, out of the lobby afterwards, and then clears them', async () => {
  const { node, ids, start, direct, play } = await hold('round-robin', 2);
  await start();
  const [game] = (await direct()).playing;
  const [roomId, owner, visitor] = [game!.roomId!, game!.players[0].id, game!.players[1].id];
  const { rooms } = node;
  expect((await listOwnRooms(site.db, owner)).rooms).toHaveLength(1);
  await play(game!);
  for (const refused of await Promise.all([
    rooms.ready(roomId, owner, { ready: true }),
    rooms.configure(roomId, owner, { rated: false }),
    rooms.remove(roomId, owner, visitor),
    rooms.watch(roomId, visitor),
  ]))
    expect(refused).toMatchObject({ code: 'tournament-room' });
  value(await rooms.leave(roomId, visitor));
  await clearPlayedRooms(node);
  expect(await rooms.join(roomId, await site.guest(node))).toMatchObject({ code: 'room-full' });
  expect((await listOwnRooms(site.db, owner)).rooms).toEqual([]);
  await site.leap(11 * MINUTE_MS, node);
  await clearPlayedRooms(node);
  expect(await rooms.get(roomId)).toMatchObject({ code: 'room-not-found' });
  expect((await direct()).standings[0]).toMatchObject({ player: { id: ids[0] }, points: 2 });
});
