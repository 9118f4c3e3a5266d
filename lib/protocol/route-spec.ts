import type { ZodType } from 'zod';
import type { Result } from './refusal';

export type Method = 'DELETE' | 'GET' | 'PATCH' | 'POST' | 'PUT';

/** What one method of a path takes and gives. Handlers, the browser's client and the OpenAPI document follow it. */
export interface Spec {
  summary: string;
  /** Anyone may call it. Any other route needs a caller. */
  public?: true;
  /**
   * On a members' site a stranger may call it too, as may a guest from when the site was open. Its path has no parameter.
   * Every other route is closed there, public or not.
   */
  entrance?: true;
  /** Only moderators may call it. */
  moderators?: true;
  /** The query of a GET, and the body of anything else. Without it, the route takes no fields. */
  input?: ZodType;
  /** For the OpenAPI document: the whole input, where `input` leaves parts for each game to check. */
  whole?: ZodType;
  /** The body is a form, not JSON. */
  form?: true;
  /** The body is a file. `input` describes it, and the handler gets an `Upload`. */
  file?: true;
  status?: 201 | 204;
  reply?: ZodType;
  /** For a reply that is not one JSON document. */
  replyType?: 'application/x-ndjson' | 'text/calendar' | 'text/csv' | 'text/plain';
  /** What else the reply may be, as the input chooses. */
  otherTypes?: readonly ('application/x-ndjson' | 'application/octet-stream')[];
}

/** A file that has not been taken in yet, so that a handler can refuse it before it takes any memory. */
export interface Upload {
  /** The length that the request declares, or else the limit. */
  mostBytes: number;
  isDeclared: boolean;
  read(): Promise<Result<Uint8Array<ArrayBuffer>>>;
}

/** By path under `/api/v1`, with its parameters in braces, and then by method. */
export type Routes = Record<string, Partial<Record<Method, Spec>>>;

type NamesIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;
export type ParamsOf<Path> = Record<NamesIn<Path>, string>;
