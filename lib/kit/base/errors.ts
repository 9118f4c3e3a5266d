/** Something that the user can mend. It ends the command, and is printed with no stack. */
export class UsageError extends Error {}

export type FaultKind = 'crash' | 'illegal' | 'timeout' | 'resignation';

/** What a player did in place of a legal move. The message follows its name, as in "Ada crashed with exit code 1". */
export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
  ) {
    super(message);
  }
}

/** The shell could not find or run the command, so starting it again will not help. */
export class Unstartable extends Fault {
  constructor() {
    super('crash', 'could not be started');
  }
}
