import { z, type ZodType } from 'zod';
import { ok, refuse, type Result } from './refusal';

const MAX_ISSUES = 3;
const MAX_CAUSE_LENGTH = 400;

/** Checks input from outside. A refusal names each field at fault, under `field` if the input is one. */
export function parse<T>(schema: ZodType<T>, input: unknown, field?: string): Result<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);

  const issues = parsed.error.issues.slice(0, MAX_ISSUES);
  const causes = issues.map(({ path, message }) => {
    const where = z.core.toDotPath(field === undefined ? path : [field, ...path]);
    return where === '' ? message : `${where}: ${message}`;
  });
  const cause = causes.join('; ').slice(0, MAX_CAUSE_LENGTH);
  return { ...refuse('invalid-request', { cause }), faults: issues.map(({ message }) => message) };
}

export function parseJson<T>(schema: ZodType<T>, text: string): Result<T> {
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch (error) {
    return refuse('invalid-json', { cause: (error as SyntaxError).message });
  }
  return parse(schema, input);
}
