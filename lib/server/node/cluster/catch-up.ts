import { roomOfChannel, userOfChannel } from '../../../protocol/channels';
import type { Needs } from '../../features/feature';
import { streamTopic, userOfStreamTopic } from '../../people/inbox/stream-topic';
import { cacheOf } from '../../platform/base/cache';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import { packPush } from '../../platform/peers/packed-push';
import type { Push } from '../../platform/push/hub';
import type { LiveMatch } from '../../play/match-state/live-match';
import { lastStepOf } from '../../play/match-state/step-row';
import { announceStep } from '../../play/matches/announce';
import type { MatchStore } from '../../play/matches/match-store';
import { announceStoredRoom } from '../../play/room-state/announce';

/** So that players' own queries still find a connection. */
const READS_AT_ONCE = 4;

interface Head {
  roomId: string;
  /** Null where the room, or its match, has not changed lately. */
  rev: number | null;
  matchId: string | null;
  seq: number | null;
}

/** Stands in for Redis: finds what has changed in the rooms that anyone on this node follows, and tells them. */
export class CatchUp {
  /** The last `rev` of each room and `seq` of each match that this node has told. */
  private readonly told = cacheOf<number>(100_000);

  constructor(
    private readonly context: Needs<'db' | 'log' | 'peers'>,
    private readonly store: MatchStore,
  ) {}

  noteTold({ id, state }: LiveMatch): void {
    this.told.set(id, state.seq);
  }

  async since(time: number): Promise<void> {
    const heads = (await this.heads(new Date(time))).values();
    const work = async (): Promise<void> => {
      for (const head of heads) await this.tell(head);
    };
    await Promise.all(Array.from({ length: READS_AT_ONCE }, work));
  }

  private heads(since: Date): Promise<Head[]> {
    const topics = [...this.context.peers.topics];
    const rooms = topics.flatMap((topic) => roomOfChannel(topic) ?? []);
    const users = topics.flatMap((topic) => userOfChannel(topic) ?? userOfStreamTopic(topic) ?? []);
    return query(
      this.context.db,
      sql`
      SELECT r.id AS "roomId", CASE WHEN r."updatedAt" > ${since} THEN r.rev END AS rev,
        r."matchId", CASE WHEN s.at > ${since} THEN s.seq END AS seq
      FROM "Room" r LEFT JOIN LATERAL ${lastStepOf(sql`r."matchId"`)} s ON true
      WHERE (r.id = ANY(${rooms}) OR r."ownerId" = ANY(${users}) OR r."visitorId" = ANY(${users}))
        AND (r."updatedAt" > ${since} OR s.at > ${since})`,
    );
  }

  private async tell({ roomId, rev, matchId, seq }: Head): Promise<void> {
    if (this.isNews(roomId, rev)) {
      await announceStoredRoom({ ...this.context, push: this.push }, roomId);
      this.told.set(roomId, rev);
    }
    if (matchId === null || !this.isNews(matchId, seq)) return;
    const match = await this.store.read(matchId);
    if (!match.ok) return;
    announceStep(this.push, match.value, [], this.store.momentOf(match.value));
    for (const { id } of match.value.players) this.context.peers.hear(streamTopic(id), matchId);
    this.noteTold(match.value);
  }

  private isNews(id: string, count: number | null): count is number {
    return count !== null && count > (this.told.get(id) ?? -1);
  }

  private readonly push: Push = (channel, event, data) =>
    this.context.peers.hear(channel, packPush(event, JSON.stringify(data)));
}
