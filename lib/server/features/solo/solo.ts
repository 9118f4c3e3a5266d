import { shoot, startHunt, viewHunt, type Hunt, type Solo as SoloView } from '../../../games/battleship/hunt';
import { MINUTE_MS } from '../../../match/durations';
import { ok, refuse, refuseBroken, type Result } from '../../../protocol/refusal';
import { every, type UserData } from '../../platform/duties/duties';
import type { Feature, Needs } from '../feature';
import { withBoard } from './boards';

interface State {
  hunt: Hunt;
  best: number | null;
}

type Reply = Result<{ solo: SoloView }>;

/** Battleship against a fleet that does not shoot back. */
export class Solo implements Feature {
  readonly jobs = [every(MINUTE_MS, 'clearing solo boards', () => this.clearExpired())];
  readonly userData: UserData = {
    SoloBoard: {
      erase: (tx, userId) => tx.soloBoard.deleteMany({ where: { userId } }),
      export: async (userId) => {
        const found = await this.read(userId);
        return found.ok ? found.value : {};
      },
    },
  };

  constructor(private readonly needs: Needs<'db' | 'now' | 'random'>) {}

  read(userId: string): Promise<Reply> {
    return this.change(userId, (state) => (state ? ok(state) : refuse('solo-not-found')));
  }

  /** Gives up any hunt in hand. The best score stays. */
  start(userId: string): Promise<Reply> {
    return this.change(userId, (state) =>
      ok({ hunt: startHunt(this.needs.random), best: state?.best ?? null }),
    );
  }

  fire(userId: string, cell: string): Promise<Reply> {
    return this.change(userId, (state) => {
      if (!state) return refuse('solo-not-found');
      if (viewHunt(state.hunt).isOver) return refuse('solo-over');
      const played = shoot(state.hunt, cell);
      if (!played.ok) return refuseBroken('battleship', played);

      const hunt = played.state;
      return ok({
        hunt,
        best: viewHunt(hunt).isOver ? Math.min(hunt.shots.length, state.best ?? Infinity) : state.best,
      });
    });
  }

  clearExpired(): Promise<unknown> {
    const { db, now } = this.needs;
    return db.soloBoard.deleteMany({ where: { expiresAt: { lte: new Date(now()) } } });
  }

  private change(userId: string, decide: (state: State | null) => Result<State>): Promise<Reply> {
    return withBoard<State, Reply>(this.needs, { owner: userId, userId }, (state) => {
      const next = decide(state);
      if (!next.ok) return { state, reply: next };
      return {
        state: next.value,
        reply: ok({ solo: { ...viewHunt(next.value.hunt), best: next.value.best } }),
      };
    });
  }
}
