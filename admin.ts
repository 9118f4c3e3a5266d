/** The operator's commands: `npm run admin -- ban NAME`. */
import fs from 'node:fs';
import nextEnv from '@next/env';
import { readConfig } from './lib/server/config';
import { createLogger } from './lib/server/logger';
import { carryOut, orderSchema, type Report } from './lib/server/operator/commands';
import { callLine } from './lib/server/operator/line';
import { exitAfter, StartError } from './lib/server/start-error';
import { openNode } from './lib/server/startup/node';

async function run([command, ...words]: string[]): Promise<Report> {
  const order = orderSchema.safeParse({ command, name: words.join(' ') }).data;
  if (!order?.name) {
    throw new StartError(`Usage: npm run admin -- ${orderSchema.shape.command.options.join('|')} NAME`);
  }
  nextEnv.loadEnvConfig(process.cwd());
  const config = readConfig(process.env);
  if (!fs.existsSync(config.dataDir)) {
    throw new StartError(`There is no data folder at ${config.dataDir}. Set DATA_DIR as the server has it.`);
  }

  const report = await callLine(config.dataDir, order);
  if (report) return report;
  const node = await openNode({ ...config, lanUrls: [] }, createLogger('warn'));
  return carryOut(node.runtime, order).finally(() => node.close());
}

exitAfter(async () => {
  const { ok, text } = await run(process.argv.slice(2));
  if (!ok) throw new StartError(text);
  console.log(text);
});
