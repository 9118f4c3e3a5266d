import { useState } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { isOnShow, useWake } from '@/lib/client/use-wake';
import { MINUTE_MS } from '@/lib/match/durations';
import type { Today } from '@/lib/protocol/games/puzzles';

/** Null until it has come. It is fetched again each minute, so a page that is left open follows the day. */
export function useToday(): Today | null {
  const [today, setToday] = useState<Today | null>(null);
  async function look(): Promise<void> {
    const reply = isOnShow() ? await api('GET /today') : null;
    if (reply?.ok) setToday(reply.value.today);
  }
  usePoll('today', MINUTE_MS, look);
  useWake(look);
  return today;
}
