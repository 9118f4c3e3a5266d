import { GAME_NAMES, type GameName } from '../../../games/registry';
import type { GameRecord } from '../../../games/reversi/records/record';
import { EXTENSIONS, writeRecord, type Format, type Notation } from '../../../games/reversi/records/write';
import { isForWthor, writeWthor, wthorGame, wthorHeader, yearOf } from '../../../games/reversi/records/wthor';
import type { BulkFormat } from '../../../protocol/games/reversi-records';
import type { PastMatch } from '../../../protocol/players';
import { mapResult, ok, refuse, type Result } from '../../../protocol/refusal';
import { findWithOpponent } from '../../people/users/users';
import { jsonPieces } from '../../platform/base/json-pieces';
import { bySlice, inTurn } from '../../platform/base/slices';
import { historyOf } from '../../play/match-state/history';
import type { MatchHead } from '../../play/match-state/live-match';
import { pastMatchPages } from '../../play/match-state/past-matches';
import { wholeMatches } from '../../play/match-state/whole-matches';
import type { Needs } from '../feature';
import { matchRecord, type Billing } from './match-record';

/** A file that is made as it is read. */
export interface ExportedFile {
  name: string;
  type: string;
  pieces: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;
}

/** Finished matches, a few dozen at a time. */
type Pages = AsyncIterable<readonly PastMatch[]>;

/** A private tournament is named only in its own file, which has its `tournamentId`. */
interface Source {
  pages: Pages;
  tournamentId?: string;
}

const TEXT = 'text/plain; charset=utf-8';
const TYPES: Record<BulkFormat, string> = {
  transcript: TEXT,
  pgn: TEXT,
  ggf: TEXT,
  wthor: 'application/octet-stream',
  ndjson: 'application/x-ndjson',
};

function fileOf(stem: string, format: BulkFormat, pieces: ExportedFile['pieces']): ExportedFile {
  return {
    name: `${stem}.${format === 'ndjson' ? format : EXTENSIONS[format]}`,
    type: TYPES[format],
    pieces,
  };
}

/** Matches as records and files, one or many. */
export class Exports {
  constructor(private readonly needs: Needs<'db' | 'now' | 'limits' | 'matchStore'>) {}

  async recordOf(matchId: string): Promise<Result<GameRecord>> {
    const match = await this.needs.matchStore.read(matchId);
    if (!match.ok) return match;
    if (match.value.settings.game !== 'reversi') return refuse('not-reversi');
    return ok(matchRecord(match.value, (await this.billingsOf([match.value])).get(matchId)));
  }

  async ofMatch(matchId: string, format: Format): Promise<Result<ExportedFile>> {
    const record = await this.recordOf(matchId);
    if (!record.ok) return record;
    if (format === 'wthor' && !isForWthor(record.value)) return refuse('not-for-wthor');
    const content =
      format === 'wthor'
        ? writeWthor(record.value, new Date(this.needs.now()))
        : writeRecord(record.value, format);
    return ok(fileOf(`reversi-${matchId}`, format, [content]));
  }

  async ofPlayer(
    address: string,
    name: string,
    { game, format, opponent: opponentName }: { game?: GameName; format?: BulkFormat; opponent?: string },
  ): Promise<Result<ExportedFile>> {
    const { db } = this.needs;
    const found = await findWithOpponent(db, name, opponentName);
    if (!found.ok) return found;
    const { user, opponent } = found.value;
    const games = game ? [game] : format === 'ndjson' ? GAME_NAMES : (['reversi'] as const);
    return this.ofMatches(
      address,
      { stem: `parlor-${user.name}`, game, format },
      pastMatchPages(db, { userId: user.id, opponentId: opponent?.id }, games),
    );
  }

  /** Any finished matches as one file. Only NDJSON holds a `game` other than Reversi. No page is read before it is sent. */
  async ofMatches(
    address: string,
    {
      stem,
      game = 'reversi',
      format: chosen,
      tournamentId,
    }: { stem: string; game?: GameName; format?: BulkFormat; tournamentId?: string },
    pages: Pages,
  ): Promise<Result<ExportedFile>> {
    const format = chosen ?? (game === 'reversi' ? 'pgn' : 'ndjson');
    if (game !== 'reversi' && format !== 'ndjson') return refuse('not-reversi');
    return mapResult(await this.needs.limits.consume('downloads', address), () => {
      if (format === 'ndjson') return fileOf(stem, format, this.lines(pages));
      const source = { pages, tournamentId };
      return fileOf(stem, format, format === 'wthor' ? this.wthor(source) : this.texts(source, format));
    });
  }

  private async billingsOf(
    matches: readonly Pick<MatchHead, 'id' | 'settings'>[],
    ownId?: string,
  ): Promise<Map<string | null, Billing>> {
    const tournamentIds = matches.flatMap(({ settings }) => settings.tournamentId ?? []);
    if (tournamentIds.length === 0) return new Map();
    const pairings = await this.needs.db.pairing.findMany({
      where: {
        tournamentId: { in: tournamentIds },
        ...(ownId === undefined && { tournament: { key: null } }),
        matchId: { in: matches.map(({ id }) => id) },
      },
      select: { matchId: true, round: true, tournament: { select: { name: true } } },
    });
    return new Map(
      pairings.map(({ matchId, round, tournament }) => [matchId, { event: tournament.name, round }]),
    );
  }

  private async *written<Piece>(
    { pages, tournamentId }: Source,
    write: (record: GameRecord) => Piece,
  ): AsyncGenerator<Piece> {
    for await (const page of pages) {
      const billings = await this.billingsOf(page, tournamentId);
      for await (const { match } of wholeMatches(this.needs.db, page))
        yield await inTurn(() => write(matchRecord(match, billings.get(match.id))));
    }
  }

  /** PGN parts games by a blank line. */
  private texts(source: Source, notation: Notation): AsyncGenerator<string> {
    return this.written(source, (record) => writeRecord(record, notation) + (notation === 'pgn' ? '\n' : ''));
  }

  /** Its header counts the games, so they are held until the last is known, at 68 bytes each. */
  private async *wthor(source: Source): AsyncGenerator<string | Uint8Array> {
    const games: string[] = [];
    const years = new Set<number | undefined>();
    const keep = (record: GameRecord): string => {
      if (!isForWthor(record)) return '';
      games.push(Buffer.from(wthorGame(record)).toString('latin1'));
      years.add(yearOf(record));
      return '';
    };
    // The empty pieces let the work stop when its reader leaves.
    yield* this.written(source, keep);
    yield wthorHeader(games.length, new Date(this.needs.now()), years.size > 1 ? 0 : [...years][0]);
    yield* bySlice(games, (slice) => Buffer.from(slice.join(''), 'latin1'));
  }

  private async *lines(pages: Pages): AsyncGenerator<string> {
    for await (const page of pages) {
      for await (const { past, match } of wholeMatches(this.needs.db, page)) {
        const view = match.terms.game.view(match.state.position, 'spectator');
        yield* jsonPieces({ ...past, view, steps: await historyOf(match, 'spectator') });
        yield '\n';
      }
    }
  }
}
