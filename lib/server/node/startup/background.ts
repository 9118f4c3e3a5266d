import { repeat } from '../../platform/duties/repeat';
import type { Cluster } from '../cluster/cluster';
import type { Runtime } from '../wiring/runtime';

/** Runs the jobs that the server's parts declare. `cluster` is null on the embedded database. Returns the function that stops them. */
export async function startBackgroundWork(
  { duties, log, now, uptime }: Runtime,
  cluster: Cluster | null,
): Promise<() => Promise<unknown>> {
  const recover = (downAt: number): Promise<unknown> =>
    Promise.all(duties.flatMap((part) => part.recover?.(downAt) ?? []));
  await uptime.renew();
  const leave = await cluster?.join(() => recover(now()));
  // One damaged match must not keep the site from starting.
  if (cluster?.isAlone ?? true)
    await recover(uptime.outages.at(-1)?.from ?? now()).catch((error: unknown) =>
      log.error({ err: error }, 'recovering failed'),
    );
  const stops = duties
    .flatMap(({ jobs = [] }) => jobs)
    .map(({ name, everyMs, run, mayOverlap }) => repeat(name, everyMs, log, run, mayOverlap));
  return () => Promise.all(stops.map((stop) => stop())).then(leave);
}
