import { z } from 'zod';
import { emailSchema } from '../../../../protocol/accounts';
import { classicText } from '../common/wording';
import { integer, name, optional, text } from '../common/fields';

const DEFAULT_LIMIT = 1000;
const MAX_LIMIT = 10_000;

/** For looking a user up: a name that could not exist is unknown, not malformed. */
export const userName = text.transform((value) => value.trim());

export const keySchema = z.object({ urlsafe_game_key: z.coerce.string() });

export const shotSchema = keySchema.extend({ user_name: userName, x: integer, y: integer });

export const positionSchema = shotSchema.extend({
  ship: text,
  vertical_orientation: optional(
    z.union([z.boolean(), text.pipe(z.string().trim()).pipe(z.stringbool())], classicText('fields.boolean')),
  ),
});

export const pageSchema = z.object({
  limit: optional(integer.pipe(z.number().min(0).max(MAX_LIMIT))).transform(
    (limit) => limit ?? DEFAULT_LIMIT,
  ),
  offset: optional(
    integer.pipe(
      z
        .number()
        .min(0)
        .max(2 ** 31 - 1),
    ),
  ).transform((offset) => offset ?? 0),
});

export const userSchema = z.object({
  user_name: name.transform((value) => value.trim()),
  email: optional(emailSchema),
});
