/** A reason why a start or a command failed, which the operator can mend. It is printed as one line, with no stack. */
export class StartError extends Error {}

/** Runs a program and ends the process, whatever timers it leaves behind. */
export function exitAfter(main: () => Promise<unknown>): void {
  main().then(
    () => process.exit(0),
    (error: unknown) => {
      console.error(error instanceof StartError ? error.message : error);
      process.exit(1);
    },
  );
}
