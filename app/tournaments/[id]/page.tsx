import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { InvitationScreen } from '@/components/tournaments/invitation-screen';
import { TournamentScreen } from '@/components/tournaments/tournament-screen';
import { addressToShare } from '@/lib/protocol/links';
import { parse } from '@/lib/protocol/parse';
import { numberedQuerySchema } from '@/lib/protocol/requests';
import type { TournamentBoard } from '@/lib/protocol/tournaments';
import { siteOf } from '@/lib/server/api/http/forwarded';
import { found, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

const FIRST_PLACES = 10;
const FIRST_GAMES = 4;

/** The address names a tournament by its id, or a private one by its key. */
const find = cache(async (idOrKey: string): Promise<{ board: TournamentBoard; isAdmitted: boolean }> => {
  const { tournaments } = pageRuntime();
  const invitedTo = await tournaments.access.idOfKey(idOrKey);
  const id = invitedTo ?? idOrKey;
  const isAdmitted = (await tournaments.access.admit(id, (await pageUser())?.id ?? null)).ok;
  if (!isAdmitted && invitedTo === null) notFound();
  return { board: found(await tournaments.board(id)), isAdmitted };
});

/** As much as the server renders. The browser fetches the rest. */
function topOf({ tournament, standings, crosstable, playing, latest }: TournamentBoard): TournamentBoard {
  return {
    tournament,
    standings: standings.slice(0, FIRST_PLACES),
    crosstable: standings.length > FIRST_PLACES ? [] : crosstable,
    playing: playing.slice(0, FIRST_GAMES),
    latest: { results: latest.results.slice(0, FIRST_GAMES), next: null },
  };
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name, visibility } = (await find((await params).id)).board.tournament;
  return { title: name, robots: visibility === 'private' ? 'noindex' : undefined };
}

async function TournamentPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ id: idOrKey }, user] = await Promise.all([params, pageUser()]);
  const { cursor } = found(parse(numberedQuerySchema, await searchParams));
  const { tournaments, now, lanUrl } = pageRuntime();
  const { board, isAdmitted } = await find(idOrKey);
  const { id, name } = board.tournament;
  if (!isAdmitted) return <InvitationScreen name={name} secret={idOrKey} />;
  const role = user && found(await tournaments.entries.role(id, user.id));
  const site = addressToShare(siteOf(await headers()), lanUrl).href;
  const older = cursor === undefined ? null : found(await tournaments.results(id, cursor));
  return (
    <TournamentScreen key={id} initial={topOf(board)} role={role} site={site} older={older} now={now()} />
  );
}

export default withMessages('/tournaments/[id]', TournamentPage);
