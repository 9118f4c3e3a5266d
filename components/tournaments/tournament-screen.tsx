'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { useLive } from '@/lib/client/use-live';
import { tournamentChannel } from '@/lib/protocol/channels';
import { tournamentPath, withQuery } from '@/lib/protocol/links';
import type { ResultPage } from '@/lib/protocol/standings';
import type { EntryReply, TournamentBoard } from '@/lib/protocol/tournaments';
import { isRegistered } from '@/lib/protocol/user';
import { boardGapMs } from '@/lib/tournament/board-gap';
import { PlayerName } from '../players/player-name';
import { OfflineBanner } from '../session/offline-banner';
import { useSession } from '../session/session';
import { Card } from '../ui/card';
import { Page } from '../ui/page';
import { Pager } from '../ui/pager';
import { EntryControls } from './entry-controls';
import { PairingList } from './pairing-list';
import { RegisterNote, Summary } from './summary';
import { Crosstable, StandingsTable } from './tables';

interface Props extends EntryReply {
  initial: TournamentBoard;
  /** A later page of results, to show in place of the latest. */
  older: ResultPage | null;
  now: number;
}

export function TournamentScreen({ initial, entry, older, now }: Props): ReactNode {
  const t = useTranslations('tournament');
  const { user } = useSession();
  const { id } = initial.tournament;
  const [board, refetch] = useLive(
    initial,
    tournamentChannel(id),
    () => api('GET /tournaments/{id}', id),
    ({ tournament }) => boardGapMs(tournament.entrants),
  );
  const { tournament, standings, crosstable, playing } = board;
  const { results, next } = older ?? board.latest;
  const isOver = tournament.status === 'finished' || tournament.status === 'cancelled';
  return (
    <Page title={<bdi>{tournament.name}</bdi>}>
      <OfflineBanner />
      <Card className="space-y-3 p-4">
        <Summary tournament={tournament} now={now} />
        <p className="text-sm text-muted">
          {t(`rules.${tournament.format}`)}{' '}
          {t.rich('by', { creator: () => <PlayerName user={tournament.creator} /> })}
        </p>
        {!isOver &&
          (user && isRegistered(user) ? (
            <EntryControls board={board} entry={entry} user={user} onChange={refetch} />
          ) : (
            <RegisterNote />
          ))}
      </Card>
      <StandingsTable standings={standings} userId={user?.id} />
      <PairingList title={t('playing')} pairings={playing} />
      <Crosstable standings={standings} crosstable={crosstable} />
      <PairingList title={t('results')} pairings={results} />
      <Pager hrefOf={(cursor) => withQuery(tournamentPath(id), { cursor })} isFirst={!older} next={next} />
    </Page>
  );
}
