import type { User } from '../../../protocol/resources';
import type { Notification, NotificationFacts } from '../../../protocol/social';
import type { Transaction } from '../../platform/db/db';
import type { Notification as Row, Prisma } from '../../platform/db/generated/client';
import { USER_FIELDS } from '../users/users';

type UserFact<Facts> = Facts extends unknown
  ? { [Key in keyof Facts]-?: Facts[Key] extends User ? Key : never }[keyof Facts]
  : never;

/** A fact that is a user is stored as an id under another key, so that no deleted name is kept. */
const ID_KEYS = Object.entries({ opponent: 'opponentId', player: 'playerId' } satisfies Record<
  UserFact<NotificationFacts>,
  string
>);

type Fields = Record<string, unknown>;

export function toStoredFacts(facts: NotificationFacts): Prisma.InputJsonObject {
  const stored: Fields = { ...facts };
  for (const [key, idKey] of ID_KEYS)
    [stored[idKey], stored[key]] = [(stored[key] as User | undefined)?.id, undefined];
  return stored as Prisma.InputJsonObject;
}

export async function presentNotifications(db: Transaction, rows: readonly Row[]): Promise<Notification[]> {
  const ids = rows.flatMap(({ facts }) =>
    ID_KEYS.flatMap(([, idKey]) => ((facts as Fields)[idKey] as string | undefined) ?? []),
  );
  const users = await db.user.findMany({ where: { id: { in: ids } }, select: USER_FIELDS });
  return rows.map(({ id, facts, createdAt, read }) => {
    const shown = Object.entries(facts as Fields).map(([name, value]): [string, unknown] => {
      const key = ID_KEYS.find(([, idKey]) => idKey === name)?.[0];
      return key === undefined ? [name, value] : [key, users.find((user) => user.id === value)];
    });
    return { ...(Object.fromEntries(shown) as NotificationFacts), id, at: createdAt.toISOString(), read };
  });
}
