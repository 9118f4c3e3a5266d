import { ChartSpline } from 'lucide-react';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import type { Reply } from '@/lib/client/api';
import { useAction } from '@/lib/client/use-action';
import type { Chat } from '@/lib/client/use-chat';
import { bySeat, type Seat } from '@/lib/games/seat';
import type { Hint } from '@/lib/protocol/ladder';
import { matchPath, tournamentPath } from '@/lib/protocol/links';
import type { Match, Room } from '@/lib/protocol/resources';
import type { Company } from '@/lib/protocol/social';
import { allows, originOf } from '@/lib/room/origin';
import { useTable } from '../game-kit/table';

import { useNameOf } from '../players/use-name-of';
import { OnlineDot } from '../players/company';
import { PlayerNote } from '../players/player-note';
import { Terms } from '../terms/terms';
import { RulesLink } from '../game-kit/rules-link';
import { useCommand } from '../session/use-command';
import { buttonClass } from '../ui/button';
import { Link } from '../ui/link';
import { OnDemand } from '../ui/on-demand';
import { TextLink } from '../ui/text-link';
import { useFocusCatch } from '../ui/use-focus-catch';
import { ClaimPanel } from './claim-panel';
import { MatchLayout } from './match-layout';
import { PlayerBar } from './player-bar';
import { SideTabs } from './side-tabs';
import { Status } from './status';
import { SurrenderButton } from './surrender-button';

import { UnratedNote } from './unrated-note';
import { useMatchSounds } from './use-match-sounds';
import { TimeoutRule } from '../terms/house-rules';
import { useMaySee } from '../tournaments/use-may-see';

// Loaded on demand, because a rated match needs none of them.
const ClimbNote = dynamic(() => import('./climb-note').then((module) => module.ClimbNote));
const HintButton = dynamic(() => import('./hint-button').then((module) => module.HintButton));
const TakebackButtons = dynamic(() => import('./takeback-buttons').then((module) => module.TakebackButtons));

/** Fetched as a match ends. Offline, when no report could be sent, there is no button. */
const ReportButton = dynamic(
  () =>
    import('../moderation/report-button').then(
      (module) => module.ReportButton,
      () => (): null => null,
    ),
  { ssr: false },
);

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
  const t = useTranslations();
  const nameOf = useNameOf();
  const table = useTable();
  const { Board, Commentary, Notes, reviewPath } = table;
  const boardRef = useFocusCatch(match.you !== null, match.seq);
  const { pending, isDelayed, act } = useAction(match, { onReply, onRefusal: useCommand().complain });
  useMatchSounds(match);
  const { view, you } = match;
  const origin = originOf(room);
  const tournamentId = origin.kind === 'tournament' ? origin.tournamentId : null;
  const maySeeTournament = useMaySee(tournamentId, you !== null);
  const isPlaying = match.status === 'playing';
  const canAct = you !== null && match.toAct.includes(you) && !pending;
  const isClimbing = isPlaying && you !== null && origin.kind === 'computer';
  const [lastHint, setLastHint] = useState<Hint>();
  const hint = canAct && lastHint?.n === match.n ? lastHint.action : undefined;

  // A rename reaches the room at once and not the match, so prefer the room's copy of a player who is still seated.
  const seated = bySeat((seat) => room.players.find(({ id }) => id === match.players[seat].id));
  const players = bySeat((seat) => seated[seat] ?? match.players[seat]);
  const names = bySeat((seat) => nameOf(players[seat]));
  const seen = { view, you, names, options: match.options };
  const bar = (seat: Seat): ReactNode => (
    <PlayerBar
      match={match}
      seat={seat}
      player={players[seat]}
      note={seated[seat] && <PlayerNote player={seated[seat]} settings={match.settings} />}
      dot={<OnlineDot userId={match.players[seat].id} room={room} company={company} />}
      hasLeft={!seated[seat]}
      readAt={readAt}
    />
  );

  return (
    <MatchLayout
      near={you ?? 0}
      bar={bar}
      boardRef={boardRef}
      board={
        <Board
          {...seen}
          matchId={match.id}
          toAct={match.toAct}
          canAct={canAct}
          hint={hint}
          pending={pending}
          onAction={act}
        />
      }
      status={
        <>
          <div className="flex flex-wrap items-center justify-end gap-2">
            <Status
              match={match}
              names={names}
              readAt={readAt}
              isDelayed={isDelayed}
              commentary={<Commentary {...seen} />}
              hint={hint}
            />
            {isPlaying && you !== null && (
              <div className="flex gap-2">
                <OnDemand>
                  {isClimbing && table.isHintable?.(view) !== false && (
                    <HintButton matchId={match.id} isOpen={canAct && !hint} onHint={setLastHint} />
                  )}
                  {match.takebacks && (
                    <TakebackButtons match={match} you={you} isMoving={pending !== null} onReply={onReply} />
                  )}
                </OnDemand>
                <SurrenderButton match={match} room={room} onReply={onReply} />
              </div>
            )}
            {match.status === 'over' && reviewPath && (
              <Link href={reviewPath(match.id)} className={buttonClass('quiet')}>
                <ChartSpline className="size-4" />
                <span className="@max-[17rem]:sr-only">{t('replay.review')}</span>
              </Link>
            )}
          </div>
          {isPlaying && (
            <ClaimPanel match={match} room={room} names={names} readAt={readAt} onReply={onReply} />
          )}
          {allows(room).forfeits && match.status === 'aborted' && (
            <p className="text-sm text-muted">{t('tournament.forfeited')}</p>
          )}
          {!isPlaying && afterwards}
        </>
      }
      notes={
        <>
          <SideTabs room={room} chat={chat} company={company}>
            <Notes {...seen} />
          </SideTabs>
          <h1 className="px-1 text-center text-sm text-muted">
            {t(`games.${match.game}.name`)} · <Terms settings={match.settings} emblem={table} /> ·{' '}
            {tournamentId !== null && maySeeTournament && (
              <>
                <TextLink href={tournamentPath(tournamentId)}>{t('tournament.standings')}</TextLink> ·{' '}
              </>
            )}
            {isPlaying ? (
              <RulesLink game={match.game} />
            ) : (
              <TextLink href={matchPath(match.id)}>{t('replay.link')}</TextLink>
            )}
          </h1>
          {isPlaying && (
            <p className="px-1 text-center text-sm text-muted empty:hidden">
              <TimeoutRule clock={match.settings.clock} />
            </p>
          )}
          {isClimbing ? (
            <OnDemand>
              <ClimbNote match={match} hintedAt={lastHint?.n} />
            </OnDemand>
          ) : (
            <UnratedNote match={match} />
          )}
          {!isPlaying && (
            <ReportButton
              players={match.players}
              matchId={match.id}
              tone="plain"
              className="w-full shrink-0 text-sm text-muted"
            />
          )}
        </>
      }
    />
  );
}
