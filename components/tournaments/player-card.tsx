import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { useWake } from '@/lib/client/use-wake';
import { opponent } from '@/lib/games/seat';
import type { Pairing, PlayerCard, Standing } from '@/lib/protocol/standings';
import type { TournamentBoard } from '@/lib/protocol/tournaments';
import { POINTS, WIN } from '@/lib/tournament/scoring';
import { PlayerName } from '../players/player-name';
import { useNameOf } from '../players/use-name-of';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { FormDialog } from '../ui/form-dialog';
import { SectionHead } from '../ui/section-head';
import { PairingLink, shownScore, useNotes } from './pairing-parts';

interface Props {
  board: TournamentBoard;
  standing: Standing;
}

const RESULTS = ['lost', 'tie', 'won'] as const;

/** Fetched again when the board says something new of the player. Null while it is on its way for the first time. */
function useCard({ board, standing }: Props): [PlayerCard | 'failed' | null, () => void] {
  const { tournament, playing } = board;
  const { player, wins, ties, losses, discs } = standing;
  const inHand = playing.find(({ players }) => players.some(({ id }) => id === player.id));
  const news = [tournament.status, wins, ties, losses, discs, inHand?.id].join();
  const [card, setCard] = useState<PlayerCard | 'failed' | null>(null);
  const [tries, setTries] = useState(0);
  const retry = (): void => setTries(tries + 1);
  useWake(retry);
  useEffect(() => {
    let isWanted = true;
    void api('GET /tournaments/{id}/cards/{userId}', tournament.id, player.id).then((reply) => {
      if (isWanted) setCard(reply.ok ? reply.value : 'failed');
    });
    return (): void => {
      isWanted = false;
    };
  }, [tournament.id, player.id, news, tries]);
  return [card, retry];
}

function Line({
  round,
  points,
  children,
}: {
  round: number | null;
  points: number | null;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('tournament');
  const result = points === null ? undefined : RESULTS[points];
  return (
    <li className="flex min-h-14 items-center gap-3 py-1.5">
      {round !== null && (
        <span className="min-w-5 text-center text-sm text-muted tabular-nums">
          <span aria-hidden>{round}</span>
          <span className="sr-only">{t('round', { round })}</span>
        </span>
      )}
      <span
        className={clsx(
          'w-12 shrink-0 rounded-md py-0.5 text-center text-sm font-semibold',
          result && (points === WIN ? 'bg-accent-tint' : 'bg-well'),
        )}
      >
        {result && t(`card.results.${result}`)}
      </span>
      {children}
    </li>
  );
}

function GameLine({ game, standing }: { game: Pairing; standing: Standing }): ReactNode {
  const t = useTranslations('tournament');
  const seat = game.players[0].id === standing.player.id ? 0 : 1;
  const score = game.forfeit ? null : shownScore(game);
  const notes = [
    score && `${score[seat]}–${score[opponent(seat)]}`,
    standing.discs !== undefined && t(`card.colours.${seat}`),
    ...useNotes()(game),
  ];
  return (
    <Line round={game.round} points={game.outcome && POINTS[game.outcome][seat]}>
      <div className="min-w-0 flex-1 wrap-anywhere">
        <PlayerName user={game.players[opponent(seat)]} className="font-semibold" />
        <p className="text-sm text-muted tabular-nums">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      <PairingLink {...game} />
    </Line>
  );
}

function Rounds(props: Props): ReactNode {
  const t = useTranslations();
  const [card, retry] = useCard(props);
  if (card === null)
    return (
      <p aria-busy className="py-4 text-muted">
        {t('replay.loading')}
      </p>
    );
  if (card === 'failed') {
    return (
      <p role="alert" className="flex items-center justify-between gap-2 py-2">
        {t('tournament.card.failed')}
        <Button tone="quiet" onClick={retry}>
          {t('failure.retry')}
        </Button>
      </p>
    );
  }

  const { games, byeRound } = card;
  const lines = games.map((game) => <GameLine key={game.id} game={game} standing={props.standing} />);
  if (byeRound !== null) {
    const bye = (
      <Line key="bye" round={byeRound} points={WIN}>
        <span className="font-semibold">{t('tournament.card.bye')}</span>
      </Line>
    );
    lines.splice(games.filter(({ round }) => Number(round) < byeRound).length, 0, bye);
  }
  if (lines.length === 0) return <p className="py-4 text-muted">{t('tournament.card.empty')}</p>;
  return <ol className="divide-y divide-line">{lines}</ol>;
}

function Figures({ standing: { rank, points, wins, ties, losses } }: Pick<Props, 'standing'>): ReactNode {
  const t = useTranslations('tournament.card');
  return <p className="text-sm text-muted">{t('figures', { rank, points, wins, ties, losses })}</p>;
}

/** The reader's own rounds. */
export function OwnCard(props: Props): ReactNode {
  const t = useTranslations('tournament.card');
  return (
    <section aria-label={t('own')}>
      <SectionHead title={t('own')} />
      <Card className="px-3 pt-3">
        <Figures {...props} />
        <div className="max-h-96 overflow-y-auto">
          <Rounds {...props} />
        </div>
      </Card>
    </section>
  );
}

export function CardDialog({ onClose, ...props }: Props & { onClose: () => void }): ReactNode {
  return (
    <FormDialog title={useNameOf()(props.standing.player)} onClose={onClose}>
      <Figures {...props} />
      <Rounds {...props} />
    </FormDialog>
  );
}
