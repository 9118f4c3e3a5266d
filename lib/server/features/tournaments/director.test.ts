import { describe, expect, it, vi } from 'vitest';
import { PASSWORD } from '../../../../e2e/support/api-client';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { directOn, holdOn } from '../../../../e2e/support/tournaments';
import { MINUTE_MS } from '../../../match/durations';

import { Field, REST_MS } from './field';
import { findTournament } from './record';

const site = new TestSite();
const hold = holdOn.bind(null, site);

describe('a round robin', () => {
  it('turns away a 65th player', async () => {
    const { node, id } = await hold('round-robin', 64, { startsInMinutes: 1440 });
    expect(await node.tournaments.entries.join(id, await site.member(node))).toMatchObject({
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
      await Promise.all([node, other].map(directOn));
      for (const game of value(await node.tournaments.board(id)).playing) await play(game);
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
    value(await node.tournaments.entries.withdraw(id, ids[0]!));
    await node.accounts.closing.ban(ids[1]!);
    value(await node.accounts.closing.delete(ids[2]!, PASSWORD));
    expect(await playOut()).toEqual([0, 0, 0, 8, 6]);
  });

  it('scores a ban before the first move, and a block, against whom they are due to', async () => {
    for (const isBan of [true, false]) {
      const { node, ids, start, direct, playOut } = await hold('round-robin', 2);
      await start();
      if (isBan) await direct().then(() => node.accounts.closing.ban(ids[0]!));
      else await node.blocks.set(ids[0]!, ids[1]!, 'block');
      expect(await playOut()).toEqual([0, 2]);
    }
  });

  it('withdraws after two no-shows, which lose but do not count towards a pause of quick play', async () => {
    const { ids, start, direct, act, runOutClocks } = await hold('round-robin', 4);
    await start(ids.slice(0, 1));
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

describe('an entry', () => {
  it('that changes nothing tells nobody', async () => {
    const { node, id, ids } = await hold('arena', 1);
    const stranger = await site.member(node);
    const heard = vi.fn();
    void node.hub.subscribe(`tournament-${id}`, heard);
    value(await node.tournaments.entries.join(id, ids[0]!));
    value(await node.tournaments.entries.withdraw(id, stranger));
    expect(heard).not.toHaveBeenCalled();
    value(await node.tournaments.entries.join(id, stranger));
    expect(heard).toHaveBeenCalledOnce();
    await site.db.tournament.delete({ where: { id } });
  });

  it('that comes while the director plans stops no game but that of whoever withdrew', async () => {
    const { node, id, ids, enter, start, direct } = await hold('arena', 6);
    await start();
    const read = Field.read.bind(Field);
    const reading = vi.spyOn(Field, 'read').mockImplementation(async (db, tournament) => {
      const field = await read(db, tournament);
      if (tournament.id !== id) return field;
      reading.mockRestore();
      value(await node.tournaments.entries.join(id, ids[1]!));
      value(await node.tournaments.entries.withdraw(id, ids[0]!));
      await enter();
      return field;
    });
    await direct();
    const { playing } = await direct();
    expect(playing).toHaveLength(3);
    expect(JSON.stringify(playing)).not.toContain(ids[0]);
    await site.db.tournament.delete({ where: { id } });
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
    expect(await node.tournaments.entries.join(id, ids[0]!)).toMatchObject({ code: 'tournament-over' });
    expect(await playOut()).toEqual([2, 2, 0]);
  });

  it('sits a no-show out until they join again, and keeps a blocked pair apart', async () => {
    const { node, id, ids, start, direct, act, runOutClocks } = await hold('arena', 2);
    await start();
    await act((await direct()).playing[0]!, ids[0]!, 'rock');
    await runOutClocks();
    expect(await direct()).toMatchObject({ playing: [], standings: [{ points: 2 }, { active: false }] });
    value(await node.tournaments.entries.join(id, ids[1]!));
    await node.blocks.set(ids[1]!, ids[0]!, 'block');
    expect((await direct()).playing).toEqual([]);
    await node.blocks.set(ids[1]!, ids[0]!, 'mute');
    await site.leap(MINUTE_MS, node);
    const [game] = (await direct()).playing;
    expect(value(await node.tournaments.entries.read(id, ids[1]!)).entry).toEqual({
      active: true,
      roomId: game!.roomId,
    });
  });
});

it('keeps its rooms to one match, out of the lobby afterwards, and then clears them', async () => {
  const { node, ids, start, direct, play } = await hold('round-robin', 2);
  await start();
  const [game] = (await direct()).playing;
  const [roomId, owner, visitor] = [game!.roomId!, game!.players[0].id, game!.players[1].id];
  const { rooms } = node;
  expect((await node.lobby.ownRooms(owner)).rooms).toHaveLength(1);
  await play(game!);
  for (const refused of await Promise.all([
    rooms.ready(roomId, owner, { ready: true }),
    rooms.configure(roomId, owner, { rated: false }),
    rooms.remove(roomId, owner, visitor),
    rooms.watch(roomId, visitor),
  ]))
    expect(refused).toMatchObject({ code: 'tournament-room' });
  value(await rooms.leave(roomId, visitor));
  await node.tournaments.clearPlayedRooms();
  expect(await rooms.join(roomId, await site.guest(node))).toMatchObject({ code: 'room-full' });
  expect((await node.lobby.ownRooms(owner)).rooms).toEqual([]);
  await site.leap(11 * MINUTE_MS, node);
  await node.tournaments.clearPlayedRooms();
  expect(await rooms.get(roomId)).toMatchObject({ code: 'room-not-found' });
  expect((await direct()).standings[0]).toMatchObject({ player: { id: ids[0] }, points: 2 });
});
