import { z } from 'zod';
import { invitationCodeSchema, newInvitationsSchema } from '../../../protocol/invitations';
import { parse } from '../../../protocol/parse';
import { mapResult, ok, type Result } from '../../../protocol/refusal';
import type { Needs } from '../../features/feature';
import { invitationLine } from '../../../protocol/links';

export const inviteOrderSchema = z.object({ command: z.literal('invite'), terms: z.unknown() });

/** Gives the links and nothing else, so that a script can read them. */
export async function invite(
  { invitations, ownUrl }: Needs<'invitations' | 'ownUrl'>,
  terms: unknown,
): Promise<Result<string>> {
  const parsed = parse(newInvitationsSchema, terms);
  if (!parsed.ok) return parsed;
  return ok((await invitations.create(null, parsed.value, ownUrl)).map(invitationLine).join('\n'));
}

export async function uninvite({ invitations }: Needs<'invitations'>, link: string): Promise<Result<string>> {
  const code = parse(invitationCodeSchema, link);
  const revoked = code.ok ? await invitations.revoke(null, code.value) : code;
  return mapResult(revoked, () => 'The invitation can no longer be used.');
}
