/** A reason not to start that the operator can mend. It is printed as one line, with no stack. */
export class StartError extends Error {}
