import type { ReactNode } from 'react';
import { historyPath } from '@/lib/protocol/links';
import type { User } from '@/lib/protocol/resources';
import { PlayerName } from '../players/player-name';
import { TextLink } from '../ui/text-link';

/** A name that leads to its player's history. */
export function HistoryLink({ user }: { user: User }): ReactNode {
  return (
    <TextLink href={historyPath(user.id)}>
      <PlayerName user={user} isLinked={false} />
    </TextLink>
  );
}
