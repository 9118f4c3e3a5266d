import { requireData } from '../../platform/config/data-folder';
import { createLogger } from '../../platform/logging/logger';
import { StartError } from '../../platform/base/start-error';
import { openNode } from '../wiring/node';
import { loadSettings } from '../../platform/config/settings';
import type { Config } from '../../platform/config/config';
import { callLine } from './call-line';
import { carryOut, type Order, type Report } from './orders';

async function carryOutAlone(config: Config, order: Order): Promise<Report> {
  const node = await openNode({ ...config, lanUrls: [] }, createLogger('warn'));
  return carryOut(node.runtime, order).finally(() => node.close());
}

/** Has the running server carry an order out, or does so itself when none runs. Returns what to print. */
export async function giveOrder(order: Order): Promise<string> {
  const config = loadSettings();
  requireData(config);
  const { ok, text } = (await callLine(config.dataDir, order)) ?? (await carryOutAlone(config, order));
  if (!ok) throw new StartError(text);
  return text;
}
