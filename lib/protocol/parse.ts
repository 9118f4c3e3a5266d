import type { z, ZodType } from 'zod';
import type { Fault } from '../games/fault';
import { MAX_NESTING } from './limits';
import { ok, refuse, type Issue, type Refusal, type Result } from './refusal';

const MAX_ISSUES = 3;

/** To word an issue in another language, zod needs its input. */
const WITH_INPUT = { reportInput: true };

function under(field: string | undefined, issues: Issue[]): Issue[] {
  return field === undefined ? issues : issues.map((issue) => ({ ...issue, path: [field, ...issue.path] }));
}

/** Checks input from outside. A refusal names each field at fault, under `field` if the input is one. */
export function parse<T>(schema: ZodType<T>, input: unknown, field?: string): Result<T> {
  const parsed = schema.safeParse(input, WITH_INPUT);
  if (parsed.success) return ok(parsed.data);
  return { ...refuse('invalid-request'), issues: under(field, parsed.error.issues.slice(0, MAX_ISSUES)) };
}

/** Parses one part of an input inside a transform, and adds its issues to those of the whole input. */
export function parsePart<T>(
  context: z.RefinementCtx,
  schema: ZodType<T>,
  input: unknown,
  field?: string,
): T | undefined {
  const parsed = parse(schema, input, field);
  if (parsed.ok) return parsed.value;
  for (const issue of parsed.issues ?? []) context.addIssue({ input: undefined, ...issue });
  return undefined;
}

/** For a fault that no schema can see. */
export function refuseField(path: string[], fault: Fault): Refusal {
  return { ...refuse('invalid-request'), issues: [{ code: 'custom', path, message: fault }] };
}

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((each) => nestsDeeperThan(levels - 1, each));
}

export function parseJson<T>(schema: ZodType<T>, text: string): Result<T> {
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch (error) {
    return refuse('invalid-json', { cause: (error as SyntaxError).message });
  }
  // Deep nesting is refused, because it would overflow the stack in recursive code such as `JSON.stringify`.
  return nestsDeeperThan(MAX_NESTING, input)
    ? refuse('too-deep', { most: MAX_NESTING })
    : parse(schema, input);
}
