/** Plays one game by the site's own rules, and shows each player the match as the API would. */
import { games, type GameName } from '../../games/registry';
import { bySeat, opponent, SEATS, type Pair, type Seat } from '../../games/seat';
import { advance } from '../../match/advance';
import { startMatch, type ClockSettings, type MatchState, type Terms } from '../../match/state';
import { presentToSeat, type Presentable } from '../../protocol/present';
import { Fault } from '../base/errors';
import type { PlayedGame } from '../base/played-game';
import type { Player } from '../base/player';
import { causeOf, clipped } from '../base/text';

/** With no clock, a program that takes longer for a move has hung. */
export const HANG_MS = 10_000;

/** A program may think for all the time that it is told, so its answer has this much longer to arrive. */
const ALLOWANCE = 0.2;

/** The players' own timers keep the time, so the match's clock is always full. */
const MOMENT = { now: 0, outages: [] };

export interface Fixture extends Pick<PlayedGame, 'number' | 'options' | 'players'> {
  game: GameName;
  clock: ClockSettings | null;
}

/** All that a game asks of a player. */
export type Seated = Pick<Player, 'prepare' | 'act' | 'output'>;

/** `fault` is what lost the game, if the rules did not. */
export interface Verdict {
  played: PlayedGame;
  fault: Fault | null;
}

function headOf({ number, game, options, clock, players }: Fixture): Omit<Presentable, 'state'> {
  return {
    id: `game${number}`,
    settings: { game, options, clock, first: 'owner', rated: false, visibility: 'unlisted' },
    terms: { game: games[game], options, clock, lapses: false, takebacks: false },
    players: bySeat((seat) => ({ id: `seat${seat}`, name: players[seat], kind: 'bot' as const })),
    unrated: ['casual', 'casual'],
    ratings: null,
  };
}

function judge(
  terms: Terms,
  state: MatchState,
  seat: Seat,
  answer: unknown,
): { action: object; state: MatchState } {
  const illegal = (why: string): Fault =>
    new Fault('illegal', `played ${clipped(JSON.stringify(answer))}, which ${why}`);
  const parsed = terms.game.action.safeParse(answer);
  if (!parsed.success) throw illegal(`is no action: ${causeOf(parsed.error)}`);
  const action = parsed.data;
  const next = advance(terms, state, { type: 'action', seat, action, seq: state.seq + 1, at: 0, spentMs: 0 });
  if (!next.ok) throw illegal(`breaks the rule ${next.rule}`);
  return { action, state: next.state };
}

export async function playGame(fixture: Fixture, seated: Pair<Seated>): Promise<Verdict> {
  const { number, game, options, players, clock } = fixture;
  const head = headOf(fixture);
  const { terms } = head;
  const moveMs = clock && clock.initialSeconds * 1000;
  const limitMs = moveMs === null ? HANG_MS : moveMs * (1 + ALLOWANCE);
  const actions: PlayedGame['actions'] = [];
  // No program needs the site's time to arrive, so the first move is like any other.
  let state: MatchState = { ...startMatch(terms, 0), leftMs: moveMs === null ? null : [moveMs, moveMs] };
  let seat: Seat = 0;
  let fault: Fault | null = null;
  try {
    for (seat of SEATS) await seated[seat].prepare(options);
    // Where both are to act, seat 0 goes first, and seat 1's view shows no more of it than the site's would.
    while (state.toAct[0] !== undefined) {
      seat = state.toAct[0];
      const turn = { ...presentToSeat({ ...head, state }, seat, MOMENT), you: seat };
      const judged = judge(terms, state, seat, await seated[seat].act(turn, limitMs));
      actions.push({ seat, action: judged.action });
      state = judged.state;
    }
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    fault = error;
  }
  const forfeit = fault && { seat, kind: fault.kind, reason: fault.message, output: seated[seat].output };
  const winner = forfeit ? opponent(seat) : (terms.game.outcome(state.position)?.winner ?? null);
  const score = terms.game.score(state.position);
  return { played: { number, game, options, players, winner, score, forfeit, actions }, fault };
}
