import { onTestFinished } from 'vitest';
import { launch, type Launched } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';
import { startSmtp } from './smtp';

/** Storage for one test, and a way to start servers on it. All of it is gone when the test ends. */
export async function ownStorage(postgres?: string) {
  const scratch = await createScratch(postgres);
  const servers: Launched[] = [];
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await scratch.remove();
  });
  async function start(settings?: Record<string, string>, args?: string[]) {
    const server = await launch(scratch, settings, args);
    servers.push(server);
    return server;
  }
  return { scratch, start };
}

export async function smtpServer() {
  const smtp = await startSmtp();
  onTestFinished(smtp.down);
  return smtp;
}
