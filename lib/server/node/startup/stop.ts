const PARENT_CHECK_MS = 250;

/** Resolves on SIGINT or SIGTERM, whether it is sent to this process or to the `npm start` or `npx` that runs it. */
export function askedToStop(): Promise<unknown> {
  return new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
    // npm passes a signal to its shell, which dies without passing it on.
    if (!['start', 'parlor', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && resolve(null), PARENT_CHECK_MS);
  });
}
