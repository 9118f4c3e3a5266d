import { z } from 'zod';
import { MODERATION_PATH } from '../../../protocol/links';
import { banTermsSchema, pardonSchema } from '../../../protocol/moderation';
import { parse } from '../../../protocol/parse';
import { mapResult, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import { findUser } from '../../people/users/users';
import { newId } from '../../platform/base/ids';
import { problemOf } from '../../platform/language/wording';
import type { Runtime } from '../wiring/runtime';
import { invite, inviteOrderSchema, uninvite } from './invitation-orders';

const subjectOrderSchema = z.object({
  command: z.enum(['ban', 'unban', 'promote', 'demote', 'reset-password', 'remove-tournament', 'uninvite']),
  /** A player's name, a tournament's id or address, or an invitation's link. */
  subject: z.string(),
  /** What `ban` and `unban` take besides. */
  terms: z.unknown().optional(),
});
export const orderSchema = z.union([subjectOrderSchema, inviteOrderSchema]);
export type Order = z.infer<typeof orderSchema>;
export type SubjectCommand = z.infer<typeof subjectOrderSchema>['command'];

/** What to print, and whether it went well. */
export interface Report {
  ok: boolean;
  text: string;
}

function reportOf(result: Result<string>): Report {
  return { ok: result.ok, text: result.ok ? result.value : problemOf(result).detail };
}

export async function carryOut(runtime: Runtime, order: Order): Promise<Report> {
  if (order.command === 'invite') return reportOf(await invite(runtime, order.terms));
  const { command, subject, terms = {} } = order;
  if (command === 'uninvite') return reportOf(await uninvite(runtime, subject));
  return command === 'remove-tournament'
    ? remove(runtime, subject)
    : onPlayer(runtime, command, subject, terms);
}

async function remove(runtime: Runtime, address: string): Promise<Report> {
  const idOrKey = /\b(\w+)\/?$/.exec(address.trim().replace(/[?#].*/s, ''))?.[1] ?? '';
  const tournamentId = (await runtime.tournaments.access.idOfKey(idOrKey)) ?? idOrKey;
  const removed = await runtime.tournaments.organiser.remove(tournamentId);
  if (!removed.ok) return reportOf(removed);
  runtime.log.info({ tournamentId }, 'the operator removed a tournament');
  return { ok: true, text: `The tournament ${removed.value.name} is removed. Its games are kept.` };
}

async function ban(runtime: Runtime, { id, name }: User, given: unknown): Promise<Result<string>> {
  const terms = parse(banTermsSchema, given);
  if (!terms.ok) return terms;
  return mapResult(
    await runtime.moderation.sanctions.ban(null, id, terms.value),
    ({ refunded: { players, points } }) => {
      const refunded = terms.value.refund
        ? ` Players refunded: ${players}, with ${points} points in all.`
        : '';
      return `${name} is banned. Their games are surrendered and their sessions ended.${refunded}`;
    },
  );
}

async function onPlayer(
  runtime: Runtime,
  command: Exclude<SubjectCommand, 'remove-tournament' | 'uninvite'>,
  name: string,
  terms: unknown,
): Promise<Report> {
  const found = await findUser(runtime.db, name);
  if (!found.ok) return reportOf(found);
  const user = found.value;
  runtime.log.info({ command, userId: user.id }, 'the operator gave a command');

  switch (command) {
    case 'ban':
      return reportOf(await ban(runtime, user, terms));
    case 'unban': {
      const pardon = parse(pardonSchema, terms);
      const lifted = pardon.ok
        ? await runtime.moderation.sanctions.unban(null, user.id, pardon.value.reason)
        : pardon;
      return reportOf(mapResult(lifted, () => `${user.name} may sign in again.`));
    }
    case 'promote':
      return (await runtime.moderators.promote(user.id))
        ? {
            ok: true,
            text: `${user.name} is a moderator. Their pages are at ${MODERATION_PATH}, and in the menu.`,
          }
        : {
            ok: false,
            text: `${user.name} cannot moderate. That takes a registered person who is not banned.`,
          };
    case 'demote':
      return (await runtime.moderators.demote(user.id))
        ? { ok: true, text: `${user.name} is no longer a moderator.` }
        : { ok: false, text: `${user.name} is not a moderator.` };
    case 'reset-password': {
      // Made here, so that no password is typed into a shell's history.
      const password = newId();
      const isSet = await runtime.accounts.passwords.set(user.id, password);
      if (!isSet.ok) return reportOf(isSet);
      if (isSet.value)
        await runtime.moderationLog.record(runtime.db, null, { kind: 'reset-password', playerId: user.id });
      return isSet.value
        ? { ok: true, text: `${user.name} is signed out everywhere. Their new password is ${password}` }
        : { ok: false, text: `${user.name} is a guest, and has no password.` };
    }
  }
}
