import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import { every, type Duties } from '../../platform/duties/duties';
import { postReminders } from './battleship/mail';
import { deleteGame, hasStarted, matchOf, WITH_PLAYERS, type ClassicGame } from './common/games';
import { IDLE_DAYS } from './common/idle-days';
import type { ClassicNeeds } from './common/needs';

const BATCH = 200;
const RETRY_MS = 60 * 60_000;

export function classicDuties(needs: ClassicNeeds): Duties {
  const reason = 'A classic player has no session, and so no account to close or export.';
  return {
    jobs: [every(MINUTE_MS, 'tending classic games', () => tendGames(needs))],
    userData: { ClassicPlayer: { erase: reason, export: reason } },
  };
}

/** Reminds whoever is on turn once a day, and clears the games that have been idle too long. */
export async function tendGames(needs: ClassicNeeds): Promise<void> {
  const { db, log, now } = needs;
  const where = { checkAt: { lte: new Date(now()) } };
  for (let found = BATCH; found === BATCH;) {
    const due = await db.classicGame.findMany({ where, include: WITH_PLAYERS, take: BATCH });
    for (const game of due) {
      await tend(needs, game).catch(async (error: unknown) => {
        log.error({ err: error, matchId: game.matchId }, 'a classic game could not be tended');
        await db.classicGame.updateMany({
          where: { key: game.key },
          data: { checkAt: new Date(now() + RETRY_MS) },
        });
      });
    }
    found = due.length;
  }
}

async function lastActivity({ db }: ClassicNeeds, { matchId, createdAt }: ClassicGame): Promise<number> {
  const step =
    matchId === null ? null : await db.step.findFirst({ where: { matchId }, orderBy: { seq: 'desc' } });
  return (step?.at ?? createdAt).getTime();
}

async function tend(needs: ClassicNeeds, game: ClassicGame): Promise<void> {
  const activeAt = await lastActivity(needs, game);
  const idleDays = Math.floor((needs.now() - activeAt) / DAY_MS);
  const match = hasStarted(game) ? await matchOf(needs, game) : null;
  if (idleDays >= IDLE_DAYS[game.api]) {
    await deleteGame(needs, game, match?.status === 'playing');
    return;
  }

  await needs.db.$transaction(async (tx) => {
    // Whoever moves the appointment on sends the reminder, so it goes once.
    const { count } = await tx.classicGame.updateMany({
      where: { key: game.key, checkAt: game.checkAt },
      data: { checkAt: new Date(activeAt + (idleDays + 1) * DAY_MS) },
    });
    if (count === 0 || idleDays < 1 || game.api !== 'battleship' || !hasStarted(game)) return;
    await postReminders(needs, tx, game, match?.toAct ?? []);
  });
}
