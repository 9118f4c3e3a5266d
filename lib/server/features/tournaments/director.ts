import { ok } from '../../../protocol/refusal';
import type { Plan } from '../../../tournament/format';
import { FORMATS } from '../../../tournament/formats';
import type { Meeting } from '../../../tournament/meeting';
import { playersOf } from '../../../tournament/meeting';
import { newId } from '../../platform/base/ids';
import { loadPlayer } from '../../play/room-state/room-record';
import type { Needs } from '../feature';
import { begin, callOff } from './begin';
import { Field } from './field';
import { amend, announce, isClosed, NOT_OVER, toRecord, WITH_CREATOR, type TournamentRecord } from './record';
import { Referee } from './referee';

const NO_PLAN: Plan = { games: [], byes: [] };

/** Starts, scores, pairs and ends tournaments. It keeps nothing between runs, so any node may run it at any time. */
export class Director {
  private readonly referee: Referee;

  constructor(
    private readonly needs: Needs<'db' | 'log' | 'now' | 'push' | 'presence' | 'matchStore' | 'rooms'>,
  ) {
    this.referee = new Referee(needs);
  }

  async run(): Promise<void> {
    const { db, log, now } = this.needs;
    const where = { ...NOT_OVER, startsAt: { lte: new Date(now()) } };
    for (const tournament of (await db.tournament.findMany({ where, include: WITH_CREATOR })).map(toRecord)) {
      await (
        tournament.status === 'scheduled' ? this.beginOrCallOff(tournament) : this.direct(tournament)
      ).catch((error: unknown) =>
        log.error({ err: error, tournamentId: tournament.id }, 'a tournament was not advanced'),
      );
    }
  }

  private async beginOrCallOff({ id }: TournamentRecord): Promise<void> {
    await amend(this.needs, id, async (tx, tournament) => {
      if (tournament.status !== 'scheduled') return ok(null);
      const begun = await begin(tx, tournament, this.needs.now());
      return begun.ok ? begun : callOff(tx, tournament);
    });
  }

  /** It stops once another node's director has written. The next run reads the field afresh. */
  private async direct(tournament: TournamentRecord): Promise<void> {
    const { db, now } = this.needs;
    const format = FORMATS[tournament.format];
    const field = await Field.read(db, tournament);
    await field.score(db, await this.referee.endedGames(field), now());
    await field.score(db, await this.referee.unplayableGames(field), now());

    const [situation, isTimeUp] = [field.situation(now()), isClosed(tournament, now())];
    const isOver = field.undecided.length === 0 && (isTimeUp || format.isOver(situation));
    if (isOver) await field.change((claim) => claim(db, { status: 'finished' }));
    const { games, byes } = isOver || isTimeUp ? NO_PLAN : format.plan(situation);
    await field.scoreByes(db, byes);
    for (const game of games) if (!field.isOvertaken) await this.start(field, game);
    if (field.hasChanged) announce(this.needs, tournament.id, { isListed: isOver });
  }

  /** The pairing, the room and the match commit together, unless a player has withdrawn since the field was read. */
  private async start(field: Field, game: Meeting): Promise<void> {
    const { db, rooms } = this.needs;
    const { id: tournamentId, settings } = field.tournament;
    const { firstId, secondId } = game;
    const drawn = field.undecided.find((each) => each === game);
    const owner = await loadPlayer(db, firstId, settings.game);
    const visitor = await loadPlayer(db, secondId, settings.game);
    const roomId = newId();
    await field.change(async (claim) => {
      const room = await rooms.openAndStart(roomId, settings, { owner, visitor }, async (tx, matchId) => {
        const players = { tournamentId, userId: { in: playersOf(game) }, active: true };
        if (!(await claim(tx)) || (await tx.entrant.count({ where: players })) < 2) return false;
        return drawn
          ? tx.pairing.updateMany({ where: { id: drawn.id }, data: { roomId, matchId } })
          : tx.pairing.createMany({ data: { tournamentId, firstId, secondId, roomId, matchId } });
      });
      return room !== null;
    });
  }
}
