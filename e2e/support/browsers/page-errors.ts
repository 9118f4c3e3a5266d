declare const window: { errors?: string[] };

function recordErrors() {
  if (window.errors) return;
  const errors: string[] = (window.errors = []);
  const record = (error: unknown) => errors.push(String(error));
  addEventListener('error', ({ message }) => record(message));
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => record(violatedDirective));
}

/** Scripts for a page. The first may run twice. */
export const RECORD_ERRORS = `(${String(recordErrors)})()`;
export const READ_ERRORS = 'window.errors ?? []';
