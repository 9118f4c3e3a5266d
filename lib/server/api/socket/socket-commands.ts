import { z } from 'zod';
import type { Pushes } from '../../../protocol/channels';
import { MAX_EVENT_BYTES } from '../../../protocol/limits';
import type { Locale } from '../../../protocol/locale';
import { parse, parseJson } from '../../../protocol/parse';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import { commandSchema, refSchema, type Command } from '../../../protocol/requests';
import type { Session } from '../../people/sessions/sessions';
import type { Change } from '../../platform/base/change';
import { refusalFor } from '../../platform/failures/refusal-for';
import { problemOf } from '../../platform/language/wording';
import type { SocketNeeds } from './needs';

export type Reply = { event: 'done'; data: Pushes['done'] } | { event: 'refused'; data: Pushes['refused'] };

const ANYTHING = z.unknown();
const COMMAND = z.compile(commandSchema);

function run(
  { matches, rooms }: SocketNeeds,
  userId: string,
  command: Command,
): Promise<Result<Change<unknown>>> {
  switch (command.command) {
    case 'act':
      return matches.act(command.matchId, userId, command);
    case 'surrender':
      return matches.surrender(command.matchId, userId);
    case 'takeback':
      return matches.takeBack(command.matchId, userId, command);
    case 'cancel-takeback':
      return matches.cancelTakeback(command.matchId, userId);
    case 'ready':
      return rooms.ready(command.roomId, userId, command);
  }
}

/** Even a malformed command gets its `ref` back, where it has one. */
function refOf(data: unknown): Command['ref'] {
  return typeof data === 'object' && data !== null && 'ref' in data
    ? refSchema.safeParse(data.ref).data
    : undefined;
}

/** Runs a `client-command`. Null when it changed something, because the room's next event is then its answer. */
export async function answerCommand(
  needs: SocketNeeds,
  { session, address, locale }: { session: Session; address: string; locale: Locale },
  data: unknown,
  bytes: number,
): Promise<Reply | null> {
  const sent = typeof data === 'string' ? parseJson(ANYTHING, data) : ok(data);
  const command = sent.ok ? parse(COMMAND, sent.value) : sent;
  let result: Result<Change<unknown>>;
  try {
    const allowed = await needs.limits.request(address, session.id);
    if (!allowed.ok) result = allowed;
    else if (bytes > MAX_EVENT_BYTES) result = refuse('too-large', { kilobytes: MAX_EVENT_BYTES / 1024 });
    else result = command.ok ? await run(needs, session.userId, command.value) : command;
  } catch (error) {
    needs.log.error({ err: error }, 'a socket command failed');
    result = refusalFor(error);
  }

  if (result.ok && result.value.changed) return null;
  const ref = sent.ok ? refOf(sent.value) : undefined;
  return result.ok
    ? { event: 'done', data: { ref } }
    : { event: 'refused', data: { ref, ...problemOf(result, locale) } };
}
