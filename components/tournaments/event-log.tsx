import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { MINUTE_MS } from '@/lib/match/durations';
import type { LogPage, TournamentAct } from '@/lib/protocol/organising';
import type { Tournament } from '@/lib/protocol/tournaments';
import type { Decision } from '@/lib/tournament/scoring';
import { PlayerName } from '../players/player-name';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { LocalTime } from '../ui/local-time';
import { SectionHead } from '../ui/section-head';

function Sentence({ act }: { act: TournamentAct }): ReactNode {
  const t = useTranslations('tournament.log');
  const format = useFormatter();
  const {
    director,
    players: [first, second],
  } = act;
  const resultOf = ({ outcome, score }: Decision): string => score?.join('–') ?? t(`outcomes.${outcome}`);
  return t.rich(`acts.${act.kind}`, {
    director: () => (director ? <PlayerName user={director} className="font-semibold" /> : t('moderator')),
    player: () => first && <PlayerName user={first} className="font-semibold" />,
    other: () => second && <PlayerName user={second} className="font-semibold" />,
    ...(act.kind === 'edit' && { terms: format.list(act.terms.map((term) => t(`terms.${term}`))) }),
    ...(act.kind === 'correct' && { before: resultOf(act.before), after: resultOf(act.after) }),
  });
}

/** What the directors have done, for all to see. */
export function EventLog({ tournament: { id, acts: count } }: { tournament: Tournament }): ReactNode {
  const t = useTranslations('tournament.log');
  const { run, isBusy } = useCommand();
  const [{ acts, next }, setLog] = useState<LogPage>({ acts: [], next: null });
  const [shownCount, setShownCount] = useState(0);

  usePoll(shownCount === count ? null : String(count), MINUTE_MS, async () => {
    const reply = await api('GET /tournaments/{id}/log', id);
    if (!reply.ok) return;
    setLog(reply.value);
    setShownCount(count);
  });

  async function loadEarlier(cursor: string): Promise<Reply<unknown>> {
    const reply = await api('GET /tournaments/{id}/log', id, { cursor });
    if (reply.ok)
      setLog((known) =>
        known.next === cursor ? { ...reply.value, acts: [...known.acts, ...reply.value.acts] } : known,
      );
    return reply;
  }

  if (acts.length === 0) return null;
  return (
    <section aria-label={t('title')}>
      <SectionHead title={t('title')} />
      <Card>
        <ul className="divide-y divide-line">
          {acts.map((act) => (
            <li key={act.id} className="px-3 py-2 text-sm wrap-anywhere">
              <Sentence act={act} />
              <p className="text-muted">
                <LocalTime at={act.at} style="brief" />
              </p>
            </li>
          ))}
        </ul>
        {next !== null && (
          <Button
            tone="plain"
            className="w-full text-accent-text"
            isBusy={isBusy}
            onClick={() => void run(() => loadEarlier(next))}
          >
            {t('earlier')}
          </Button>
        )}
      </Card>
    </section>
  );
}
