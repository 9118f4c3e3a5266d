import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

/** A certificate for one host that is its own authority, as files in a folder and as text. */
export function selfSigned(folder: string, host: string) {
  const [certFile, keyFile] = [path.join(folder, `${host}.pem`), path.join(folder, `${host}.key`)];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${host} -addext subjectAltName=DNS:${host}`;
  execFileSync('openssl', [...request.split(' '), '-out', certFile, '-keyout', keyFile], { stdio: 'pipe' });
  return {
    certFile,
    keyFile,
    cert: fs.readFileSync(certFile, 'utf8'),
    key: fs.readFileSync(keyFile, 'utf8'),
  };
}
