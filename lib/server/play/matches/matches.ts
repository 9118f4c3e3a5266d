import type { HistoryEntry } from '../../../match/history';
import { LONG_POLL_MS } from '../../../protocol/limits';
import { mapResult, ok, type Result } from '../../../protocol/refusal';
import type { ActRequest, TakebackRequest } from '../../../protocol/requests';
import type { Match, Replay } from '../../../protocol/resources';
import type { Change } from '../../platform/base/change';
import { every, type Duties } from '../../platform/duties/duties';
import type { Platform } from '../../platform/platform';
import { historyOf } from '../match-state/history';
import { seatOf, type LiveMatch } from '../match-state/live-match';
import { presentMatch } from '../match-state/present';
import { replay } from '../match-state/replay';
import { toAct, toSurrender } from './decisions';
import { followSteps } from './follow-steps';
import type { Effect, MatchStore } from './match-store';
import { checkBy, sweep, SWEEP_MS } from './sweep';
import { toCancelTakeback, toTakeBack } from './takebacks';
import type { Decide } from './transition';

/** The view is built on demand, because a command over the socket is answered by the push alone. */
export type MatchChange = Change<() => Match>;

/** The one way in to a match, for every interface. Nothing leaves it but a viewer's view. */
export class Matches implements Duties {
  readonly jobs = [every(SWEEP_MS, 'the sweep', () => this.sweep())];

  constructor(
    private readonly context: Pick<Platform, 'db' | 'log' | 'now' | 'peers'>,
    private readonly store: MatchStore,
  ) {}

  sweep(): Promise<void> {
    return sweep(this.context, this.store);
  }

  act(id: string, userId: string, request: ActRequest, effect?: Effect): Promise<Result<MatchChange>> {
    return this.command(id, userId, toAct(userId, request), effect);
  }

  surrender(id: string, userId: string, effect?: Effect): Promise<Result<MatchChange>> {
    return this.command(id, userId, toSurrender(userId), effect);
  }

  /** A takeback can lower a clock, so the sweep is asked to look again. */
  takeBack(id: string, userId: string, request: TakebackRequest = {}): Promise<Result<MatchChange>> {
    return this.command(id, userId, toTakeBack(userId, request), ({ clock, takeback }) =>
      clock && takeback === null ? checkBy(id, this.context.now()) : undefined,
    );
  }

  cancelTakeback(id: string, userId: string): Promise<Result<MatchChange>> {
    return this.command(id, userId, toCancelTakeback(userId));
  }

  async get(id: string, userId: string | null): Promise<Result<Match>> {
    return mapResult(await this.store.read(id), (match) => this.present(match, userId));
  }

  /** Long polling: answers when the match is past `seq` or over, and after a while in any case. */
  async getAfter(
    id: string,
    userId: string | null,
    seq: number,
    signal: AbortSignal,
  ): Promise<Result<Match>> {
    let isLast = signal.aborted;
    let wake = (): void => undefined;
    let stopFollowing: (() => void) | undefined;
    const onStep = (): void => wake();
    const giveUp = (): void => {
      isLast = true;
      wake();
    };
    const timer = setTimeout(giveUp, LONG_POLL_MS);
    signal.addEventListener('abort', giveUp);
    this.store.stepped.on(id, onStep);
    try {
      for (;;) {
        const woken = new Promise<void>((resolve) => (wake = resolve));
        const match = await this.store.read(id);
        if (!match.ok) return match;
        const { roomId, state } = match.value;
        if (isLast || state.seq > seq || state.status !== 'playing')
          return ok(this.present(match.value, userId));
        stopFollowing ??= followSteps(this.context.peers, roomId, onStep);
        await woken;
      }
    } finally {
      stopFollowing?.();
      clearTimeout(timer);
      signal.removeEventListener('abort', giveUp);
      this.store.stepped.off(id, onStep);
    }
  }

  async history(id: string, userId: string | null): Promise<Result<HistoryEntry[]>> {
    const match = await this.store.read(id);
    return match.ok ? ok(await historyOf(match.value, seatOf(match.value, userId) ?? 'spectator')) : match;
  }

  async replay(id: string, seq = 0): Promise<Result<Replay>> {
    const match = await this.store.read(id);
    return match.ok ? replay(match.value, seq) : match;
  }

  private command(id: string, userId: string, decide: Decide, effect?: Effect): Promise<Result<MatchChange>> {
    return this.store.update(id, decide, effect).then((result) =>
      mapResult(result, ({ changed, current }) => ({
        changed,
        current: () => this.present(current, userId),
      })),
    );
  }

  private present(match: LiveMatch, userId: string | null): Match {
    return presentMatch(match, userId, this.store.momentOf(match));
  }
}
