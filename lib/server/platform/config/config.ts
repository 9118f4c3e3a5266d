import path from 'node:path';
import proxyAddress from 'proxy-addr';
import { z } from 'zod';
import { SECOND_MS } from '../../../match/durations';
import { ACCESSES, type Access } from '../../../protocol/user';
import { readPusherApp, type PusherApp } from './pusher-app';
import { StartError } from '../base/start-error';

const LAST_PORT = 65_535;
export const SHORTEST_SECRET = 16;

function upTo(most: number): z.ZodType<number> {
  const rule = `must be a whole number from 0 to ${most}`;
  return z.coerce.number(rule).int(rule).min(0, rule).max(most, rule);
}

function oneOf<const T extends readonly string[]>(values: T): z.ZodType<T[number], string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of: ${values.join(', ')}`));
}

const environmentSchema = z.object({
  PORT: upTo(LAST_PORT).default(3000),
  HOST: z.string().default('127.0.0.1'),
  METRICS_PORT: upTo(LAST_PORT).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  DRAIN_SECONDS: upTo(600).default(0),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgresql://user:password@host:5432/database')
    .optional(),
  APP_URL: z
    .url({
      protocol: /^https?$/,
      error: 'must be an address such as https://parlor.example.org',
      abort: true,
    })
    .refine((url) => new URL(url).pathname === '/', 'must have no path: Parlor serves the whole host')
    .optional(),
  TRUSTED_PROXIES: z
    .string()
    .default('')
    .transform((list, context) => {
      try {
        return proxyAddress.compile(
          list
            .toLowerCase()
            .split(/[\s,]+/)
            .filter(Boolean),
        );
      } catch {
        context.addIssue('must list addresses or ranges, such as loopback, 10.0.0.0/8');
        return (): boolean => false;
      }
    }),
  AUTH_SECRET: z.string().min(SHORTEST_SECRET, `must have at least ${SHORTEST_SECRET} characters`).optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must look like smtp://user:password@host:587' }).optional(),
  MAIL_FROM: z
    .string()
    .regex(/\S@[^\s@]+$/, 'must be an address, such as Parlor <parlor@example.org>')
    .optional(),
  GITHUB_ID: z.string().optional(),
  GITHUB_SECRET: z.string().optional(),
  GITHUB_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://github.com' })
    .default('https://github.com'),
  GOOGLE_ID: z.string().optional(),
  GOOGLE_SECRET: z.string().optional(),
  ACCESS: oneOf(ACCESSES).default('open'),
  LIMITS: oneOf(['on', 'off']).default('on'),
  LOG_LEVEL: oneOf(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must look like redis://:password@host:6379' }).optional(),
  PUSHER_URL: z
    .url({ protocol: /^https?$/, error: 'must look like https://KEY:SECRET@HOST/apps/ID' })
    .optional(),
  PUSHER_SOCKET_URL: z.url({ protocol: /^wss?$/, error: 'must look like wss://push.example.org' }).optional(),
});

interface Keys {
  clientId: string;
  clientSecret: string;
}

export interface Config {
  port: number;
  host: string;
  metrics: { host: string; port: number } | undefined;
  /** For how long a node that was asked to stop serves on, so that a load balancer can notice. */
  drainMs: number;
  dataDir: string;
  databaseUrl: string | undefined;
  redisUrl: string | undefined;
  pusher: PusherApp | undefined;
  appUrl: URL | undefined;
  isTrustedProxy: (address: string, hop: number) => boolean;
  authSecret: string | undefined;
  /** Whether version 0.1.0 read another secret from the same `.env`. */
  wasSecretCut?: boolean;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  oauth: { github?: Keys & { url: string }; google?: Keys };
  access: Access;
  limits: boolean;
  logLevel: z.infer<typeof environmentSchema>['LOG_LEVEL'];
}

function keysOf(site: string, clientId?: string, clientSecret?: string): Keys | undefined {
  if (clientId !== undefined && clientSecret !== undefined) return { clientId, clientSecret };
  if (clientId === clientSecret) return undefined;
  throw new StartError(`${site}_ID and ${site}_SECRET must be set together.`);
}

/** An empty variable counts as unset. A reason never repeats the value, which may be a secret. */
export function readConfig(environment: Record<string, string | undefined>): Config {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim()] as const);
  const parsed = environmentSchema.safeParse(Object.fromEntries(given.filter(([, value]) => value)));
  if (!parsed.success) {
    throw new StartError(
      parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '),
    );
  }

  const env = parsed.data;
  if (env.REDIS_URL !== undefined && env.DATABASE_URL === undefined) {
    throw new StartError('REDIS_URL needs DATABASE_URL: several nodes cannot share the embedded database.');
  }
  const github = keysOf('GITHUB', env.GITHUB_ID, env.GITHUB_SECRET);
  return {
    port: env.PORT,
    host: env.HOST,
    metrics: env.METRICS_PORT === undefined ? undefined : { host: env.METRICS_HOST, port: env.METRICS_PORT },
    drainMs: env.DRAIN_SECONDS * SECOND_MS,
    dataDir: path.resolve(env.DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    redisUrl: env.REDIS_URL && new URL(env.REDIS_URL).href,
    pusher: env.PUSHER_URL === undefined ? undefined : readPusherApp(env.PUSHER_URL, env.PUSHER_SOCKET_URL),
    appUrl: env.APP_URL === undefined ? undefined : new URL(env.APP_URL),
    isTrustedProxy: env.TRUSTED_PROXIES,
    authSecret: env.AUTH_SECRET,
    smtpUrl: env.SMTP_URL,
    mailFrom: env.MAIL_FROM,
    oauth: {
      github: github && { ...github, url: env.GITHUB_URL },
      google: keysOf('GOOGLE', env.GOOGLE_ID, env.GOOGLE_SECRET),
    },
    access: env.ACCESS,
    limits: env.LIMITS === 'on',
    logLevel: env.LOG_LEVEL,
  };
}
