'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { useLive } from '@/lib/client/use-live';
import { tournamentChannel } from '@/lib/protocol/channels';
import { tournamentPath, withQuery } from '@/lib/protocol/links';
import type { ResultPage } from '@/lib/protocol/standings';
import type { Role, TournamentBoard } from '@/lib/protocol/tournaments';

import { boardGapMs } from '@/lib/tournament/board-gap';

import { OfflineBanner } from '../session/offline-banner';
import { useSession } from '../session/session';
import { Card } from '../ui/card';
import { CopyField } from '../ui/copy-field';
import { Page } from '../ui/page';
import { Pager } from '../ui/pager';
import { About } from './about';
import { CorrectButton } from './correct-button';
import { DirectorPanel } from './director-panel';
import { EntryControls } from './entry-controls';
import { EventChat } from './event-chat';
import { EventLog } from './event-log';
import { PairingList } from './pairing-list';
import { Summary } from './summary';
import { Crosstable, StandingsTable } from './tables';
import { useRole } from './use-role';

interface Props {
  initial: TournamentBoard;
  /** A later page of results, to show in place of the latest. */
  older: ResultPage | null;
  now: number;
  /** Null for a visitor who is not yet a guest. */
  role: Role | null;
  /** The address at which others reach this site. */
  site: string;
}

export function TournamentScreen({ initial, role: initialRole, older, now, site }: Props): ReactNode {
  const t = useTranslations('tournament');
  const { user } = useSession();
  const { id } = initial.tournament;
  const [board, refetch] = useLive(
    initial,
    tournamentChannel(id),
    () => api('GET /tournaments/{id}', id),
    ({ tournament }) => boardGapMs(tournament.entrants),
  );
  const [role, refetchRole] = useRole(board, initialRole);
  const router = useRouter();
  const { tournament, standings, crosstable, playing } = board;
  const { results, next } = older ?? board.latest;
  const isOver = tournament.status === 'finished' || tournament.status === 'cancelled';
  function onChange(): Promise<unknown> {
    if (older) router.refresh();
    return Promise.all([refetch(), refetchRole()]);
  }
  const acting = { tournament, onChange };
  const mayCorrect = role?.mayDirect && tournament.status !== 'cancelled';

  return (
    <Page title={<bdi>{tournament.name}</bdi>}>
      <OfflineBanner />
      <Card className="space-y-3 p-4">
        <Summary tournament={tournament} now={now} />
        {!isOver && role && <EntryControls {...acting} role={role} now={now} />}
        <About tournament={tournament} />
        {role && tournament.visibility === 'private' && (
          <CopyField label={t('privateLink')} text={new URL(role.link, site).href} />
        )}
      </Card>
      {role?.mayDirect && <DirectorPanel {...acting} entrants={standings.map(({ player }) => player)} />}
      <StandingsTable standings={standings} userId={user?.id} />
      {user && role?.mayChat && <EventChat tournamentId={id} userId={user.id} />}
      <PairingList title={t('playing')} pairings={playing} />
      <Crosstable standings={standings} crosstable={crosstable} />
      <PairingList
        title={t('results')}
        pairings={results}
        actionOf={(pairing) => mayCorrect && <CorrectButton {...acting} pairing={pairing} />}
      />
      <Pager hrefOf={(cursor) => withQuery(tournamentPath(id), { cursor })} isFirst={!older} next={next} />
      <EventLog tournament={tournament} />
    </Page>
  );
}
