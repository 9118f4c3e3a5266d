import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { MISTAKES_PATH } from '@/lib/protocol/games/puzzle-paths';
import { TextLink } from '../../../ui/text-link';
import { keepMistakes } from './requests';

/** Shown to a player once their match is reviewed. It has their worst mistakes kept as puzzles, and says so. */
export function KeptMistakes({ matchId }: { matchId: string }): ReactNode {
  const t = useTranslations('coach');
  const [kept, setKept] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    void keepMistakes(matchId, leaving.signal).then((reply) => reply.ok && setKept(reply.value.kept));
    return (): void => leaving.abort();
  }, [matchId]);

  if (kept === 0) return null;
  return (
    <p className="px-2 text-sm text-muted">
      {t.rich('keptMistakes', { kept, link: (words) => <TextLink href={MISTAKES_PATH}>{words}</TextLink> })}
    </p>
  );
}
