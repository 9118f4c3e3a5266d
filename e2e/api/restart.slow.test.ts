import { expect, it } from 'vitest';
import { playMoves, startMatch } from '../support/api-client';
import { ownStorage } from '../support/own-server';
import { place } from '../support/transcripts';

type Table = Awaited<ReturnType<typeof startMatch>>;

async function playOn(
  { site, players, matchId }: Table,
  onAcknowledged: (cell: string, seq: number) => void,
) {
  for (let match = await site.match(matchId); match.status === 'playing';) {
    const [cell] = match.view.legal;
    match = await players[match.toAct[0]]!.act(matchId, place(cell));
    onAcknowledged(cell, match.seq);
  }
}

it('loses no acknowledged move to SIGKILL in mid-play, three times over, and every game goes on', async () => {
  const { start } = await ownStorage();
  let server = await start();
  const tables = await Promise.all(Array.from({ length: 8 }, () => startMatch(server.url)));
  const acknowledged: { table: Table; cell: string; seq: number }[] = [];

  for (let kill = 1; kill <= 3; kill++) {
    const playing = tables.map((table) =>
      playOn(table, (cell, seq) => {
        if (acknowledged.push({ table, cell, seq }) === kill * 100) void server.stop('SIGKILL');
      }),
    );
    expect((await Promise.allSettled(playing)).map(({ status }) => status)).toContain('rejected');
    await server.stop('SIGKILL');
    server = await start();
    for (const { site, players } of tables) for (const client of [site, ...players]) client.url = server.url;
  }

  for (const table of tables) {
    await playOn(table, () => undefined);
    const { steps } = await table.site.ok('GET', `/matches/${table.matchId}/history`);
    const mine = acknowledged.filter((move) => move.table === table);
    expect(mine.map(({ seq }) => steps[seq].action.cell)).toEqual(mine.map(({ cell }) => cell));
    expect((await table.players[0].ratings()).games).toBe(1);
  }
});

/** Sets a process's clock an hour on, so that a long outage needs no wait. */
const AN_HOUR_LATER = `
  const now = () => Real.now() + 3_600_000, Real = Date;
  globalThis.Date = new Proxy(Real, {
    construct: (_, given, made) => Reflect.construct(Real, given.length > 0 ? given : [now()], made),
    get: (_, key) => (key === 'now' ? now : Real[key]),
  });`;

it('charges nobody for an outage longer than their clock, and resumes the built-in opponent’s turn', async () => {
  const { start } = await ownStorage();
  const server = await start();
  const table = await startMatch(server.url, { clock: { initialSeconds: 120, onTimeout: 'lose' } });
  const [player] = table.players;
  const hard = { game: 'reversi', options: { size: 12 }, ai: 5, first: 'owner' };
  const { room } = await player.ok('POST', '/rooms', hard);
  const { matchId } = (await player.ok('POST', `/rooms/${room.id}/ready`)).room;
  const seenAt = Date.now();
  const before = await playMoves(table, 'e6f4');
  await player.act(matchId, place('f5'));
  await server.stop('SIGKILL');
  const upFor = Date.now() - seenAt;

  const { url } = await start({
    NODE_OPTIONS: `--import data:text/javascript;base64,${btoa(AN_HOUR_LATER)}`,
  });
  for (const each of table.players) each.url = url;
  const { clock, status } = await player.match(table.matchId);
  expect(status).toBe('playing');
  expect(clock.leftMs[0]).toBeGreaterThanOrEqual(before.clock.leftMs[0] - upFor - 500);
  expect(clock.leftMs[1]).toBe(before.clock.leftMs[1]);
  expect((await playMoves(table, 'e3')).seq).toBe(3);
  expect((await player.ok('GET', `/matches/${matchId}?after=1`)).match).toMatchObject({ seq: 2, toAct: [0] });
});
