import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { startService } from '../../scripts/services';

/** Debian's nginx for one test, as one process that keeps all its files in a folder of its own. */
export async function startNginx(config: { http: string } | { stream: string }) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-nginx-'));
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (each) => `${each}_temp_path ${each};`,
  );
  const body =
    'http' in config
      ? `events {} http { access_log off; ${folders.join(' ')}\n${config.http}}`
      : `load_module /usr/lib/nginx/modules/ngx_stream_module.so; events {} stream {${config.stream}}`;
  const main = 'daemon off; master_process off; pid nginx.pid; error_log stderr notice;';
  fs.writeFileSync(path.join(cwd, 'nginx.conf'), `${main} ${body}`);
  const nginx = await startService('', {
    file: '/usr/sbin/nginx',
    args: ['-p', cwd, '-c', 'nginx.conf', '-e', 'stderr'],
    options: { cwd },
    // Its ports are open by then.
    ready: /RLIMIT_NOFILE/,
    signals: { stop: 'SIGQUIT', kill: 'SIGKILL' },
  });
  onTestFinished(nginx.remove);
}
