import { pick } from '../../../games/random';
import type { GameName } from '../../../games/registry';
import { DAY_MS, HOUR_MS, SECOND_MS } from '../../../match/durations';
import { PAGE_SIZE } from '../../../protocol/limits';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Room } from '../../../protocol/resources';
import { every } from '../../platform/duties/duties';
import type { Feature, Needs } from '../feature';
import { Challenges } from './challenges';
import { QuickPlay } from './quick-play';

/** The three ways to find an opponent: a queue, a challenge, and any open room. */
export class Matchmaking implements Feature {
  readonly quickPlay: QuickPlay;
  readonly challenges: Challenges;
  readonly jobs = [
    every(SECOND_MS, 'pairing', () => this.quickPlay.pairWaiting()),
    every(5 * SECOND_MS, 'expiring challenges', () =>
      this.challenges.drop({ expiresAt: { lte: new Date(this.needs.now()) } }, 'expired'),
    ),
    every(HOUR_MS, 'clearing old tickets', () =>
      this.needs.db.ticket.deleteMany({ where: { since: { lt: new Date(this.needs.now() - DAY_MS) } } }),
    ),
  ];
  readonly userData = {
    Ticket: { erase: 'Withdrawing has dropped it.', export: 'It lasts only as long as the wait.' },
    Challenge: { erase: 'Withdrawing has dropped it.', export: 'It lasts only until it is answered.' },
  };

  constructor(
    private readonly needs: Needs<
      'db' | 'now' | 'random' | 'push' | 'peers' | 'limits' | 'users' | 'blocks' | 'rooms'
    >,
  ) {
    this.quickPlay = new QuickPlay(needs);
    this.challenges = new Challenges(needs);
    needs.blocks.onBlock(async (userId, otherId) => {
      await this.challenges.drop({ fromId: otherId, toId: userId }, 'declined');
      await this.challenges.drop({ fromId: userId, toId: otherId });
    });
  }

  async withdraw(userId: string): Promise<void> {
    await this.needs.db.ticket.deleteMany({ where: { userId } });
    await this.challenges.drop({ OR: [{ fromId: userId }, { toId: userId }] });
  }

  /** Takes the free seat in one of the newest open rooms, a bot's for a bot. If someone else is quicker, it tries another. */
  async joinRandomRoom(userId: string, game?: GameName): Promise<Result<{ room: Room }>> {
    const { db, random, rooms, users } = this.needs;
    const isBot = (await users.get(userId)).kind === 'bot';
    let open = await db.room.findMany({
      where: {
        listed: true,
        status: 'open',
        ownerId: { not: userId },
        owner: { kind: isBot ? 'bot' : { not: 'bot' }, blockedBy: { none: { userId, kind: 'block' } } },
        settings: game && { path: ['game'], equals: game },
      },
      select: { id: true },
      orderBy: { updatedAt: 'desc' },
      take: PAGE_SIZE,
    });
    while (open.length > 0) {
      const chosen = pick(open, random);
      const joined = await rooms.join(chosen.id, userId);
      if (joined.ok) return ok({ room: joined.value.current });
      open = open.filter((room) => room !== chosen);
    }
    return refuse('no-open-room');
  }
}
