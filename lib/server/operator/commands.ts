import { z } from 'zod';
import { ban, unban } from '../accounts/closing';
import { setPassword } from '../accounts/passwords';
import { newId } from '../ids';
import type { Runtime } from '../runtime';
import { findUser } from '../users/users';
import { problemOf } from '../wording';

export const orderSchema = z.object({
  command: z.enum(['ban', 'unban', 'reset-password']),
  name: z.string(),
});
export type Order = z.infer<typeof orderSchema>;

/** What to print, and whether it went well. */
export interface Report {
  ok: boolean;
  text: string;
}

export async function carryOut(runtime: Runtime, { command, name }: Order): Promise<Report> {
  const found = await findUser(runtime.db, name);
  if (!found.ok) return { ok: false, text: problemOf(found).detail };
  const user = found.value;
  runtime.log.info({ command, userId: user.id }, 'the operator gave a command');

  switch (command) {
    case 'ban':
      await ban(runtime, user.id);
      return {
        ok: true,
        text: `${user.name} is banned. Their games are surrendered and their sessions ended.`,
      };
    case 'unban':
      await unban(runtime, user.id);
      return { ok: true, text: `${user.name} may sign in again.` };
    case 'reset-password': {
      // Made here, so that no password is typed into a shell's history.
      const password = newId();
      return (await setPassword(runtime, user.id, password))
        ? { ok: true, text: `${user.name} is signed out everywhere. Their new password is ${password}` }
        : { ok: false, text: `${user.name} is a guest, and has no password.` };
    }
  }
}
