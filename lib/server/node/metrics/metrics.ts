import type { IncomingMessage, ServerResponse } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { CLASSIC_ROOT } from '../../api/http/classic-roots';
import { ANY_MATCH } from '../../play/matches/match-store';
import type { Runtime } from '../wiring/runtime';

/** A label comes from a short list, never from a request, so no caller can make a new series. */
const AREAS: [string, RegExp][] = [
  ['wait', /^\/api\/v1\/(stream|matches\/[^/?]+\?(.*&)?after=)/],
  ['move', /^\/api\/v1\/matches\/[^/?]+\/actions/],
  ['api', /^\/api\/(v1|auth)\//],
  ['classic', CLASSIC_ROOT],
  ['probe', /^\/api\/(health|ready)\b/],
  ['asset', /^\/_next\//],
];
const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

export interface Metrics {
  registry: Registry;
  observe(request: IncomingMessage, response: ServerResponse): void;
}

function countPlay({ matchStore: { stepped } }: Runtime, registers: Registry[]): void {
  const steps = new Counter({
    name: 'parlor_steps_total',
    help: 'Steps that this node has committed: starts, moves and endings.',
    labelNames: ['game'],
    registers,
  });
  const endings = new Counter({
    name: 'parlor_matches_ended_total',
    help: 'Matches that ended on this node.',
    labelNames: ['game', 'status'],
    registers,
  });
  stepped.on(ANY_MATCH, ({ settings: { game }, state: { status } }) => {
    steps.inc({ game });
    if (status !== 'playing') endings.inc({ game, status });
  });
}

/** Each is read at a scrape. One that the database cannot give is NaN, and the others still arrive. */
function addGauges({ db }: Runtime, registers: Registry[], sockets: () => number): void {
  const gauges: [string, string, () => Promise<number> | number][] = [
    ['sockets', 'WebSocket connections to this node.', sockets],
    [
      'matches_playing',
      'Matches in play on the whole site.',
      (): Promise<number> => db.room.count({ where: { status: 'playing' } }),
    ],
    [
      'mail_waiting',
      'Mails not yet sent, on the whole site.',
      (): Promise<number> => db.mail.count({ where: { dueAt: { not: null } } }),
    ],
    [
      'database_ping_seconds',
      'How long the database took to answer this node, with the wait for a connection.',
      async (): Promise<number> => {
        const start = performance.now();
        await db.pulse.count();
        return (performance.now() - start) / 1000;
      },
    ],
  ];
  for (const [name, help, read] of gauges) {
    new Gauge({
      name: `parlor_${name}`,
      help,
      registers,
      async collect(): Promise<void> {
        this.set(await Promise.resolve(read()).catch(() => NaN));
      },
    });
  }
}

export function createMetrics(runtime: Runtime, sockets: () => number): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  countPlay(runtime, [registry]);
  addGauges(runtime, [registry], sockets);
  const durations = new Histogram({
    name: 'parlor_http_request_duration_seconds',
    help: 'From the head of a request to the end of its reply.',
    labelNames: ['area', 'status'],
    buckets: BUCKETS,
    registers: [registry],
  });

  return {
    registry,
    observe({ url = '' }, response): void {
      const area = AREAS.find(([, pattern]) => pattern.test(url))?.[0] ?? 'page';
      const end = durations.startTimer({ area });
      response.on('finish', () => end({ status: response.statusCode }));
    },
  };
}
