import type { Db } from '../../platform/db/db';
import type { UserData } from '../../platform/duties/duties';

const NAMED = { tournament: { select: { id: true, name: true } } };

export function tournamentUserData(db: Db): UserData {
  return {
    Tournament: {
      // Others have played in it, so only the creator's own words go.
      erase: (tx, creatorId) =>
        tx.tournament.updateMany({
          where: { creatorId },
          data: { description: '', amendments: { increment: 1 } },
        }),
      export: async (creatorId) => ({
        tournamentsHeld: await db.tournament.findMany({
          where: { creatorId },
          select: { id: true, name: true, description: true, startsAt: true },
        }),
      }),
    },
    Pairing: { erase: 'It is the opponent’s game too.', export: 'Its match is exported.' },
    Entrant: {
      erase: 'The standings need it.',
      export: async (userId) => ({
        tournaments: await db.entrant.findMany({
          where: { userId },
          select: { ...NAMED, wins: true, ties: true, losses: true, place: true },
        }),
      }),
    },
    Attendee: {
      erase: (tx, userId) => tx.attendee.deleteMany({ where: { userId } }),
      export: async (userId) => ({
        tournamentRoles: await db.attendee.findMany({
          where: { userId },
          select: { ...NAMED, isDirector: true, isRemoved: true },
        }),
      }),
    },
    TournamentAct: {
      erase: 'It holds no name and no words, and the entrants need their log.',
      export: async (directorId) => ({
        tournamentActs: await db.tournamentAct.findMany({
          where: { directorId },
          select: { tournamentId: true, facts: true, at: true },
        }),
      }),
    },
  };
}
