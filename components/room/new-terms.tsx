import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Room } from '@/lib/protocol/resources';
import type { Settings } from '@/lib/protocol/settings';
import { levelOf } from '@/lib/room/origin';
import { useTable } from '../game-kit/table';
import { HouseRules } from '../terms/house-rules';
import { Terms } from '../terms/terms';

/** All that a game is played on, as text that does not depend on the order of any keys. */
function termsOf({ options, clock, first, ai, level, rated }: Settings): string {
  const sorted = (fields: object | null): unknown =>
    Object.entries(fields ?? {}).sort(([a], [b]) => a.localeCompare(b));
  return JSON.stringify([sorted(options), sorted(clock), first, ai, level, rated]);
}

/** Says so when a rematch would not be on the terms of the match that is on the screen. */
export function NewTerms({ room, played }: { room: Room; played: Settings }): ReactNode {
  const t = useTranslations('room');
  const table = useTable();
  const level = levelOf(room);
  return (
    <div aria-live="polite" className="empty:m-0">
      {termsOf(room) !== termsOf(played) && (
        <p className="rounded-xl border-2 border-brass px-2.5 py-1.5 text-sm wrap-anywhere">
          <b>{t('newTerms')}</b> {level !== null && `${t('level', { level })} · `}
          <Terms settings={room} emblem={table} />
          <span className="block text-muted">
            <HouseRules settings={room} emblem={table} players={room.players} />
          </span>
        </p>
      )}
    </div>
  );
}
