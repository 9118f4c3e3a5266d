import { describe, expect, it, vi } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { place, WIPE_OUT } from '../../../../e2e/support/transcripts';
import { settingsSchema } from '../../../protocol/settings';

const site = new TestSite();
const twoNodes = async () => [await site.node(), await site.node()] as const;

describe('two nodes', () => {
  it('neither refuse nor answer from a stale cache', async () => {
    const [a, b] = await twoNodes();
    const table = await site.match(a);
    await site.read(b, table);
    value(await a.matches.act(table.matchId, table.players[0]!, { action: place('e6') }));
    value(await b.matches.act(table.matchId, table.players[1]!, { action: place('f4') }));
    value(await b.matches.surrender(table.matchId, table.players[1]!));

    expect(await site.read(a, table)).toEqual(await site.read(b, table));
    expect(await site.read(a, table)).toMatchObject({ seq: 3, ratings: [{ after: 1520 }, { after: 1480 }] });
  });

  it('give a free seat to one of many, and start one match for many clicks', async () => {
    const nodes = await twoNodes();
    const [owner, ...others] = await Promise.all(Array.from({ length: 7 }, () => site.guest(nodes[0])));
    const { id } = value(await nodes[0].rooms.create(owner!, settingsSchema.parse({ game: 'reversi' })));
    const joins = await Promise.all(others.map((user, i) => nodes[i % 2]!.rooms.join(id, user)));
    expect(joins.filter((join) => join.ok)).toHaveLength(1);

    const { players } = value(await nodes[0].rooms.get(id));
    await Promise.all(
      [...nodes, ...nodes].flatMap((node) =>
        players.map((player) => node.rooms.ready(id, player.id, { ready: true })),
      ),
    );
    expect(await site.db.match.count({ where: { roomId: id } })).toBe(1);
  });
});

describe('an ending', () => {
  it('happens once when the last move, a surrender and a timeout race', async () => {
    for (let round = 0; round < 6; round++) {
      const [a, b] = await twoNodes();
      const table = await site.match(a, { clock: { initialSeconds: 2, onTimeout: 'lose' } });
      await site.play(a, table, WIPE_OUT.slice(0, -2));
      await site.read(b, table);
      await site.pass(1999, a);
      const [mover, quitter] = round % 2 ? [a, b] : [b, a];
      const racing = [
        mover.matches.act(table.matchId, table.players[0]!, { action: place('c5') }),
        quitter.matches.surrender(table.matchId, table.players[0]!),
      ];
      site.time++;
      await Promise.all([...racing, a.matches.sweep(), site.read(b, table)]);

      expect(await site.read(a, table)).toMatchObject({ status: 'over', seq: 9 });
      expect(await site.read(b, table)).toEqual(await site.read(a, table));
      expect(await site.db.ratingChange.count({ where: { userId: { in: table.players } } })).toBe(2);
    }
  });

  it('stores the result and the ratings together, or neither', async () => {
    const node = await site.node();
    const table = await site.match(node);
    await site.play(node, table, 'e6f4');
    await site.db.$executeRaw`ALTER TABLE "RatingChange" ADD CONSTRAINT blip CHECK (false) NOT VALID`;
    await expect(node.matches.surrender(table.matchId, table.players[0]!)).rejects.toThrow(/blip/);
    await site.db.$executeRaw`ALTER TABLE "RatingChange" DROP CONSTRAINT blip`;

    expect(await site.read(node, table)).toMatchObject({ status: 'playing', seq: 2 });
    expect(await site.db.rating.count({ where: { userId: { in: table.players } } })).toBe(0);

    value(await node.matches.surrender(table.matchId, table.players[0]!));
    expect(
      await site.db.match.findUnique({ where: { id: table.matchId }, include: { ratingChanges: true } }),
    ).toMatchObject({
      status: 'over',
      winner: 1,
      reason: 'surrender',
      ratingChanges: { length: 2 },
    });
  });

  it('keeps each ledger unbroken when many of one pair’s matches end at once', async () => {
    const nodes = await twoNodes();
    const pair = [await site.guest(nodes[0]), await site.guest(nodes[0])];
    const tables = [];
    for (let i = 0; i < 10; i++) {
      tables.push(await site.match(nodes[0], {}, i % 2 ? pair : pair.toReversed()));
      await site.play(nodes[0], tables[i]!, 'e6f4');
    }
    await Promise.all(tables.map(({ matchId }, i) => nodes[i % 2]!.matches.surrender(matchId, pair[0]!)));

    for (const userId of pair) {
      const ledger = await site.db.ratingChange.findMany({ where: { userId }, orderBy: { number: 'asc' } });
      const { elo } = await site.db.rating.findFirstOrThrow({ where: { userId } });
      expect(ledger).toHaveLength(10);
      expect([...ledger.map(({ before }) => before), elo]).toEqual([
        1500,
        ...ledger.map(({ after }) => after),
      ]);
    }
  });
});

it.each(['retry', 'sweep'])(
  'counts and pushes a move once when its answer was lost, and a %s follows',
  async (first) => {
    const node = await site.node();
    const { matchId, roomId, players } = await site.match(node);
    const { $statements: statements } = site.db;
    const grouped = statements.grouped.bind(statements);
    vi.spyOn(statements, 'grouped').mockImplementationOnce(async (compose) => {
      await grouped(compose);
      throw new Error('Connection lost');
    });
    const pushed: number[] = [];
    node.hub.subscribe(`room-${roomId}`, (frame) =>
      pushed.push(JSON.parse(JSON.parse(String(frame.subarray(frame.indexOf('{"event"')))).data).seq),
    );
    const send = () => node.matches.act(matchId, players[0]!, { action: place('e6'), n: 0 });

    await expect(send()).rejects.toThrow('Connection lost');
    if (first === 'sweep') await node.matches.sweep();
    expect(pushed).toEqual(first === 'sweep' ? [1] : []);
    const retry = value(await send());
    expect([retry.changed, retry.current().seq, pushed]).toEqual([false, 1, [1]]);
  },
);

it('answers a crowd of readers with one look at the log, taken after they asked', async () => {
  const [a, b] = await twoNodes();
  const table = await site.match(a);
  await site.read(b, table);
  await site.play(a, table, 'e6');
  const statements = vi.spyOn(site.db.$statements, 'grouped').mockClear();
  const seen = await Promise.all(Array.from({ length: 200 }, () => site.read(b, table)));

  expect(new Set(seen.map(({ seq }) => seq))).toEqual(new Set([1]));
  // The look, and then the reading of what it found.
  expect(statements).toHaveBeenCalledTimes(2);
});
