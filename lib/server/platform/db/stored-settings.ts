import type { Settings } from '../../../protocol/settings';
import type { Prisma } from './generated/client';

/** Settings are checked before they are stored, and never again: a limit that tightens must not lock out old rooms. */
export function storedSettings(json: Prisma.JsonValue): Settings {
  return json as unknown as Settings;
}
