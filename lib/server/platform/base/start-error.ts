/** A reason why a start or a command failed, which the operator can mend. It is printed as one line, with no stack. */
export class StartError extends Error {}

/** Runs a program and ends the process, whatever timers it leaves behind. */
export function exitAfter(main: () => Promise<unknown>): void {
  // A pipe is written in the background, and would lose what it still holds.
  const exit = (code: number): unknown => process.stdout.write('', () => process.exit(code));
  main().then(
    () => exit(0),
    (error: unknown) => {
      // A call that the system refused names its cause and its path.
      const isPlain = error instanceof StartError || (error instanceof Error && 'syscall' in error);
      console.error(isPlain ? error.message : error);
      exit(1);
    },
  );
}
