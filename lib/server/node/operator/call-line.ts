/** The caller's end of the operator's line. It loads nothing of the server. */
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { parseJson } from '../../../protocol/parse';
import { LOOPBACK } from '../../platform/base/network';
import type { Order, Report } from './orders';

export function fileIn(dataDir: string): string {
  return path.join(dataDir, 'operator.json');
}

const lineSchema = z.object({ port: z.int(), secret: z.string() });
const reportSchema = z.object({ ok: z.boolean(), text: z.string() });

/** Null when no server runs on this data folder. One that was killed leaves its file, and its port to anyone. */
export async function callLine(dataDir: string, call: Order | 'snapshot'): Promise<Report | null> {
  if (!fs.existsSync(fileIn(dataDir))) return null;
  const line = parseJson(lineSchema, fs.readFileSync(fileIn(dataDir), 'utf8'));
  if (!line.ok) return null;
  const { port, secret } = line.value;
  const request = { method: 'POST', headers: { authorization: secret }, body: JSON.stringify(call) };
  const response = await fetch(`http://${LOOPBACK}:${port}`, request).catch(() => null);
  const report = parseJson(reportSchema, (await response?.text()) ?? '');
  return report.ok ? report.value : null;
}
