import { describe, expect, it, vi } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { directOn, holdOn } from '../../../../e2e/support/tournaments';
import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import type { Runtime } from '../../node/wiring/runtime';
import { Agenda } from './agenda';
import { correct, setPaused } from './course';
import { Field } from './field';
import { amend } from './record';

const site = new TestSite();
const hold = holdOn.bind(null, site);
const command = async (node: Runtime, id: string, act: Parameters<typeof amend<unknown>>[2]) =>
  value(await amend({ ...node, agenda: new Agenda() }, id, act));
const placesTold = (ids: string[]) =>
  Promise.all(
    ids.map(async (userId) => {
      const told = await site.db.notification.findFirst({ where: { userId, id: { startsWith: 'placed' } } });
      return (told?.facts as { place: number } | undefined)?.place;
    }),
  );

describe('a Swiss', () => {
  it('rests between rounds, pauses, takes a latecomer and a return, and gives each bye once', async () => {
    const { node, id, ids, enter, start, direct, play } = await hold('swiss', 5, {
      rounds: 3,
      restSeconds: 60,
    });
    const { entries } = node.tournaments;
    const playRound = async (games: number) => {
      const { playing } = await direct();
      expect(playing).toHaveLength(games);
      for (const game of playing) await play(game);
      return direct();
    };
    await start();
    const first = await playRound(2);
    expect(first.tournament).toMatchObject({
      round: 1,
      nextRoundAt: new Date(site.time + MINUTE_MS).toISOString(),
    });
    const sitter = first.standings.find(({ byes }) => byes === 1)!;
    expect(sitter).toMatchObject({ points: 2, wins: 1 });
    expect(first.latest.results.map(({ score }) => score!.toSorted())).toEqual([
      [0, 1],
      [0, 1],
    ]);

    value(await entries.withdraw(id, sitter.player.id));
    await command(node, id, (tx, tournament) => setPaused(tx, tournament, true));
    await site.leap(2 * MINUTE_MS, node);
    expect(await direct()).toMatchObject({
      tournament: { round: 1, paused: true, nextRoundAt: null },
      playing: [],
    });
    await command(node, id, (tx, tournament) => setPaused(tx, tournament, false));
    expect((await direct()).playing).toEqual([]);
    await site.leap(MINUTE_MS, node);
    await playRound(2);

    value(await entries.join(id, sitter.player.id));
    ids.push(await enter());
    await site.leap(MINUTE_MS, node);
    expect((await direct()).tournament.round).toBe(3);
    expect(await entries.join(id, await site.member(node))).toMatchObject({ code: 'tournament-over' });
    const { tournament, standings } = await playRound(3);
    expect(tournament.status).toBe('finished');
    expect(standings.filter(({ byes }) => byes > 0)).toMatchObject([{ player: sitter.player }]);
    expect(await placesTold(standings.map(({ player }) => player.id))).toEqual(
      standings.map(({ rank }) => rank),
    );
  });

  it('ends without a last rest once no pairing is left, with two nodes directing it', async () => {
    const { node, ids, start, direct, play } = await hold('swiss', 4, { rounds: 7, restSeconds: 1 });
    const other = await site.node();
    await start();
    for (let round = 0; round < 3; round++) {
      await site.pass(1000, node);
      await Promise.all([node, other].map(directOn));
      for (const game of (await direct()).playing) await play(game);
      await Promise.all([node, other].map(directOn));
    }
    const { tournament, standings } = await direct();
    expect(tournament).toMatchObject({ status: 'finished', round: 3 });
    expect(standings.map(({ points, tiebreak }) => `${points}/${tiebreak}`)).toEqual([
      '6/6',
      '4/8',
      '2/10',
      '0/12',
    ]);
    expect(await site.db.match.count({ where: { player0Id: { in: ids } } })).toBe(6);
  });

  it('of Reversi counts discs, and its standings and places follow a correction', async () => {
    const { node, id, start, direct } = await hold('swiss', 4, { game: 'reversi', options: {}, rounds: 1 });
    await start();
    const [wipeout, resigned] = (await direct()).playing.map(
      ({ id: pairingId, matchId, roomId, players }) => ({
        ...{ pairingId, matchId: matchId!, roomId: roomId!, players: players.map((player) => player.id) },
      }),
    );
    await site.play(node, wipeout!, 'e6f4e3f6g5d6e7f5c5');
    await site.play(node, resigned!, 'f5d6');
    value(await node.matches.surrender(resigned!.matchId, resigned!.players[0]!));
    const before = await direct();
    expect(before.latest.results.map(({ score }) => score)).toEqual([
      [64, 0],
      [0, 64],
    ]);
    expect(before.standings.map(({ rank, discs, tiebreak }) => [rank, discs, tiebreak].join())).toEqual([
      '1,64,64',
      '1,64,64',
      '3,0,6',
      '3,0,6',
    ]);

    await command(node, id, (tx, tournament) =>
      correct(node, tx, tournament, resigned!.pairingId, { outcome: 'first', score: [38, 26] }),
    );
    const after = await direct();
    const order = [wipeout!.players[0]!, ...resigned!.players, wipeout!.players[1]!];
    expect(after.standings.map(({ player }) => player.id)).toEqual(order);
    expect(after.standings.map(({ tiebreak }) => tiebreak)).toEqual([64, 38, 32, 6]);
    expect(after.latest.results[1]).toMatchObject({ score: [38, 26], corrected: true });
    expect(await placesTold(order)).toEqual([1, 2, 3, 4]);

    const unplayed = { outcome: 'first', score: null } as const;
    value(
      await node.tournaments.controls.correct(
        id,
        after.tournament.creator.id,
        String(resigned!.pairingId),
        unplayed,
      ),
    );
    expect((await direct()).latest.results[1]!.score).toEqual([64, 0]);
  });
});

describe('a round robin', () => {
  it('of several games a pair plays each opening from both sides', async () => {
    const terms = { game: 'reversi', options: { opening: 'random' }, gamesPerPair: 4 };
    const { node, ids, start, direct } = await hold('round-robin', 2, terms);
    await start();
    for (let round = 1; round <= 4; round++) {
      const [game] = (await direct()).playing;
      expect(game!.round).toBe(round);
      await site.pass(1, node);
      node.presence.touch(ids[0]!);
      value(await node.matches.surrender(game!.matchId!, ids[1]!));
    }
    expect(await direct()).toMatchObject({
      tournament: { status: 'finished' },
      crosstable: [
        [null, { points: 8, games: 4 }],
        [{ points: 0 }, null],
      ],
    });
    const matches = await site.db.match.findMany({
      where: { player0Id: { in: ids } },
      orderBy: { startedAt: 'asc' },
    });
    const sameAs = (key: 'opening' | 'player0Id') =>
      matches.map((match) => matches.findIndex((each) => each[key] === match[key]));
    expect([sameAs('opening'), sameAs('player0Id')]).toEqual([
      [0, 0, 2, 2],
      [0, 1, 0, 1],
    ]);
  });

  it('takes all the games of a series from whoever withdraws', async () => {
    const { node, id, ids, start, playOut } = await hold('round-robin', 3, { gamesPerPair: 3 });
    await start();
    value(await node.tournaments.entries.withdraw(id, ids[0]!));
    expect(await playOut()).toEqual([0, 12, 6]);
  });
});

it.each(['swiss', 'round-robin'])('a %s with days for a move asks nobody to be online', async (format) => {
  const terms = { game: 'reversi', options: {}, clock: { daysPerMove: 2 } };
  const { node, start, direct } = await hold(format, 2, terms);
  await site.pass(1, node);
  await start([]);
  const [game] = (await direct()).playing;
  await site.leap(DAY_MS, node);
  await node.matches.sweep();
  expect((await direct()).playing).toEqual([game]);
  await site.leap(DAY_MS + MINUTE_MS, node);
  await node.matches.sweep();
  expect((await direct()).standings[0]).toMatchObject({
    player: game!.players[1],
    points: 2,
    discs: 64,
    active: true,
  });
});

describe('the director', () => {
  it('reads no field while nothing happens, and needs no sweep to hear of an ending', async () => {
    const { node, id, start, direct, play } = await hold('round-robin', 2);
    await start();
    const [game] = (await direct()).playing;
    const reading = vi.spyOn(Field, 'read');
    await site.pass(10_000, node);
    await direct();
    expect(reading).not.toHaveBeenCalled();
    reading.mockRestore();
    await play(game!);
    await node.tournaments.director.attend();
    expect(value(await node.tournaments.board(id)).tournament.status).toBe('finished');
  });

  it('leaves the rest of a round to another node when it is stopped', async () => {
    const { node, id, start } = await hold('swiss', 6);
    await start();
    const [stopping, open] = [new AbortController(), node.rooms.openAndStart.bind(node.rooms)];
    vi.spyOn(node.rooms, 'openAndStart').mockImplementation((...given) => {
      if (JSON.stringify(given[1]).includes(id)) stopping.abort();
      return open(...given);
    });
    await node.tournaments.director.attend(stopping.signal);
    expect(value(await node.tournaments.board(id)).playing).toHaveLength(1);
    await directOn(await site.node());
    expect(value(await node.tournaments.board(id)).playing).toHaveLength(3);
  });

  it('finds what a node that died had heard of, or had half done', async () => {
    const { node, id, start, play } = await hold('swiss', 2, { rounds: 1 });
    await start();
    vi.spyOn(node.rooms, 'openAndStart').mockRejectedValue(new Error('Killed'));
    await directOn(node);
    await directOn(await site.node());
    await play(value(await node.tournaments.board(id)).playing[0]!);
    await directOn(await site.node());
    expect(value(await node.tournaments.board(id)).tournament.status).toBe('finished');
  });
});
