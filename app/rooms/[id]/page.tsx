import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { AtTable } from '@/components/games/at-table';
import { RoomScreen } from '@/components/room/room-screen';
import { games } from '@/lib/games/registry';
import { invitationTo, matchPath } from '@/lib/protocol/links';
import type { Room } from '@/lib/protocol/resources';
import { namerOf } from '@/lib/protocol/user';
import { siteOf } from '@/lib/server/api/http/forwarded';
import { found, previewCard } from '@/lib/server/api/pages/pages';
import { pageSite } from '@/lib/server/node/renderer/page-site';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

interface Props {
  params: Promise<{ id: string }>;
}

/** A link to a room that has closed leads to the end of its last match. */
const findRoom = cache(async (id: string): Promise<Room> => {
  const { rooms, lobby, matches } = pageRuntime();
  const room = await rooms.get(id);
  const matchId = room.ok ? null : await lobby.lastMatchIn(id);
  if (matchId !== null) redirect(matchPath(matchId, found(await matches.get(matchId, null)).seq));
  return found(room);
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const [room, site, t] = await Promise.all([findRoom((await params).id), pageSite(), getTranslations()]);
  const game = t(`games.${room.game}.name`);
  const [first = '', second] = room.players.map(namerOf(t));
  const card =
    second === undefined
      ? previewCard(site, t('card.invites', { game, name: first }), t('card.join'), room.game)
      : previewCard(site, t('replay.title', { game, first, second }), t('card.watch'), room.game);
  return { title: game, robots: { index: false }, ...card };
}

async function RoomPage({ params }: Props): Promise<ReactNode> {
  const [room, user] = await Promise.all([findRoom((await params).id), pageUser()]);
  const match =
    room.matchId === null ? null : await pageRuntime().matches.get(room.matchId, user?.id ?? null);
  const link = invitationTo(room.id, siteOf(await headers()), pageRuntime().lanUrl);
  return (
    <AtTable game={room.game}>
      <RoomScreen
        key={room.id}
        room={room}
        match={match?.ok ? match.value : null}
        link={link}
        canPass={games[room.game].passing !== undefined}
      />
    </AtTable>
  );
}

export default withMessages('/rooms/[id]', RoomPage);
