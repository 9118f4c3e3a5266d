import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../match/durations';
import { clearExpiredLinks } from '../../features/accounts/links';
import { OVERDUE_MS, RESUME_MS } from '../../features/opponent/ai-player';
import { tendGames } from '../../api/classic/tend-games';
import { SWEEP_MS } from '../../play/matches/sweep';
import { relayNotifications } from '../../features/notifications/relay';
import { DELIVERY_MS } from '../../platform/base/outbox';
import { dropChallenges } from '../../features/matchmaking/challenges';
import { pairWaiting } from '../../features/matchmaking/quick-play';
import { FLUSH_MS } from '../../people/presence/presence';
import { repeat } from '../../platform/duties/repeat';
import { clearStale, tendLobby } from '../../play/rooms/deserted';
import type { Runtime } from '../wiring/runtime';
import { clearExpiredBoards } from '../../features/solo/boards';
import { clearPlayedRooms, DIRECT_MS, directTournaments } from '../../features/tournaments/director';
import { PULSE_MS } from '../../play/uptime/uptime';

const HOUSEKEEPING_MS = MINUTE_MS;

/** Returns the function that stops the work. */
export async function startBackgroundWork(runtime: Runtime): Promise<() => Promise<unknown>> {
  const { ai, cluster, log, mailer, notifier, sweep, uptime } = runtime;
  await uptime.renew();
  const leave = await cluster?.join(() => Promise.all([ai.resume(), notifier.recover(runtime.now())]));
  const isAlone = (): boolean => cluster?.isAlone ?? true;
  if (isAlone()) await notifier.recover(uptime.outages.at(-1)?.from ?? runtime.now());
  const stops = [
    repeat('the pulse', PULSE_MS, log, () => uptime.renew()),
    repeat('the sweep', SWEEP_MS, log, sweep),
    repeat('resuming the built-in opponent', RESUME_MS, log, () => ai.resume(isAlone() ? 0 : OVERDUE_MS)),
    repeat('presence', FLUSH_MS, log, () => runtime.presence.flush()),
    repeat('relaying notifications', SECOND_MS, log, () => relayNotifications(runtime)),
    repeat('the lobby’s upkeep', FLUSH_MS, log, () => tendLobby(runtime)),
    repeat('pairing', SECOND_MS, log, () => pairWaiting(runtime)),
    repeat('directing tournaments', DIRECT_MS, log, () => directTournaments(runtime)),
    repeat('clearing tournament rooms', HOUSEKEEPING_MS, log, () => clearPlayedRooms(runtime)),
    repeat('expiring challenges', FLUSH_MS, log, () =>
      dropChallenges(runtime, { expiresAt: { lte: new Date(runtime.now()) } }),
    ),
    repeat('turn notifications', SECOND_MS, log, () => notifier.flush()),
    repeat('reminders', HOUSEKEEPING_MS, log, () => notifier.remind()),
    repeat('clearing what is stale', HOUR_MS, log, () => clearStale(runtime)),
    repeat('mail delivery', DELIVERY_MS, log, (stopping) => mailer.deliver(stopping)),
    repeat('web push delivery', DELIVERY_MS, log, () => runtime.webPush.deliver()),
    repeat('clearing expired links', HOUR_MS, log, () => clearExpiredLinks(runtime)),
    repeat('tending classic games', HOUSEKEEPING_MS, log, () => tendGames(runtime)),
    repeat('clearing old reviews', HOUR_MS, log, () => runtime.reviews.clearOld()),
    repeat('clearing solo boards', HOUSEKEEPING_MS, log, () => clearExpiredBoards(runtime)),
    repeat('clearing old bulletins', HOUR_MS, log, () => runtime.bulletins.clearOld()),
    repeat('clearing sent mail', HOUSEKEEPING_MS, log, () => mailer.clearSent()),
  ];
  return () => Promise.all(stops.map((stop) => stop())).then(leave);
}
