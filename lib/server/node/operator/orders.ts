import { z } from 'zod';
import { MODERATION_PATH } from '../../../protocol/links';
import type { Result } from '../../../protocol/refusal';
import { findUser } from '../../people/users/users';
import { newId } from '../../platform/base/ids';
import { problemOf } from '../../platform/language/wording';
import type { Runtime } from '../wiring/runtime';
import { invite, inviteOrderSchema, uninvite } from './invitation-orders';

const subjectOrderSchema = z.object({
  command: z.enum(['ban', 'unban', 'promote', 'demote', 'reset-password', 'remove-tournament', 'uninvite']),
  /** A player's name, a tournament's id or address, or an invitation's link. */
  subject: z.string(),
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
  const { command, subject } = order;
  if (command === 'uninvite') return reportOf(await uninvite(runtime, subject));
  return command === 'remove-tournament' ? remove(runtime, subject) : onPlayer(runtime, command, subject);
}

async function remove(runtime: Runtime, address: string): Promise<Report> {
  const tournamentId = /\b(\w+)\/?$/.exec(address.trim().replace(/[?#].*/s, ''))?.[1] ?? '';
  const removed = await runtime.tournaments.organiser.remove(tournamentId);
  if (!removed.ok) return { ok: false, text: problemOf(removed).detail };
  runtime.log.info({ tournamentId }, 'the operator removed a tournament');
  return { ok: true, text: `The tournament ${removed.value.name} is removed. Its games are kept.` };
}

async function onPlayer(
  runtime: Runtime,
  command: Exclude<SubjectCommand, 'remove-tournament' | 'uninvite'>,
  name: string,
): Promise<Report> {
  const found = await findUser(runtime.db, name);
  if (!found.ok) return { ok: false, text: problemOf(found).detail };
  const user = found.value;
  runtime.log.info({ command, userId: user.id }, 'the operator gave a command');

  switch (command) {
    case 'ban':
      await runtime.accounts.closing.ban(user.id);
      return {
        ok: true,
        text: `${user.name} is banned. Their games are surrendered and their sessions ended.`,
      };
    case 'unban':
      await runtime.accounts.closing.unban(user.id);
      return { ok: true, text: `${user.name} may sign in again.` };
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
      if (!isSet.ok) return { ok: false, text: problemOf(isSet).detail };
      return isSet.value
        ? { ok: true, text: `${user.name} is signed out everywhere. Their new password is ${password}` }
        : { ok: false, text: `${user.name} is a guest, and has no password.` };
    }
  }
}
