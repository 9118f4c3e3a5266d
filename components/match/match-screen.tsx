import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Reply } from '@/lib/client/api';
import { useAction } from '@/lib/client/use-action';
import type { Chat } from '@/lib/client/use-room-talk';
import { bySeat, opponent, type Seat } from '@/lib/games/seat';
import type { Match, Room } from '@/lib/protocol/resources';
import type { Company } from '@/lib/protocol/social';
import { gameUis } from '../games/registry';
import { OnlineDot } from '../room/company';
import { SettingsSummary } from '../room/settings-summary';
import { Standing } from '../room/standing';
import { RulesLink } from '../rules/rules-link';
import { useCommand } from '../shell/use-command';
import { Card } from '../ui/card';
import { bringIntoView } from './bring-into-view';
import { ClaimPanel } from './claim-panel';
import styles from './match-screen.module.css';
import { PlayerBar } from './player-bar';
import { SideTabs } from './side-tabs';
import { Status } from './status';
import { SurrenderButton } from './surrender-button';
import { useMatchSounds } from './use-match-sounds';

interface Props {
  room: Room;
  match: Match;
  readAt: number | null;
  company: Company | null;
  chat: Chat;
  onReply: (reply: Reply<{ match: Match }>) => void;
  /** What there is to do once the match is over. */
  afterwards: ReactNode;
}

export function MatchScreen({ room, match, readAt, company, chat, onReply, afterwards }: Props): ReactNode {
  const t = useTranslations('games');
  const { Board, Commentary, Notes } = gameUis[match.game];
  const { pending, act } = useAction(match, { onReply, onFailure: useCommand().complain });
  useMatchSounds(match);
  const { view, you } = match;
  const isPlaying = match.status === 'playing';

  // The room hears of a new name at once, so long as its player still sits there.
  const seated = bySeat((seat) => room.players.find(({ id }) => id === match.players[seat].id));
  const names = bySeat((seat) => seated[seat]?.name ?? match.players[seat].name);
  const seen = { view, you, names, options: match.options };
  const bar = (seat: Seat): ReactNode => (
    <PlayerBar
      match={match}
      seat={seat}
      name={names[seat]}
      standing={seated[seat] && <Standing player={seated[seat]} room={room} />}
      dot={<OnlineDot userId={match.players[seat].id} room={room} company={company} />}
      hasLeft={!seated[seat]}
      readAt={readAt}
    />
  );

  return (
    <div className={styles.table}>
      <div className={styles.far}>{bar(opponent(you ?? 0))}</div>
      <div className={styles.board}>
        <Board
          {...seen}
          canAct={you !== null && match.toAct.includes(you) && !pending}
          pending={pending}
          onAction={act}
        />
      </div>
      <div className={styles.near}>{bar(you ?? 0)}</div>
      <Card className={`${styles.status} space-y-3 p-3 sm:tall:p-4`}>
        <div className="flex flex-wrap items-center justify-between gap-x-3">
          <Status match={match} names={names} commentary={<Commentary {...seen} />} />
          {isPlaying && you !== null && (
            <SurrenderButton matchId={match.id} roomId={room.id} onReply={onReply} />
          )}
        </div>
        {isPlaying && (
          <ClaimPanel match={match} room={room} names={names} readAt={readAt} onReply={onReply} />
        )}
        {!isPlaying && (
          <div ref={bringIntoView} className="scroll-mb-4 space-y-3">
            {afterwards}
          </div>
        )}
      </Card>
      <div className={styles.notes}>
        <SideTabs room={room} chat={chat} company={company}>
          <Notes {...seen} />
        </SideTabs>
        <h1 className="px-1 text-center text-sm text-muted">
          {t(`${match.game}.name`)} · <SettingsSummary settings={room} /> · <RulesLink game={match.game} />
        </h1>
      </div>
    </div>
  );
}
