import { describe, expect, it } from 'vitest';
import { moderatedSite } from '../../../../e2e/support/moderated-site';
import { value } from '../../../../e2e/support/test-site';
import { holdOn } from '../../../../e2e/support/tournaments';
import type { Runtime } from '../../node/wiring/runtime';
import { standingsFile } from '../tournaments/standings-file';

let node: Runtime;
let sanctions: Runtime['moderation']['sanctions'];
let moderator: string;
const { site, member, nameOf, newsOf, beat } = moderatedSite(
  (ready, id) => ([node, sanctions, moderator] = [ready, ready.moderation.sanctions, id]),
);

describe('a ban for cheating', () => {
  const ratingsOf = async (id: string, game = 'reversi') =>
    value(await node.profiles.ratings({ name: await nameOf(id), game }));

  it('refunds each loss once, by an entry that its victim is told of', async () => {
    const [cheat, victim, winner, guest] = [
      await member(),
      await member(),
      await member(),
      await site.guest(node),
    ];
    for (const loser of [victim, victim, guest]) await beat(cheat, loser);
    await beat(cheat, victim, { rated: false });
    await beat(winner, cheat);
    const [{ elo: fallen }, { elo: risen }] = [await ratingsOf(victim), await ratingsOf(winner)];
    const lost = 1500 - fallen;
    expect(value(await node.moderation.files.ratingSources(cheat)).sources).toMatchObject([
      {
        game: 'reversi',
        games: 3,
        opponents: 2,
        gained: lost,
        top: [{ opponent: { id: victim }, games: 2, wins: 2, points: lost }],
      },
    ]);

    const other = await site.node();
    await Promise.all(
      [node, other].map((each) => each.moderation.sanctions.ban(moderator, cheat, { refund: true })),
    );
    expect(await ratingsOf(victim)).toMatchObject({
      elo: 1500,
      games: 2,
      adjustments: [{ reason: 'refund', before: fallen, after: 1500 }],
    });
    expect(await site.db.rating.findFirst({ where: { userId: guest } })).toMatchObject({
      elo: 1500,
      guestPoints: 0,
    });
    expect((await ratingsOf(winner)).elo).toBe(risen);
    expect(await newsOf(victim, 'refund')).toEqual([
      `You got back ${lost} rating points that you lost to a cheat at Reversi`,
    ]);

    value(await sanctions.unban(moderator, cheat));
    await beat(cheat, victim);
    const { before, after } = (await ratingsOf(victim)).changes[0]!;
    expect(before).toBe(1500);
    expect(value(await sanctions.ban(moderator, cheat, { refund: true })).refunded).toEqual({
      players: 1,
      points: before - after,
    });
  });

  it('marks the player in standings and passes their place on, until it is lifted', async () => {
    const { id, ids, start, playOut } = await holdOn(site, 'round-robin', 3);
    await start();
    await playOut();
    const table = async () => {
      const places = await site.db.entrant.findMany({ where: { tournamentId: id } });
      return value(await node.tournaments.board(id)).standings.map(({ player, cheated }) => [
        ids.indexOf(player.id),
        cheated,
        places.find(({ userId }) => userId === player.id)!.place,
      ]);
    };
    const honest = [
      [0, false, 1],
      [1, false, 2],
      [2, false, 3],
    ];
    value(await sanctions.ban(moderator, ids[0]!, { reason: 'Rude' }));
    expect(await table()).toEqual(honest);
    value(await sanctions.ban(moderator, ids[0]!, { reason: 'Cheating' }));
    expect(await table()).toEqual([
      [1, false, 1],
      [2, false, 2],
      [0, true, null],
    ]);
    const [file] = standingsFile(value(await node.tournaments.board(id))).pieces;
    expect(
      file!
        .trim()
        .split('\r\n')
        .map((row) => row.split(',').at(-1)),
    ).toEqual(['cheated', '0', '0', '1']);
    value(await sanctions.unban(moderator, ids[0]!));
    expect(await table()).toEqual(honest);
  });
});
