import { localAddress } from '../../api/http/lan';
import type { Config } from '../../platform/config/config';
import { prepareDataFolder } from '../../platform/config/data-folder';
import type { Logger } from '../../platform/logging/logger';
import { MailFolder } from '../../platform/mail/mail-folder';
import { createSend } from '../../platform/mail/transport';
import { RedisLink } from '../../platform/peers/redis-link';
import { PusherService } from '../../platform/push/pusher-service';
import { openDatabase } from '../../platform/storage/database';
import { findSecret, settleSecret } from '../../platform/storage/secret';
import { createThreads } from '../../platform/threads/pool';
import { post } from '../../platform/web-push/services';
import { createRuntime, type Runtime } from './runtime';

export type NodeConfig = Config & { lanUrls: URL[] };

export interface SiteNode {
  runtime: Runtime;
  isDatabaseUp: () => boolean;
  hasFreeConnection: () => boolean;
  snapshot: () => Promise<void>;
  close(): Promise<void>;
}

/** A runtime on the real database and services, with no port and no background work. */
export async function openNode(config: NodeConfig, log: Logger): Promise<SiteNode> {
  prepareDataFolder(config.dataDir);
  const database = await openDatabase(config, log, console.log, (session) => findSecret(session, config));
  const { pool } = database;
  const authSecret = await settleSecret(pool, config);
  const link = config.redisUrl === undefined ? null : await RedisLink.open(config.redisUrl, authSecret, log);
  const pusher = config.pusher ? new PusherService(config.pusher, log, config.access) : null;
  const threads = createThreads();
  const [lanUrl] = config.lanUrls;
  const ownUrl = config.appUrl ?? lanUrl ?? new URL(localAddress(config.host, config.port));
  const mailFolder = new MailFolder(config.dataDir);
  const runtime = createRuntime(
    {
      db: database.db,
      log,
      now: Date.now,
      random: Math.random,
      authSecret,
      ownUrl,
      access: config.access,
      areLimitsOn: config.limits,
      threads,
      send: createSend(config, ownUrl, mailFolder),
      mailFolder,
      post,
      link,
      pusher,
    },
    { oauth: config.oauth, lanUrl },
  );
  return {
    runtime,
    isDatabaseUp: database.isUp,
    hasFreeConnection: () => pool.idleCount > 0 || pool.totalCount < pool.options.max,
    snapshot: database.snapshot,
    async close(): Promise<void> {
      await threads.close();
      await Promise.all([link?.close(), pusher?.close()]);
      await database.close();
    },
  };
}
