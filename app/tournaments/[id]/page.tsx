import type { Metadata } from 'next';
import { cache, type ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { TournamentScreen } from '@/components/tournaments/tournament-screen';
import { parse } from '@/lib/protocol/parse';
import { numberedQuerySchema } from '@/lib/protocol/requests';
import type { TournamentBoard } from '@/lib/protocol/tournaments';
import { isRegistered } from '@/lib/protocol/user';
import { found, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/wiring/page-user';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

const FIRST_PLACES = 10;
const FIRST_GAMES = 4;

const findBoard = cache(async (id: string): Promise<TournamentBoard> =>
  found(await sharedRuntime().tournaments.board(id)),
);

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
  return { title: (await findBoard((await params).id)).tournament.name };
}

async function TournamentPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ id }, user] = await Promise.all([params, pageUser()]);
  const { cursor } = found(parse(numberedQuerySchema, await searchParams));
  const { tournaments, now } = sharedRuntime();
  const board = await findBoard(id);
  const entry = user && isRegistered(user) ? found(await tournaments.entries.read(id, user.id)).entry : null;
  const older = cursor === undefined ? null : found(await tournaments.results(id, cursor));
  return <TournamentScreen key={id} initial={topOf(board)} entry={entry} older={older} now={now()} />;
}

export default withMessages('/tournaments/[id]', TournamentPage);
