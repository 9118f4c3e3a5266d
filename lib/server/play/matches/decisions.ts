import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { AnyGame } from '../../../games/game';
import { GAME_NAMES, games, type GameName } from '../../../games/registry';
import { nthAction } from '../../../match/history';
import { parse } from '../../../protocol/parse';
import { ok, refuse } from '../../../protocol/refusal';
import type { ActRequest } from '../../../protocol/requests';
import { seatOf } from '../match-state/live-match';
import type { Decide } from './transition';

const ACTIONS = Object.fromEntries(GAME_NAMES.map((name) => [name, z.compile(games[name].action)])) as Record<
  GameName,
  AnyGame['action']
>;

/** `n` counts the seat's own actions, so a retry is recognised and a late one cannot land in a later turn. */
export function toAct(userId: string, { action: input, n }: ActRequest): Decide {
  return (match) => {
    const seat = seatOf(match, userId);
    if (seat === null) return refuse('not-a-player');
    const action = parse(ACTIONS[match.settings.game], input, 'action');
    if (!action.ok) return action;

    const { state, log } = match;
    const expected = state.n[seat];
    const isExpected = n === undefined || n === expected;
    if (!isExpected && isDeepStrictEqual(nthAction(log, state, seat, n), action.value)) return ok(null);
    if (state.status !== 'playing') return refuse('match-over');
    if (!isExpected) return refuse('wrong-n', { expected });
    if (!state.toAct.includes(seat)) return refuse('not-your-turn');
    return ok({ type: 'action', seat, action: action.value });
  };
}

export function toSurrender(userId: string): Decide {
  return (match) => {
    const seat = seatOf(match, userId);
    if (seat === null) return refuse('not-a-player');
    if (match.state.status === 'playing') return ok({ type: 'surrender', seat });

    const last = match.log.at(-1);
    return last?.type === 'surrender' && last.seat === seat ? ok(null) : refuse('match-over');
  };
}
