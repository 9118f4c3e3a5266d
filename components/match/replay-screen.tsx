'use client';

import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAddress } from '@/lib/client/use-address';
import { useReplay } from '@/lib/client/use-replay';
import { bySeat } from '@/lib/games/seat';
import { matchPath, stepIn, tournamentPath } from '@/lib/protocol/links';
import type { Match, Replay } from '@/lib/protocol/resources';
import { levelOf } from '@/lib/room/origin';
import { useTable } from '../game-kit/table';
import { ReportButton } from '../moderation/report-button';
import { useNameOf } from '../players/use-name-of';
import { Terms } from '../terms/terms';
import { Stepper } from '../ui/stepper';
import { TextLink } from '../ui/text-link';
import { ExportButton } from './export-button';
import { MatchLayout } from './match-layout';
import { PlayerBar } from './player-bar';
import { Status } from './status';
import { UnratedNote } from './unrated-note';

interface Props {
  match: Match;
  first: Replay;
  /** The tournament that it was played in. */
  event: { id: string; name: string } | null;
}

export function ReplayScreen({ match: ended, first, event }: Props): ReactNode {
  const t = useTranslations();
  const nameOf = useNameOf();
  const { id, game, options, players, ratings, you, seq: last } = ended;
  const query = useSearchParams();
  const [seq, setSeq] = useState(stepIn(query.get('step'), last));
  useAddress(matchPath(id, seq));
  // `you` is null, because even its players see a replay as spectators.
  const match = { ...ended, ...useReplay(id, first, seq, last), ratings, you: null };
  const table = useTable();
  const { Board, Commentary, Notes, reviewPath } = table;
  const names = bySeat((seat) => nameOf(players[seat]));
  const seen = { view: match.view, you: null, names, options };

  const level = levelOf(ended.settings);

  return (
    <MatchLayout
      near={you ?? 0}
      bar={(seat) => <PlayerBar isReplay match={match} seat={seat} player={players[seat]} readAt={null} />}
      board={
        <Board
          {...seen}
          matchId={id}
          toAct={match.toAct}
          canAct={false}
          pending={null}
          onAction={() => undefined}
        />
      }
      status={
        // The buttons sit at the card's fixed edge, so they stay put as the status grows.
        <div className="flex flex-col gap-3 wide:flex-col-reverse">
          <Stepper step={seq} last={last} onStep={setSeq} />
          <label className="flex items-center gap-3 px-1 text-sm whitespace-nowrap text-muted tabular-nums">
            {t('replay.step', { seq, last })}
            <input
              type="range"
              max={last}
              value={seq}
              onChange={({ target }) => setSeq(target.valueAsNumber)}
              className="h-6 min-w-0 flex-1 accent-accent"
            />
          </label>
          <div>
            <Status
              readAt={null}
              match={match}
              names={names}
              commentary={match.seq === seq ? <Commentary {...seen} /> : t('replay.loading')}
            />
          </div>
        </div>
      }
      notes={
        <>
          <Notes {...seen} />
          <h1 className="px-1 text-center text-sm text-muted">
            {t('replay.heading', { game: t(`games.${game}.name`) })} ·{' '}
            {level !== null && `${t('room.level', { level })} · `}
            <Terms settings={ended.settings} emblem={table} />
            {reviewPath && ended.status === 'over' && (
              <>
                {' · '}
                <TextLink href={reviewPath(id)}>{t('replay.review')}</TextLink>
              </>
            )}
          </h1>
          {event && (
            <p className="px-1 text-center text-sm wrap-anywhere text-muted">
              {t.rich('replay.event', {
                name: event.name,
                event: (name) => (
                  <TextLink href={tournamentPath(event.id)}>
                    <bdi>{name}</bdi>
                  </TextLink>
                ),
              })}
            </p>
          )}
          <UnratedNote match={ended} />
          <ExportButton match={ended} />
          <ReportButton
            players={players}
            matchId={id}
            tone="plain"
            className="w-full shrink-0 text-sm text-muted"
          />
        </>
      }
    />
  );
}
