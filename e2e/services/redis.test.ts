import { expect, it, onTestFinished } from 'vitest';
import { createLogger } from '../../lib/server/platform/logging/logger';
import { RedisLink } from '../../lib/server/platform/peers/redis-link';
import { startRedis } from '../../scripts/services';

it('connects with the password that Redis asks for, and not without', async () => {
  const redis = await startRedis(['--requirepass', 'hunter2']);
  onTestFinished(redis.remove);
  const open = (url: string) => RedisLink.open(url, 'a secret', createLogger('silent'));

  await expect(open(redis.url)).rejects.toThrow('refuses its user name or password');
  const link = await open(redis.url.replace('//', '//:hunter2@'));
  expect(link.isUp).toBe(true);
  await link.close();
});
