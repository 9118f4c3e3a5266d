import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Reply } from '@/lib/client/api';
import { useAction } from '@/lib/client/use-action';
import { bySeat, opponent, type Seat } from '@/lib/games/seat';
import type { Match, Room } from '@/lib/protocol/resources';
import { gameUis } from '../games/registry';
import { SettingsSummary } from '../room/settings-summary';
import { useCommand } from '../shell/use-command';
import { Card } from '../ui/card';
import styles from './match-screen.module.css';
import { PlayerBar } from './player-bar';
import { Status } from './status';
import { SurrenderButton } from './surrender-button';

interface Props {
  room: Room;
  match: Match;
  readAt: number | null;
  onReply: (reply: Reply<{ match: Match }>) => void;
  /** What there is to do once the match is over. */
  afterwards: ReactNode;
}

export function MatchScreen({ room, match, readAt, onReply, afterwards }: Props): ReactNode {
  const t = useTranslations('games');
  const { Board, Notes } = gameUis[match.game];
  const { pending, act } = useAction(match, { onReply, onFailure: useCommand().complain });
  const { view, you } = match;
  const isPlaying = match.status === 'playing';

  // The room hears of a new name at once, so long as its player still sits there.
  const seated = bySeat((seat) => room.players.find(({ id }) => id === match.players[seat].id));
  const names = bySeat((seat) => seated[seat]?.name ?? match.players[seat].name);
  const bar = (seat: Seat): ReactNode => (
    <PlayerBar match={match} seat={seat} name={names[seat]} elo={seated[seat]?.elo} readAt={readAt} />
  );

  return (
    <div className={styles.table}>
      <div className={styles.far}>{bar(opponent(you ?? 0))}</div>
      <div className={styles.board}>
        <Board
          view={view}
          you={you}
          names={names}
          canAct={you !== null && match.toAct.includes(you) && !pending}
          pending={pending}
          onAction={act}
        />
      </div>
      <div className={styles.near}>{bar(you ?? 0)}</div>
      <Card className={`${styles.status} space-y-3 p-3 md:p-4`}>
        <div className="flex items-center justify-between gap-3">
          <Status match={match} names={names} />
          {isPlaying && you !== null && <SurrenderButton matchId={match.id} onReply={onReply} />}
        </div>
        {!isPlaying && afterwards}
      </Card>
      <div className={styles.notes}>
        <Notes view={view} you={you} names={names} />
        <h1 className="px-1 text-center text-sm text-muted">
          {t(`${match.game}.name`)} · <SettingsSummary settings={room} />
        </h1>
      </div>
    </div>
  );
}
