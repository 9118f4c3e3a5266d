import { RESUME_MS } from '../ai/ai-player';
import { tendGames } from '../classic/tend-games';
import { DELIVERY_MS } from '../mail/mailer';
import { SWEEP_MS } from '../matches/sweep';
import { repeat } from '../repeat';
import type { Runtime } from '../runtime';
import { clearExpiredBoards } from '../solo/boards';
import { PULSE_MS } from '../uptime/uptime';

const HOUSEKEEPING_MS = 60_000;

/** Returns the function that stops the work. */
export async function startBackgroundWork(runtime: Runtime): Promise<() => Promise<unknown>> {
  const { ai, log, mailer, sweep, uptime } = runtime;
  await uptime.renew();
  const stops = [
    repeat('the pulse', PULSE_MS, log, () => uptime.renew()),
    repeat('the sweep', SWEEP_MS, log, sweep),
    repeat('resuming the built-in opponent', RESUME_MS, log, () => ai.resume()),
    repeat('mail delivery', DELIVERY_MS, log, (stopping) => mailer.deliver(stopping)),
    repeat('tending classic games', HOUSEKEEPING_MS, log, () => tendGames(runtime)),
    repeat('clearing solo boards', HOUSEKEEPING_MS, log, () => clearExpiredBoards(runtime)),
    repeat('clearing sent mail', HOUSEKEEPING_MS, log, () => mailer.clearSent()),
  ];
  return () => Promise.all(stops.map((stop) => stop()));
}
