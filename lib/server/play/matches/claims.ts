import { opponent, type Seat } from '../../../games/seat';
import { isContested } from '../../../match/advance';
import { COUNTDOWN_MS, NO_REMEDIES, remediesOf, type Remedies } from '../../../match/stalling';
import type { Cause } from '../../../match/step';
import { mapResult, ok, refuse, type Result } from '../../../protocol/refusal';
import type { Match } from '../../../protocol/resources';
import type { Claim } from '../../../protocol/social';
import { allows } from '../../../room/origin';
import type { Presence } from '../../people/presence/presence';

import { seatOf, turnStartedAt, type LiveMatch } from '../match-state/live-match';
import { presentMatch } from '../match-state/present';
import type { Moment } from '../../../protocol/present';
import type { MatchStore } from './match-store';
import { checkBy } from './sweep';

/** Two of the gateway's pings and a flush: a connected player is never silent for so long. */
const AWAY_MS = 25_000;

interface Claimant {
  match: LiveMatch;
  seat: Seat;
  opponentSeenAt: number;
}

function remedies({ match, seat, opponentSeenAt }: Claimant, { outages }: Moment): Remedies {
  return allows(match.settings).claims
    ? remediesOf(seat, match.state, {
        clock: match.terms.clock,
        turnSince: turnStartedAt(match),
        opponentSeenAt,
        outages,
      })
    : NO_REMEDIES;
}

/** What a waiting player can do about an opponent who has gone, or who will not move. */
export class Claims {
  constructor(
    private readonly store: MatchStore,
    private readonly presence: Presence,
  ) {}

  async read(id: string, userId: string): Promise<Result<{ claim: Claim }>> {
    return mapResult(await this.claimant(id, userId), (claimant) => {
      const moment = this.store.momentOf(claimant.match);
      const { claimAt, countdownAt } = remedies(claimant, moment);
      const until = (time: number | null): number | null =>
        time === null ? null : Math.max(0, time - moment.now);
      const isAway = claimAt !== null && moment.now - claimant.opponentSeenAt > AWAY_MS;
      return {
        claim: {
          isAway,
          wouldAbort: !isContested(claimant.match.state),
          claimInMs: until(claimAt),
          countdownInMs: until(countdownAt),
        },
      };
    });
  }

  claim(id: string, userId: string): Promise<Result<{ match: Match }>> {
    return this.use(id, userId, 'claimAt', (seat) => ({ type: 'abandon', seat: opponent(seat) }));
  }

  /** This step brings a deadline forward, so it moves the sweep's appointment with it. */
  startCountdown(id: string, userId: string): Promise<Result<{ match: Match }>> {
    return this.use(id, userId, 'countdownAt', (seat) => ({ type: 'countdown', seat }), COUNTDOWN_MS);
  }

  private async claimant(id: string, userId: string): Promise<Result<Claimant>> {
    const found = await this.store.read(id);
    if (!found.ok) return found;
    const match = found.value;
    const seat = seatOf(match, userId);
    if (seat === null) return refuse('not-a-player');
    const seenAt = await this.presence.seenAt(match.players[opponent(seat)].id);
    return ok({ match, seat, opponentSeenAt: Math.max(seenAt, match.startedAt) });
  }

  private async use(
    id: string,
    userId: string,
    remedy: keyof Remedies,
    cause: (seat: Seat) => Cause,
    checkInMs?: number,
  ): Promise<Result<{ match: Match }>> {
    const found = await this.claimant(id, userId);
    if (!found.ok) return found;
    const { seq } = found.value.match.state;
    const { now } = this.store.momentOf(found.value.match);

    const updated = await this.store.update(
      id,
      (match, moment) => {
        if (match.state.status !== 'playing') return refuse('match-over');
        // Any step since the opponent was looked up may be theirs.
        const from = match.state.seq === seq ? remedies({ ...found.value, match }, moment)[remedy] : null;
        if (from === null) return refuse('no-claim');
        if (moment.now < from) return refuse('too-early', { seconds: Math.ceil((from - moment.now) / 1000) });
        return ok(cause(found.value.seat));
      },
      () => (checkInMs === undefined ? undefined : checkBy(id, now + checkInMs)),
    );
    return mapResult(updated, ({ current }) => ({
      match: presentMatch(current, userId, this.store.momentOf(current)),
    }));
  }
}
