import type { ServerName } from './servers';
import type { Figures, Trial } from './trial';

/** A bound on a figure, or with `over` on its ratio to another server's. */
export interface Target {
  of: ServerName;
  over?: ServerName;
  is: 'at least' | 'at most' | 'under';
  bound: number;
}

/** A line of the table. */
export interface Line {
  figure: string;
  title: string;
  targets?: Target[];
}

/** One kind of load, which each of its servers gets in turn. */
export interface Row {
  servers: ServerName[];
  lines: Line[];
  /** It runs only when asked for by name, and only once. */
  isLong?: true;
  hasSlowDisk?: true;
  measure(trial: Trial, server: ServerName): Promise<Figures>;
}

export function toColyseus(is: Target['is'], bound: number, of: ServerName = 'parlor'): Target {
  return { of, over: 'colyseus', is, bound };
}
