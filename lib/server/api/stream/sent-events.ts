import type { Match } from '../../../protocol/resources';
import type { Challenge } from '../../../protocol/social';
import type { StreamEvent } from '../../../protocol/stream';

/** An ending is hinted at again only within seconds. */
const ENDINGS_KEPT = 200;

export interface Seated {
  roomId: string;
  match: Match;
}

/** What one stream has told so far. Given how things stand now, it says what is news, so nothing is told twice. */
export class SentEvents {
  /** For each running match, the `n` of the last turn told. */
  private readonly turns = new Map<string, number | null>();
  /** For each running match, the `seq` at which the opponent's request for a takeback was last told. */
  private readonly takebacks = new Map<string, number>();
  /** The latest first. */
  private endedIds: string[];
  private challengeIds = new Set<string>();

  constructor(playing: readonly Seated[], finished: readonly { id: string }[]) {
    for (const { match } of playing) this.turns.set(match.id, null);
    this.endedIds = finished.map(({ id }) => id);
  }

  get matchIds(): string[] {
    return [...this.turns.keys()];
  }

  *ofMatch(seated: Seated): Generator<StreamEvent> {
    const { id, seq, status, toAct, you, n, takeback } = seated.match;
    if (!this.turns.has(id) && this.endedIds.includes(id)) return;
    if (status === 'playing' && !this.turns.has(id)) {
      this.turns.set(id, null);
      yield { type: 'started', ...seated };
    }
    if (status !== 'playing') {
      this.turns.delete(id);
      this.takebacks.delete(id);
      this.endedIds = [id, ...this.endedIds.slice(0, ENDINGS_KEPT)];
      yield { type: 'ended', ...seated };
    } else if (you !== null && toAct.includes(you) && this.turns.get(id) !== n) {
      this.turns.set(id, n);
      yield { type: 'turn', ...seated };
    }
    if (takeback !== null && takeback !== you && this.takebacks.get(id) !== seq) {
      this.takebacks.set(id, seq);
      yield { type: 'takeback', ...seated };
    }
  }

  *ofChallenges(open: readonly Challenge[]): Generator<StreamEvent> {
    const told = this.challengeIds;
    this.challengeIds = new Set(open.map(({ id }) => id));
    for (const challengeId of told) {
      if (!this.challengeIds.has(challengeId)) yield { type: 'challenge-closed', challengeId };
    }
    for (const challenge of open) if (!told.has(challenge.id)) yield { type: 'challenge', challenge };
  }
}
