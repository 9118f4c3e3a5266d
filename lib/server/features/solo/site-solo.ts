import { shoot, startHunt, viewHunt, type Hunt, type Solo } from '../../../games/battleship/hunt';
import { ok, refuse, refuseBroken, type Result } from '../../../protocol/refusal';
import type { Context } from '../../platform/platform';
import { withBoard } from './boards';

interface State {
  hunt: Hunt;
  best: number | null;
}

type Reply = Result<{ solo: Solo }>;

function change(
  context: Context,
  userId: string,
  decide: (state: State | null) => Result<State>,
): Promise<Reply> {
  return withBoard<State, Reply>(context, { owner: userId, userId }, (state) => {
    const next = decide(state);
    if (!next.ok) return { state, reply: next };
    return {
      state: next.value,
      reply: ok({ solo: { ...viewHunt(next.value.hunt), best: next.value.best } }),
    };
  });
}

export function readSolo(context: Context, userId: string): Promise<Reply> {
  return change(context, userId, (state) => (state ? ok(state) : refuse('solo-not-found')));
}

/** Gives up any hunt in hand. The best score stays. */
export function startSolo(context: Context, userId: string): Promise<Reply> {
  return change(context, userId, (state) =>
    ok({ hunt: startHunt(context.random), best: state?.best ?? null }),
  );
}

export function fireSolo(context: Context, userId: string, cell: string): Promise<Reply> {
  return change(context, userId, (state) => {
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
