'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useBoard } from '@/lib/client/use-board';
import { tournamentPath, withQuery } from '@/lib/protocol/links';
import type { ResultPage } from '@/lib/protocol/standings';
import type { Role, TournamentBoard } from '@/lib/protocol/tournaments';
import { FORMATS } from '@/lib/tournament/formats';
import { OfflineBanner } from '../session/offline-banner';
import { useSession } from '../session/session';
import { Card } from '../ui/card';
import { CopyField } from '../ui/copy-field';
import { Page } from '../ui/page';
import { Pager } from '../ui/pager';
import { About } from './about';
import { CorrectButton } from './correct-button';
import { Crosstable } from './crosstable';
import { DirectorPanel } from './director-panel';
import { Downloads } from './downloads';
import { EntryControls } from './entry-controls';
import { EventChat } from './event-chat';
import { EventLog } from './event-log';
import { PairingList } from './pairing-list';
import { OwnCard } from './player-card';
import { Podium } from './podium';
import { StandingsTable } from './standings-table';
import { Summary } from './summary';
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
  const { board, fetched, refetch } = useBoard(initial);
  const [role, refetchRole] = useRole(board, initialRole);
  const router = useRouter();
  const { tournament, standings, playing } = board;
  const own = standings.find(({ player }) => player.id === user?.id);
  const hasOwnCard = tournament.status !== 'scheduled' && !FORMATS[tournament.format].isTimed;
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
      <Podium standings={standings} />
      {role?.mayDirect && (
        <DirectorPanel {...acting} entrants={fetched.standings.map(({ player }) => player)} />
      )}
      {own && hasOwnCard && <OwnCard board={board} standing={own} />}
      <StandingsTable board={board} userId={user?.id} />
      {user && role?.mayChat && <EventChat tournamentId={id} userId={user.id} />}
      <PairingList title={t('playing')} pairings={playing} />
      <Crosstable standings={fetched.standings} crosstable={fetched.crosstable} />
      <PairingList
        title={t('results')}
        pairings={results}
        actionOf={(pairing) => mayCorrect && <CorrectButton {...acting} pairing={pairing} />}
      />
      <Pager hrefOf={(cursor) => withQuery(tournamentPath(id), { cursor })} isFirst={!older} next={next} />
      {results.length > 0 && <Downloads tournament={tournament} />}
      <EventLog tournament={tournament} />
    </Page>
  );
}
