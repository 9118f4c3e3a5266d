import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { fairPlayPath, matchPath } from '@/lib/protocol/links';
import type { Report } from '@/lib/protocol/reports';
import { PlayerName } from '../players/player-name';
import { Card } from '../ui/card';
import { TextLink } from '../ui/text-link';
import { HistoryLink } from './history-link';
import { Quote } from './quote';
import { CloseButtons, DeleteLineButton } from './report-controls';
import { When } from './when';

function QuotedChat({ report: { lines, messageId, player } }: { report: Report }): ReactNode {
  const t = useTranslations('moderation.report');
  return (
    <ol aria-label={t('chat')} className="overflow-hidden rounded-xl bg-well text-sm">
      {lines.map(({ id, from, text, isInChat }) => (
        <li
          key={id}
          aria-current={id === messageId}
          className={clsx('flex items-center pl-3', id === messageId && 'bg-brass-tint')}
        >
          <p className="min-w-0 flex-1 overflow-hidden py-1.5 pr-2 wrap-anywhere whitespace-pre-line">
            <PlayerName user={from} isLinked={false} className="font-semibold" /> <bdi>{text}</bdi>
            {!isInChat && id === messageId && <i> ({t('gone')})</i>}
          </p>
          {isInChat && from.id === player.id && <DeleteLineButton messageId={id} text={text} />}
        </li>
      ))}
    </ol>
  );
}

export function ReportCard({ report, now }: { report: Report; now: number }): ReactNode {
  const t = useTranslations('moderation.report');
  const { id, reporter, player, playerName, reason, comment, matchId, lines, isWithheld, outcome } = report;
  return (
    <Card className="space-y-3 p-4 wrap-anywhere">
      <div>
        <h3 className="text-lg font-semibold">
          {t.rich(`about.${reason}`, { player: () => <HistoryLink user={player} /> })}
        </h3>
        <p className="text-sm text-muted">
          {t.rich('by', { reporter: () => <HistoryLink user={reporter} /> })} ·{' '}
          <When at={report.createdAt} now={now} />
          {playerName !== null && playerName !== player.name && (
            <> · {t('thenNamed', { name: playerName })}</>
          )}
        </p>
      </div>
      <Quote text={comment} />
      {lines.length > 0 && <QuotedChat report={report} />}
      {isWithheld && <p className="text-sm text-muted">{t('withheld')}</p>}
      <p className="flex gap-4 empty:hidden">
        {matchId !== null && <TextLink href={matchPath(matchId)}>{t('game')}</TextLink>}
        {reason === 'cheating' && <TextLink href={fairPlayPath(player.id)}>{t('fairPlay')}</TextLink>}
      </p>
      {outcome === null ? (
        <CloseButtons reportId={id} />
      ) : (
        <p className="font-semibold">{t(`outcomes.${outcome}`)}</p>
      )}
    </Card>
  );
}
